import { useCallback, useEffect, useState } from "preact/hooks";

/** How often a list that no socket reports on is read again. */
export const REFRESH_MS = 5000;

/** A count and the way to raise it. As a fetch's version, it has the fetch repeated. */
export function useCounter(): [count: number, raise: () => void] {
  const [count, setCount] = useState(0);
  return [count, useCallback(() => setCount((count) => count + 1), [])];
}

/** A count that goes up every `ms`, or never. */
export function useTick(ms: number | undefined): number {
  const [ticks, tick] = useCounter();
  useEffect(() => {
    if (!ms) return;
    const timer = setInterval(tick, ms);
    return () => clearInterval(timer);
  }, [ms, tick]);
  return ticks;
}
