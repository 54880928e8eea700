import { useEffect, useState } from "preact/hooks";

/** Browsers refuse to rewrite the address as often as a slider moves. */
const SETTLE_MS = 350;

/** Where a replay stands. */
interface Place {
  /** Of the step, from 0. It may lie beyond the end. */
  index: number;
  /** "all", "spectator" or a seat's number. */
  viewer: string;
}

export const replayPath = (table: string, { index, viewer }: Place): string =>
  `/tables/${table}/replay?step=${index + 1}&view=${viewer}`;

function placeInAddress(): Place {
  const query = new URLSearchParams(location.search);
  const [step, view] = [Number(query.get("step")), query.get("view") ?? ""];
  return {
    index: Number.isInteger(step) && step > 0 ? step - 1 : 0,
    viewer: /^(spectator|\d)$/.test(view) ? view : "all",
  };
}

/** A replay's place, which is read from the address and kept in it. */
export function usePlace(table: string): Place & {
  setIndex: (index: number) => void;
  setViewer: (viewer: string) => void;
} {
  const [first] = useState(placeInAddress);
  const [index, setIndex] = useState(first.index);
  const [viewer, setViewer] = useState(first.viewer);
  useEffect(() => {
    const path = replayPath(table, { index, viewer });
    const timer = setTimeout(() => history.replaceState(history.state, "", path), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [table, index, viewer]);
  return { index, viewer, setIndex, setViewer };
}
