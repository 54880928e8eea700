/** A number with its noun: "1 point", "2 points". */
export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "a, b and c". */
export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** "25 Dec 2026", from milliseconds since 1970. */
export const dateOf = (time: number): string =>
  new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A length of time in its largest whole unit: "2 minutes". */
export function duration(seconds: number): string {
  const units = [
    [86_400, "day"],
    [3600, "hour"],
    [60, "minute"],
  ] as const;
  const [size, unit] = units.find(([size]) => seconds % size === 0) ?? [1, "second"];
  return counted(seconds / size, unit);
}

/** A room's level of water, after "is". */
export const levelName = (level: number): string =>
  level < 0 ? "flooded" : level > 0 ? "drained" : "at its normal level";
