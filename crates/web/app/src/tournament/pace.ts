import { DAY, HOUR, isSlow } from "../terms/clock";
import type { Terms } from "./view";

const LIVE = {
  breaks: [0, 60, 120, 300, 600, 900, 1800, HOUR],
  showUps: [60, 120, 300, 600, 900, HOUR, DAY],
};
const SLOW = {
  breaks: [0, HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY],
  showUps: [DAY, 2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY],
};

/** The turn of each slow clock among the terms, or 0 where it has none. */
const slowTurns = ({ clock, schedule }: Terms): number[] =>
  [clock, ...schedule.flatMap((own) => own.clock ?? [])]
    .filter(isSlow)
    .map(({ turn_seconds }) => turn_seconds ?? 0);

export const hasSlowRound = (terms: Terms): boolean => slowTurns(terms).length > 0;

/** The lengths to offer for a break and for the wait for players. */
export const waitsFor = (terms: Terms): typeof LIVE => (hasSlowRound(terms) ? SLOW : LIVE);

type Timing = Pick<Terms, "clock" | "time_limit_seconds">;

/** A time limit in minutes makes no sense for a slow game, nor one in days for any other. */
export const withClock = (before: Timing, clock: Timing["clock"]): Timing => ({
  clock,
  time_limit_seconds: isSlow(clock) === isSlow(before.clock) ? before.time_limit_seconds : null,
});

/** The usual wait for players is the server's. */
function usualWaits(terms: Terms): Pick<Terms, "break_seconds" | "show_up_seconds"> {
  return hasSlowRound(terms)
    ? { break_seconds: DAY, show_up_seconds: Math.max(3 * DAY, ...slowTurns(terms)) }
    : { break_seconds: 120, show_up_seconds: 300 };
}

/** Changes terms. A wait follows the clock if it was the usual one, or if the pace is new. */
export function changed(terms: Terms, part: Partial<Terms>): Terms {
  const next = { ...terms, ...part };
  const [before, after] = [usualWaits(terms), usualWaits(next)];
  const isNewPace = hasSlowRound(terms) !== hasSlowRound(next);
  for (const wait of ["break_seconds", "show_up_seconds"] as const) {
    const follows = isNewPace || terms[wait] === before[wait];
    if (follows && next[wait] === terms[wait]) next[wait] = after[wait];
  }
  return next;
}
