import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/messages";
import { SILENT_TURNS } from "../story/silent-turns";
import { Alert } from "../ui/alert";
import { chime } from "../ui/chime";
import type { Seat, SeatState, TimeControl } from "../wire/types";
import type { LiveTable } from "./live";

const SHORTEST_WARNING_MS = 10_000;

/** Warns a seat, and chimes, with a tenth of a turn's length left on its clock. */
export function LowTime(props: { live: LiveTable; seat: Seat; clock: TimeControl }): VNode | null {
  const { states, at, stale } = props.live.seats.value;
  const clock = states[props.seat]?.clock;
  const notice = Math.max(SHORTEST_WARNING_MS, (props.clock.turn_seconds ?? 0) * 100);
  const from = clock?.running && !stale ? at + clock.remaining_ms - notice : undefined;
  const [low, setLow] = useState(false);
  useEffect(() => {
    const wait = (from ?? Infinity) - performance.now();
    setLow(wait <= 0);
    // A longer delay than this would fire at once.
    if (wait <= 0 || wait >= 2 ** 31) return;
    const timer = setTimeout(() => setLow(true), wait);
    return () => clearTimeout(timer);
  }, [from]);
  useEffect(() => void (low && chime()), [low]);
  return <Alert class="banner bad low-time">{low && t("low-time")}</Alert>;
}

/** Warns a seat that has let a whole turn run out. */
export function ForfeitWarning({ state }: { state: SeatState | undefined }): VNode | null {
  const turns = state?.turns_to_forfeit;
  if (!turns || turns >= SILENT_TURNS) return null;
  return <Alert class="warning deadly">{t("forfeit-warning", { turns })}</Alert>;
}
