import type { Event, ReplayStep, Seat, Update } from "../wire/types";
import type { Names } from "./names";
import {
  sentenceOf,
  standingSentence,
  timeoutSentence,
  type Sentence,
  type Standing,
  type Timeout,
} from "./sentences";

/** Events that came together. */
export interface Step {
  events: Event[];
  /** Present if the server played them, for a seat whose time had run out. */
  timeout?: Timeout;
  /** Present if the server played them from a seat's standing answers. */
  standing?: Standing;
}

/** One line of the log. */
export interface Line extends Sentence {
  /** The elevation that it tells of, in a game that has several. */
  board?: number;
}

/** An update's events, with those of each step that the server played set apart. */
export function stepsOf({ events, timeouts = [], standing_steps = [] }: Update): Step[] {
  const played = [
    ...timeouts.map((timeout) => ({ at: timeout, cause: { timeout } })),
    ...standing_steps.map((standing) => ({ at: standing, cause: { standing } })),
  ];
  const steps: Step[] = [];
  let done = 0;
  for (const { at, cause } of played.toSorted((a, b) => a.at.seq - b.at.seq)) {
    steps.push({ events: events.slice(done, at.first_event) });
    done = at.first_event + at.event_count;
    steps.push({ events: events.slice(at.first_event, done), ...cause });
  }
  return [...steps, { events: events.slice(done) }].filter(
    ({ events, timeout, standing }) => timeout ?? standing ?? events.length,
  );
}

export function replayed(step: ReplayStep): Step {
  const { events, seat, timed_out, turns_to_forfeit, standing: kind } = step;
  if (seat === null) return { events };
  return {
    events,
    timeout: timed_out ? { seat, turns_to_forfeit } : undefined,
    standing: kind ? { seat, kind } : undefined,
  };
}

export const eventsOf = (steps: Step[]): Event[] => steps.flatMap(({ events }) => events);

/** Tells `steps` in sentences, each with the names that things had then. */
export function narrate(steps: Step[], now: Names): Line[] {
  const all = eventsOf(steps);
  const names = now.before(all);
  const lines: Line[] = [];
  /** One timeout can take many steps, and is announced once. */
  const announced = new Set<Seat>();
  let inSetup = true;
  for (const [at, { events, timeout, standing }] of steps.entries()) {
    // The computer places one object a step.
    if (standing && standing.kind !== steps[at - 1]?.standing?.kind) {
      lines.push({ ...standingSentence(standing, names), board: names.boardOfSeat(standing.seat) });
    }
    if (timeout && !announced.has(timeout.seat)) {
      lines.push({ ...timeoutSentence(timeout, names), board: names.boardOfSeat(timeout.seat) });
      announced.add(timeout.seat);
    }
    for (const [index, event] of events.entries()) {
      const sentence = !goesOn(event, events[index + 1]) && sentenceOf(event, names, timeout);
      if (sentence) lines.push({ ...sentence, board: boardOf(event, sentence, names) });
      names.learn(event);
      if (event.type === "undone") names.learnUndo(all.slice(all.indexOf(event)), now);
    }
    const newTurn = events.some(({ type }) => type === "turn_began");
    inSetup &&= !newTurn;
    if (newTurn || (!inSetup && !timeout && events.length > 0)) announced.clear();
  }
  return lines;
}

/** The steps of one move make one sentence. */
const goesOn = (event: Event, next: Event | undefined): boolean =>
  event.type === "stepped" && next?.type === "stepped" && next.token === event.token;

function boardOf(event: Event, { seat }: Sentence, names: Names): number | undefined {
  if ("elevation" in event) return names.board(event.elevation);
  if (event.type === "rotated" || event.type === "levelled") return names.boardOfRoom(event.room);
  if (event.type === "swapped") return names.boardOfRoom(event.rooms[0]);
  if (event.type === "lines_shown") return names.boardOfSeat(event.tokens[0]?.owner);
  if (event.type === "fought") return names.boardOfSeat(event.combat.attack.seat);
  return names.boardOfSeat(seat);
}
