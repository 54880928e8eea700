import type { Decision } from "../play/asking";
import { CombatSheet } from "../play/combat";
import { Picks } from "../play/picking";
import { QUESTIONS } from "../play/questions";
import type { Names } from "../story/names";
import { narrate } from "../story/sentences";
import { listed } from "../ui/words";
import type { ElevationView, Event, View } from "../wire/types";

/** What a viewer with nothing to decide is told. */
export function waiting(
  view: View,
  board: ElevationView | undefined,
  names: Names,
  events: Event[],
): Decision {
  const here = view.seats.flatMap(({ deciding, elevation }, seat) =>
    deciding && (!board?.turn || view.elevations[elevation] === board) ? { seat, deciding } : [],
  );
  const who = listed(here.map(({ seat }) => names.seat(seat)));
  const doing = QUESTIONS[here[0]?.deciding ?? ""]?.doing ?? "deciding";
  const building = view.seats.some(
    ({ deciding }) => deciding?.startsWith("pick") || deciding === "handicap",
  );
  return {
    title: who ? `${who} ${here.length > 1 ? "are" : "is"} ${doing}` : "One moment",
    body: board?.combat ? (
      <CombatSheet combat={board.combat} names={names} view={view} />
    ) : building ? (
      <Picks view={view} names={names} />
    ) : (
      <div class="recent">
        {narrate(events.slice(-16), names)
          .filter(({ weight }) => weight !== "turn")
          .slice(-3)
          .map(({ text }, index) => (
            <p key={index}>{text}</p>
          ))}
      </div>
    ),
  };
}
