import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../art/icon";
import { Crest } from "../art/seats";
import { listed } from "../language/formats";
import { t } from "../language/messages";
import type { Decision } from "../play/asking";
import type { Names } from "../story/names";
import { departureOf, endingOf, verdictOf } from "../story/outcome";
import { isSolo } from "../study/solo";
import { unratedBecause } from "../terms/words";
import { Kind } from "../ui/name";
import { tell } from "../ui/notice";
import { isFormerPlayer } from "../wire/parse";
import type { Outcome, TableInfo, Update } from "../wire/types";
import { WayBack } from "./fixture";
import type { LiveTable } from "./live";
import { NextLevel } from "./next-level";

/** The result, with the way to a replay and to a rematch or the tournament. */
export function ending(
  result: Outcome,
  update: Update,
  names: Names,
  live: LiveTable,
  info: TableInfo,
): Decision {
  const { fixture, status, unrated } = info;
  const { seat, seats, table, rematch } = update;
  const won = seat !== null && !isSolo(update) && result.winners.includes(seat);
  const offers = seats.flatMap(({ offers_rematch }, seat) => (offers_rematch ? seat : []));
  const offered = seat !== null && offers.includes(seat);
  const ranked = result.ranks
    .map((rank, seat) => ({ rank, seat }))
    .toSorted((a, b) => a.rank - b.rank);
  const departures = (update.view?.seats ?? []).flatMap(({ left }, seat) =>
    left ? departureOf(left, names.seat(seat)) : [],
  );
  return {
    title: won ? t("you-win") : verdictOf(result, (seat) => names.seat(seat)),
    body: (
      <>
        <p class={`verdict ${won ? "won" : ""}`}>
          <Icon id={result.winners.length ? "ui-win" : "ui-draw"} />
          {fixture && result.reason === "abandoned"
            ? t("game-void")
            : (result.reason === "last_seat" && departures.join(" ")) || endingOf(result)}
        </p>
        <ol class="ranking">
          {ranked.map(({ rank, seat }) => (
            <li key={seat}>
              <span class="rank">
                {result.winners.includes(seat) ? <Icon id="ui-win" /> : rank}
              </span>
              <Crest seat={seat} />{" "}
              <b>
                {names.seat(seat)} <Kind of={names.players[seat]} />
              </b>{" "}
              {t("points", { count: result.scores[seat] ?? 0 })}
            </li>
          ))}
        </ol>
        {status === "finished" && unrated && <p class="hint">{unratedBecause(unrated)}.</p>}
        {seat !== null && result.winners.length > 0 && (
          <NextLevel table={info} seat={seat} won={won} />
        )}
        {offers.length > 0 && !offered && !rematch && (
          <p class="tip">
            {t("rematch-wanted", {
              who: listed(offers.map((seat) => names.seat(seat))),
              count: offers.length,
            })}
          </p>
        )}
      </>
    ),
    footer: (
      <>
        <a class="button" href={`/tables/${table}/replay`}>
          {t("replay")}
        </a>
        {fixture ? (
          <WayBack fixture={fixture} primary />
        ) : rematch ? (
          <a class="button primary" href={`/tables/${rematch}`}>
            {t("rematch-go")}
          </a>
        ) : (
          seat !== null &&
          !seats.some(({ player }) => player && isFormerPlayer(player)) && (
            <button
              class={offered ? "" : "primary"}
              onClick={() => live.gesture(offered ? "decline_rematch" : "offer_rematch")}
            >
              {offered ? t("rematch-withdraw") : t("rematch")}
            </button>
          )
        )}
      </>
    ),
  };
}

/** Tells a player whose offer has just been declined, or has lapsed. */
export function useOfferNews({ seat, seats, status }: Update): void {
  const end = seats[seat ?? -1]?.last_offer;
  const known = useRef(end);
  useEffect(() => {
    if (end === known.current) return;
    known.current = end;
    const offer = status === "finished" ? "rematch" : "draw";
    if (end === "declined" || end === "lapsed") tell(t(`${offer}-${end}`));
  }, [end, status]);
}

/** An open offer of a draw, with the buttons that answer or withdraw it. */
export function DrawOffer({
  update,
  names,
  live,
}: {
  update: Update;
  names: Names;
  live: LiveTable;
}): VNode | null {
  const offers = update.seats.flatMap(({ offers_draw }, seat) => (offers_draw ? seat : []));
  if (offers.length === 0 || update.seat === null || update.status !== "playing") return null;
  const mine = offers.includes(update.seat);
  return (
    <div class="banner offer" role="alert">
      <span>
        {mine
          ? t("draw-offered")
          : t("draw-offered-by", { who: listed(offers.map((seat) => names.seat(seat))) })}
      </span>
      <button onClick={() => live.gesture("decline_draw")}>
        {mine ? t("draw-withdraw") : t("decline")}
      </button>
      {!mine && (
        <button class="primary" onClick={() => live.gesture("offer_draw")}>
          {t("accept")}
        </button>
      )}
    </div>
  );
}
