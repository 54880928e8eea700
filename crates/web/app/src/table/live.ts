import { computed, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { language, t } from "../language/messages";
import { eventsOf, stepsOf, type Step } from "../story/narrate";
import { Stage } from "../story/stage";
import { tell } from "../ui/notice";
import { line, useLine, useMessages } from "../wire/line";
import { lost } from "../wire/socket";
import type {
  Channel,
  ChatLine,
  ClientMessage,
  Command,
  Event,
  Preview,
  PromptId,
  SeatState,
  ServerMessage,
  SocketError,
  TokenId,
  Update,
} from "../wire/types";

/** The messages that name nothing but the table. */
type Gesture = "resign" | "offer_draw" | "decline_draw" | "offer_rematch" | "decline_rematch";

/** What organisers and a tournament's limits have made of a table. */
export interface Timing {
  paused: boolean;
  /** Whether `left` runs down. It does not during a pause or an outage. */
  running: boolean;
  /** What is left of the time limit or of the time to show up, and when that was so. */
  left: number | null;
  at: number;
  /** Whether the line has been lost since then. */
  stale?: boolean;
}

/** Each seat's player and clock, and when they were so. */
export interface SeatStates {
  states: SeatState[];
  at: number;
  /** Whether the line has been lost since then. */
  stale?: boolean;
}

const send = (message: ClientMessage): void => line.peek()?.send(message);

/** The server takes an id in several spellings, and answers in one. */
const digits = (id: string): string => id.toLowerCase().replace(/^urn:uuid:|[^\da-f]/g, "");

/** The number of the last preview that this tab asked for. */
let tags = 0;

/** Follows a table for as long as the component is shown. */
export function useLiveTable(table: string): LiveTable {
  const live = useMemo(() => new LiveTable(table), [table]);
  const connection = useLine();
  useMessages((message) => live.receive(message));
  useEffect(() => lost.subscribe((isLost) => isLost && live.doubtClocks()), [live]);
  useEffect(() => {
    if (!connection) return;
    live.watch();
    return () => void (line.peek() === connection && send({ type: "unwatch", table }));
  }, [live, table, connection]);
  return live;
}

/** One table, as the line tells of it. */
export class LiveTable {
  readonly stage = new Stage();
  /** The update that the board has caught up with. */
  readonly shown = signal<Update>();
  /** Players and clocks, which never wait for an animation. */
  readonly seats = signal<SeatStates>({ states: [], at: 0 });
  readonly timing = signal<Timing>({ paused: false, running: false, left: null, at: 0 });
  readonly steps = signal<Step[]>([]);
  readonly chat = signal<ChatLine[]>([]);
  /** What has been typed in the chat, which may be closed and opened again. */
  readonly unsent = signal("");
  /** Why the table cannot be shown. */
  readonly failure = signal<string>();
  /** How many answers the server has refused. */
  readonly refusals = signal(0);
  /** How often the game has gone back to a backup, after which the ids of its prompts come again. */
  readonly rewinds = signal(0);

  private readonly latest = signal<Update>();
  /** Every step so far, also those that the board has yet to show. */
  private history: Step[] = [];
  /** The answer to the open prompt. It is repeated after a lost connection, and counts once. */
  private readonly answer = signal<{ prompt: PromptId; command: Command }>();
  private readonly previews = new Map<number, (preview: Preview | undefined) => void>();
  private resuming = false;
  private suspended = false;
  private language = language.peek();

  /** Whether the prompt on screen has been answered or replaced. */
  readonly busy = computed(() => {
    const prompt = this.shown.value?.prompt?.id;
    return (
      prompt !== undefined &&
      (prompt !== this.latest.value?.prompt?.id || prompt === this.answer.value?.prompt)
    );
  });

  constructor(readonly table: string) {}

  act(prompt: PromptId, command: Command): void {
    if (prompt !== this.latest.value?.prompt?.id || prompt === this.answer.value?.prompt) return;
    this.answer.value = { prompt, command };
    send({ type: "act", table: this.table, prompt, command });
  }

  /** What `command` would do; nothing if it would be refused, or the line is lost. */
  preview(prompt: PromptId, command: Command): Promise<Preview | undefined> {
    const tag = ++tags;
    send({ type: "preview", table: this.table, prompt, command, tag });
    return new Promise((resolve) => this.previews.set(tag, resolve));
  }

  undo(prompt: PromptId): void {
    this.sendOnce({ type: "undo", table: this.table, prompt });
  }

  setAsking(token: TokenId, ask: boolean): void {
    this.sendOnce({ type: "set_asking", table: this.table, token, ask });
  }

  gesture(type: Gesture): void {
    this.sendOnce({ type, table: this.table });
  }

  say(text: string, channel: Channel): void {
    this.sendOnce({ type: "chat", table: this.table, text, channel });
  }

  /** For what is not repeated after a lost connection. */
  private sendOnce(message: ClientMessage): void {
    if (lost.value) tell(t("connection-unsent"), true);
    else send(message);
  }

  receive(message: ServerMessage): void {
    // Another table's last messages may still be on their way.
    const about = "table" in message ? message.table : undefined;
    if (typeof about === "string" && digits(about) !== digits(this.table)) return;
    switch (message.type) {
      case "update":
        return this.update(message);
      case "preview":
        return this.settle(message.tag, message.preview);
      case "table_outage":
        tell(message.cause, true);
        return this.stopClocksUntilUpdate();
      case "presence": {
        const { states, ...rest } = this.seats.value;
        this.seats.value = {
          ...rest,
          states: states.map((state, seat) => ({
            ...state,
            connected: message.connected[seat] ?? false,
          })),
        };
        return;
      }
      case "chat":
        this.chat.value = message.history
          ? message.lines
          : [...this.chat.value, ...message.lines.filter((line) => !this.heard(line))];
        return;
      case "blocks_changed":
        // Watching again brings the lines that can now be heard.
        return send({ type: "watch", table: this.table });
      case "outage":
        return message.cause ? this.stopClocks() : this.watch();
      case "reconnect":
        return this.stopClocks();
      case "error":
        // The line and the pages that follow something see to their own refusals.
        return /hello|follow|unwatch/.test(message.request ?? "")
          ? undefined
          : this.refused(message);
    }
  }

  /** Time stands if the server is down and runs on if only this line is, and both look alike here. */
  doubtClocks(): void {
    this.seats.value = { ...this.seats.value, stale: true };
    this.timing.value = { ...this.timing.value, stale: true };
  }

  /** No time runs in an outage, whatever update still arrives during it. */
  private stopClocks(): void {
    this.suspended = true;
    this.stopClocksUntilUpdate();
  }

  private stopClocksUntilUpdate(): void {
    const [{ states, at }, now] = [this.seats.value, performance.now()];
    const stopped = ({ clock, ...state }: SeatState): SeatState => ({
      ...state,
      clock: clock?.running
        ? { ...clock, running: false, remaining_ms: clock.remaining_ms - (now - at) }
        : clock,
    });
    this.seats.value = { states: states.map(stopped), at: now };
    this.stopLimit();
  }

  private stopLimit(): void {
    const [{ paused, running, left, at }, now] = [this.timing.value, Date.now()];
    if (running)
      this.timing.value = { paused, running: false, left: left && left - (now - at), at: now };
  }

  private heard({ channel, number }: ChatLine): boolean {
    return this.chat.value.some((line) => line.channel === channel && line.number === number);
  }

  /** Asks for the whole game, since a server that was restored from a backup has another past. */
  watch(): void {
    this.resuming = true;
    this.suspended = false;
    for (const tag of this.previews.keys()) this.settle(tag, undefined);
    send({ type: "watch", table: this.table, since: 0 });
  }

  private update(update: Update): void {
    const { paused, ends_in_ms: left } = update;
    const known = this.latest.value?.seq ?? -1;
    if (update.seq < known && !this.resuming) return this.watch();
    // Only the answer to `watch` tells of steps that are known already.
    const whole = this.resuming || (update.seq <= known && update.events.length > 0);
    if (update.prompt?.id !== this.answer.value?.prompt) this.answer.value = undefined;
    if (this.resuming) this.resumed(update);
    const history = [...(whole ? [] : this.history), ...stepsOf(update)];
    this.history = history;
    this.latest.value = update;
    this.seats.value = { states: update.seats, at: performance.now() };
    this.timing.value = { paused, running: !paused && !update.queued, left, at: Date.now() };
    if (this.suspended) this.stopClocks();
    this.stage.play({
      view: update.view,
      events: whole ? [] : update.events,
      arrive: () => {
        this.shown.value = update;
        this.steps.value = history;
      },
    });
  }

  private resumed(update: Update): void {
    this.resuming = false;
    if (this.isRewound(update)) {
      this.answer.value = undefined;
      this.rewinds.value++;
      return tell(t("connection-rewound"));
    }
    const answer = this.answer.value;
    if (answer) send({ type: "act", table: this.table, ...answer });
    const underWay =
      update.status === "playing" && update.events.some(({ type }) => type === "turn_began");
    // A change of language takes a new connection, though none was lost.
    if (this.language !== language.peek()) this.language = language.peek();
    else if (this.latest.value) tell(t("connection-back"));
    else if (underWay && update.seat !== null) tell(t("welcome-back"));
  }

  private isRewound({ seq, events }: Update): boolean {
    const known = eventsOf(this.history);
    const differs = (event: Event, index: number): boolean =>
      JSON.stringify(event) !== JSON.stringify(known[index]);
    // An update that was on its way before the answer to `watch` starts elsewhere.
    const fromTheStart = events[0] !== undefined && !differs(events[0], 0);
    return (
      seq < (this.latest.value?.seq ?? 0) ||
      (fromTheStart && events.slice(0, known.length).some(differs))
    );
  }

  private settle(tag: number | null | undefined, preview: Preview | undefined): void {
    if (tag == null) return;
    this.previews.get(tag)?.(preview);
    this.previews.delete(tag);
  }

  private refused(error: SocketError): void {
    this.settle(error.tag, undefined);
    if (error.request === "act") {
      this.answer.value = undefined;
      this.refusals.value++;
    }
    if (error.request === "watch") this.cannotWatch(error);
    else if (error.request !== "preview" || error.code !== "stale_prompt")
      tell(error.message, true);
  }

  private cannotWatch(error: SocketError): void {
    if (error.code === "unavailable") this.stopClocks();
    if (error.retryable) line.peek()?.restart();
    else this.failure.value = error.message;
  }
}
