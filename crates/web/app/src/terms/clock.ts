import { duration } from "../language/formats";
import { t } from "../language/messages";
import { SILENT_TURNS } from "../story/silent-turns";
import type { TimeControl } from "../wire/types";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** Whether players come and go between their turns, as the server sees it. */
export const isSlow = ({ turn_seconds: turn, over_days }: TimeControl): boolean =>
  turn ? turn >= HOUR : Boolean(over_days);

/** The server's own time for an answer out of turn, where the terms name none. */
export const usualAnswer = (turn: number): number =>
  turn > 600 ? turn : Math.min(turn, Math.max(20, Math.floor(turn / 6)));

/** A clock in a few words. */
export function clockOf(clock: TimeControl): string {
  const { turn_seconds: turn, answer_seconds: answer } = clock;
  if (!turn) return clock.over_days ? t("clock-over-days-choice") : t("clock-none");
  return t("clock-brief", { turn: duration(turn), answer: duration(answer ?? usualAnswer(turn)) });
}

/** A clock and all that it can do to a player, in sentences. */
export function aboutClock(clock: TimeControl): string {
  const { turn_seconds: turn, answer_seconds: answer } = clock;
  if (!turn) return t("clock-about-none");
  return t(isSlow(clock) ? "clock-about-slow" : "clock-about", {
    setup: duration(2 * turn),
    turn: duration(turn),
    answer: duration(answer ?? usualAnswer(turn)),
    turns: SILENT_TURNS,
  });
}
