import type { Decision } from "../play/asking";
import { CombatSheet } from "../play/combat";
import { Picks } from "../play/picking";
import type { Names } from "../story/names";
import { narrate } from "../story/sentences";
import { listed } from "../ui/words";
import type { ElevationView, Event, View } from "../wire/types";

const DOINGS: Record<string, string | undefined> = {
  pick_rooms: "picking rooms",
  pick_piece: "picking a team",
  handicap: "settling the handicap",
  line_up: "lining up",
  hide: "hiding a token",
  action_card: "choosing a card",
  action: "playing",
  put: "placing tokens",
  join: "taking a side",
  combat_card: "choosing a Combat card",
};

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
  const doing = DOINGS[here[0]?.deciding ?? ""] ?? "deciding";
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
