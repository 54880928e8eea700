import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { listed } from "../language/formats";
import { t } from "../language/messages";
import { useFetched } from "../ui/fetched";
import { SaveAs } from "../ui/save-as";
import { nameOf } from "../wire/catalog";
import { call } from "../wire/http";
import {
  only,
  type CheckedTeam,
  type CheckedTeamList,
  type Piece,
  type Seat,
  type View,
} from "../wire/types";
import type { Asking } from "./asking";

/** The pieces that a seat has and has yet to place. */
const held = ({ secrets }: View, seat: Seat): Piece[] =>
  secrets.flatMap((it) => (it.type === "unplaced" && it.seat === seat ? it.pieces : []));

/** `pieces`, less one for each of `others`. */
function without(pieces: Piece[], others: Piece[]): Piece[] {
  const left = [...pieces];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}

/** The account's teams, each picked with one press if the server says that it fits this table. */
export function SavedTeams({ asking }: { asking: Asking }): VNode | null {
  const { view, seat, arrange } = asking;
  const path = `tables/${encodeURIComponent(useRoute().params.id ?? "")}/saved-teams`;
  const teams = useFetched<CheckedTeamList>(path).value?.teams ?? [];
  const picked = without(held(view, seat), view.seats[seat]?.forces ?? []);
  const faultOf = ({ team, unavailable, surplus }: CheckedTeam): string | undefined => {
    const named = (pieces: Piece[]): string => listed([...new Set(pieces)].map(nameOf));
    if (unavailable.length > 0) return t("team-unavailable", { pieces: named(unavailable) });
    if (surplus.length > 0) return t("team-surplus", { pieces: named(surplus) });
    const others = without(picked, team.pieces);
    return others.length > 0 ? t("team-other-picks", { pieces: named(others) }) : undefined;
  };
  const pick = (pieces: Piece[]): void =>
    arrange(["pick_piece"], (options, view) => {
      const wanted = without(pieces, held(view, seat));
      return only(options, "pick").find(({ piece }) => wanted.includes(piece));
    });
  if (teams.length === 0) return null;
  return (
    <ul class="saved-teams" aria-label={t("saved-teams")}>
      {teams.map((checked) => {
        const [{ name, pieces }, fault] = [checked.team, faultOf(checked)];
        return (
          <li key={name}>
            <button disabled={Boolean(fault)} onClick={() => pick(pieces)}>
              {t("team-pick", { name })}
            </button>
            {fault && <small>{fault}</small>}
          </li>
        );
      })}
    </ul>
  );
}

/** Offers to save a team that was picked in secret, until its first piece is placed. */
export function SaveTeam({ asking: { view, seat } }: { asking: Asking }): VNode | null {
  const [pieces, given] = [held(view, seat), view.seats[seat]?.forces ?? []];
  const hasPlaced = view.secrets.some((it) => it.type === "token");
  if (hasPlaced || without(pieces, given).length <= given.length) return null;
  return (
    <SaveAs label={t("team-save")} save={(name) => call("POST", "me/teams", { name, pieces })} />
  );
}
