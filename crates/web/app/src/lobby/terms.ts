import { colourOf } from "../art/seats";
import { duration } from "../ui/words";
import { nameOf } from "../wire/catalog";
import type { TableInfo } from "../wire/types";

/** What a player agrees to by joining a table. */
export function termsOf({ clock, settings, undo, seeded, rated }: TableInfo): string {
  const terms = [
    rated ? "Rated" : "Unrated",
    clock.turn_seconds ? `${duration(clock.turn_seconds)} a turn` : "No clock",
    settings.target && `${settings.target} points to win`,
    ...(settings.boxes ?? []).map(nameOf),
    ...(settings.handicaps ?? []).map(({ seat }) => `${colourOf(seat)} has a handicap`),
    !undo && "No undo",
    seeded && "The host chose the deal",
  ];
  return terms.filter(Boolean).join(" · ");
}
