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

/** Time left, as a clock shows it: "4:05", "2h 10m". */
export function clockFace(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours > 0) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A clock's face while its time cannot be known. */
export const BLANK_FACE = "–:––";

/** A room's level of water, after "is". */
export const levelName = (level: number): string =>
  level < 0 ? "flooded" : level > 0 ? "drained" : "at its normal level";

export const PLACES = ["First", "Second", "Third", "Fourth"];
