import { batch, signal } from "@preact/signals";
import { same } from "../board/geometry";
import type { Spin, Trace } from "../board/overlay";
import { rankOf } from "../board/tokens";
import { stillness } from "../board/viewport";
import type { Event, EventOf, Square, TokenId, View, RoomId } from "../wire/types";

// These match the transitions of tokens.css and board.css.
const STEP_MS = 150;
const ROOM_MS = 650;
const CLASH_MS = 5000;
/** With more changes than this waiting, the board catches up without animation. */
const MOST_BEHIND = 6;

interface Change {
  view: View | null;
  events: Event[];
  /** Called when the board shows `view`. */
  arrive?: () => void;
}

const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** What the board shows. It follows the game change by change, acting each one out. */
export class Stage {
  readonly view = signal<View | null>(null);
  readonly spin = signal<Spin>();
  readonly swap = signal<RoomId[]>();
  readonly trace = signal<Trace>();
  /** The combat whose cards have just been shown. */
  readonly clash = signal<EventOf<"fought">>();
  private readonly waiting: Change[] = [];

  /** Acts out `events`, after the changes before it, and then shows `view`. */
  play(change: Change): void {
    if (this.waiting.push(change) === 1) void this.catchUp();
  }

  private async catchUp(): Promise<void> {
    for (let change = this.waiting[0]; change; change = this.waiting[0]) {
      const { view, events, arrive } = change;
      if (!document.hidden && this.waiting.length <= MOST_BEHIND) {
        // Even a change with nothing to act out waits a moment, so that a flood of them is drawn once.
        await (stillness.matches ? pause(0) : this.actOut(events).then(() => pause(0)));
      }
      batch(() => {
        this.view.value = view;
        this.spin.value = undefined;
        this.swap.value = undefined;
        this.retrace(events);
        this.announce(events.findLast((event) => event.type === "fought"));
        arrive?.();
      });
      this.waiting.shift();
    }
  }

  /** Footprints stay until something else moves, so that a player who looked away can catch up. */
  private retrace(events: Event[]): void {
    const steps = events.filter((event) => event.type === "stepped");
    const own = steps.filter(({ token }) => token === steps[0]?.token);
    if (own[0])
      this.trace.value = { token: own[0].token, path: [own[0].from, ...own.map(({ to }) => to)] };
    else if (!events.some(({ type }) => type === "turn_ended" || type === "card_played"))
      this.trace.value = undefined;
  }

  private announce(clash: EventOf<"fought"> | undefined): void {
    if (!clash) return;
    this.clash.value = clash;
    setTimeout(() => this.clash.value === clash && (this.clash.value = undefined), CLASH_MS);
  }

  private async actOut(events: Event[]): Promise<void> {
    const loads = new Map<TokenId, Set<TokenId>>();
    const loadOf = (mover: TokenId): Set<TokenId> => {
      const load = loads.get(mover) ?? new Set(this.beneath(mover));
      loads.set(mover, load);
      return load;
    };
    for (const event of events) {
      if (this.waiting.length > MOST_BEHIND) return;
      if (event.type === "took") loadOf(event.by).add(event.token);
      if (event.type === "dropped") loadOf(event.by).delete(event.token);
      if (event.type === "stepped") {
        this.shift([event.token, ...loadOf(event.token)], event.to);
        await pause(STEP_MS);
      }
      if (event.type === "rotated") {
        this.spin.value = event;
        await pause(ROOM_MS);
      }
      if (event.type === "swapped") {
        this.swap.value = event.rooms;
        await pause(ROOM_MS);
      }
    }
  }

  private beneath(id: TokenId): TokenId[] {
    return (this.view.value?.elevations ?? []).flatMap(({ tokens }) => {
      const mover = tokens.find((token) => token.id === id);
      return tokens
        .filter((token) => mover && same(token.at, mover.at) && rankOf(token) < rankOf(mover))
        .map(({ id }) => id);
    });
  }

  private shift(movers: TokenId[], at: Square): void {
    const view = this.view.value;
    this.view.value = view && {
      ...view,
      elevations: view.elevations.map((board) => ({
        ...board,
        tokens: board.tokens.map((token) => (movers.includes(token.id) ? { ...token, at } : token)),
      })),
    };
  }
}
