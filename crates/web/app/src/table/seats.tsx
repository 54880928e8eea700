import type { ReadonlySignal } from "@preact/signals";
import { Fragment, type ComponentChildren, type VNode } from "preact";
import { Icon } from "../art/icon";
import { Crest, seatClass } from "../art/seats";
import { NamedToken } from "../art/token";
import { BLANK_FACE, clockFace, listed } from "../language/formats";
import { t } from "../language/messages";
import { grouped } from "../play/grouped";
import type { Names } from "../story/names";
import { roleOf } from "../terms/role";
import { Kind } from "../ui/name";
import { useTick } from "../ui/tick";
import { levelOf } from "../wire/bots";
import { statsOf } from "../wire/catalog";
import type { View } from "../wire/types";
import type { SeatStates } from "./live";

const MOST_PIPS = 8;
const HURRY_MS = 20_000;

/** The clock of one seat, where the table has clocks. */
export function SeatTime({
  clocks,
  seat,
}: {
  clocks: SeatsProps["clocks"];
  seat: number;
}): VNode | null {
  const clock = clocks?.value.states[seat]?.clock;
  const ticking = clock?.running && !clocks?.value.stale;
  useTick(ticking ? 250 : undefined);
  if (!clock) return null;
  const left = Math.max(
    0,
    clock.remaining_ms - (ticking ? performance.now() - clocks.value.at : 0),
  );
  const state = ticking ? `running ${left < HURRY_MS ? "hurry" : ""}` : "";
  return (
    <span role="timer" class={`clock ${state}`}>
      {clock.running && !ticking ? BLANK_FACE : clockFace(left)}
    </span>
  );
}

const fact = (term: string, value: ComponentChildren): VNode => (
  <Fragment key={term}>
    <dt>{term}</dt>
    <dd>{value}</dd>
  </Fragment>
);

export interface SeatsProps {
  view: View;
  names: Names;
  /** The viewer's own seat. */
  mine: number | null;
  /** The seats that play as Blockers, in a scenario that has Runners too. */
  blockers: number[];
  /** Players and clocks, at a live table. */
  clocks?: ReadonlySignal<SeatStates>;
}

/** Each seat's score, clock and cards. A phone shows the cards only while a seat has the focus. */
export function Seats({ view, names, mine, clocks, blockers }: SeatsProps): VNode {
  return (
    <section class={`seats of-${view.seats.length}`} aria-label={t("seats")}>
      <ul aria-label={t("players")}>
        {view.seats.map((seat, index) => {
          const state = clocks?.value.states[index];
          const score = seat.team_score ?? seat.score;
          const [mates, role] = [names.partners(index), roleOf(blockers, index)];
          const gone = view.elevations
            .flatMap(({ gone }) => gone)
            .filter(({ owner, piece }) => owner === index && statsOf(piece));
          const bot = state?.player?.bot && state.player.name;
          const note = seat.left
            ? t(`note-${seat.left}`)
            : state?.vacation_ends_at
              ? t("note-vacation")
              : state && !state.connected
                ? t("note-away")
                : index === mine
                  ? t("note-you")
                  : seat.team === view.seats[mine ?? -1]?.team
                    ? t("note-partner")
                    : bot && !levelOf(bot) && t("note-computer");
          return (
            <li
              key={index}
              tabindex={0}
              class={`seat ${seatClass(index)} ${seat.deciding ? "deciding" : ""} ${seat.left ? "left" : ""}`}
              aria-current={Boolean(seat.deciding)}
            >
              <header>
                <Crest seat={index} />
                <b>{names.seat(index)}</b>
                <Kind of={names.players[index]} />
                {note && <small>{note}</small>}
              </header>
              <p
                class="score"
                role="img"
                aria-label={t("seat-score", { score, target: view.target })}
              >
                <b key={score}>{score}</b>
                <small>/{view.target}</small>
                <span>
                  {Array.from({ length: view.target > MOST_PIPS ? 0 : view.target }, (_, point) => (
                    <i key={point} class={point < score ? "won" : ""} />
                  ))}
                </span>
              </p>
              <SeatTime clocks={clocks} seat={index} />
              <dl>
                {role && fact(t("seat-role"), role)}
                {mates.length > 0 && fact(t("seat-with"), listed(mates))}
                <dt>{t("seat-action")}</dt>
                <dd>
                  {seat.action_cards.map((card) => (
                    <span key={card} class="card tiny">
                      {card}
                    </span>
                  ))}
                  {seat.top_card !== null && (
                    <span
                      class="card tiny played"
                      role="img"
                      title={t("seat-played-last")}
                      aria-label={t("seat-played", { card: seat.top_card })}
                    >
                      {seat.top_card}
                    </span>
                  )}
                  <span
                    class="jumps"
                    title={t("seat-jump-cards")}
                    role="img"
                    aria-label={t("seat-jumps", { count: seat.jumps })}
                  >
                    <Icon id="ui-jump" /> ×{seat.jumps}
                  </span>
                </dd>
                <dt>{t("seat-combat")}</dt>
                <dd>
                  {seat.combat_cards.map((card, index) => (
                    <span key={index} class="card tiny dark">
                      {card}
                    </span>
                  ))}
                </dd>
                {grouped(gone, ({ fate }) => fate).map((tokens) =>
                  fact(
                    t(`fate-${tokens[0].fate}`),
                    tokens.map((token) => <NamedToken key={token.id} {...token} />),
                  ),
                )}
              </dl>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
