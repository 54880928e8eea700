import type { VNode } from "preact";
import { moment } from "../language/formats";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import type { Names } from "../story/names";
import type { Update } from "../wire/types";
import { StandingAnswersDialog } from "./standing-answers";

interface Props {
  update: Update;
  names: Names;
  /** Opens a dialog outside the panel, which is drawn anew when another seat plays. */
  open: (dialog: VNode) => void;
}

/** In the panel of a running slow game: who is on vacation, and the way to standing answers. */
export function SlowGame({ update: { table, seat, seats, view }, names, open }: Props): VNode {
  const own = view?.seats[seat ?? -1];
  return (
    <>
      {seats.map(({ vacation_ends_at: end }, index) => {
        if (!end) return null;
        return (
          <p key={index} class="tip">
            {index === seat
              ? rich("vacation-yours", { end: moment(end), account: <a href="/account" /> })
              : t("vacation-theirs", { who: names.seat(index), end: moment(end) })}
          </p>
        );
      })}
      {own && !own.left && (
        <button
          class="standing-button"
          onClick={() => open(<StandingAnswersDialog table={table} hand={own.combat_cards} />)}
        >
          {t("standing")}
        </button>
      )}
    </>
  );
}
