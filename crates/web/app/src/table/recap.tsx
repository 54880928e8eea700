import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/messages";
import type { Names } from "../story/names";
import { narrate, type Line, type Step } from "../story/narrate";
import { isSlow } from "../terms/clock";
import { CloseButton } from "../ui/close-button";
import { useCounter } from "../ui/tick";
import type { Seat, TimeControl, Update } from "../wire/types";
import { Log } from "./log";

const STORED = "twister.seen";
const REMEMBERED = 500;

/** How many lines of each table's log this browser has shown, the latest table first. */
const seen = (): [string, number][] =>
  JSON.parse(localStorage.getItem(STORED) ?? "[]") as [string, number][];

function see(table: string, lines: number): void {
  const others = seen().filter(([id]) => id !== table);
  localStorage.setItem(STORED, JSON.stringify([[table, lines], ...others].slice(0, REMEMBERED)));
}

/** The lines up to the end of the last turn that `seat` ended itself, on whichever device. */
function playedUpTo(seat: Seat, steps: Step[], names: Names): number | undefined {
  const endIn = ({ events, timeout }: Step): number =>
    timeout ? -1 : events.findLastIndex((it) => it.type === "turn_ended" && it.seat === seat);
  const last = steps.findLast((step) => endIn(step) >= 0);
  if (!last) return undefined;
  const before = steps.slice(0, steps.indexOf(last));
  return narrate([...before, { events: last.events.slice(0, endIn(last) + 1) }], names).length;
}

interface Story {
  steps: Step[];
  log: Line[];
  names: Names;
}

/** What a player has missed, from the opening of the page or the return to it until they act. */
export function useRecap(update: Update, clock: TimeControl, story: Story): VNode | undefined {
  const { table, seat, prompt } = update;
  const { steps, log, names } = story;
  const [missed, setMissed] = useState<{ from: number; to: number }>();
  const [looks, looked] = useCounter();

  useEffect(() => {
    document.addEventListener("visibilitychange", looked);
    return () => document.removeEventListener("visibilitychange", looked);
  }, [looked]);
  useEffect(() => setMissed(undefined), [prompt?.id]);
  useEffect(() => {
    if (seat === null || document.hidden) return;
    const marks = [seen().find(([id]) => id === table)?.[1], playedUpTo(seat, steps, names)];
    // Someone who comes to a quick game for the first time has missed nothing worth telling.
    if (!isSlow(clock) && marks.every((mark) => mark === undefined)) return;
    const from = Math.max(...marks.map((mark) => mark ?? 0));
    if (from < log.length) setMissed({ from, to: log.length });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- What comes later is seen as it happens.
  }, [table, looks]);
  useEffect(() => {
    if (seat !== null && !document.hidden) see(table, log.length);
  }, [table, seat, log.length, looks]);

  if (!missed) return undefined;
  return (
    <section class="recap">
      <h3>{t("recap")}</h3>
      <CloseButton label={t("recap-hide")} onClick={() => setMissed(undefined)} />
      <Log label={t("recap")} lines={log.slice(missed.from, missed.to)} />
    </section>
  );
}
