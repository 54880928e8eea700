import { useEffect, useState } from "preact/hooks";

/** How often a list that no socket reports on is read again. */
export const REFRESH_MS = 5000;

/** A count that goes up every `ms`, or never. */
export function useTick(ms: number | undefined): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (!ms) return;
    const timer = setInterval(() => setTicks((count) => count + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return ticks;
}
