import type { ComponentChildren, VNode } from "preact";
import { Crest, type Owner } from "../art/seats";
import { NamedToken, Token } from "../art/token";
import { RoomPicture } from "../board/room";
import { listed } from "../language/formats";
import { t } from "../language/messages";
import type { Names } from "../story/names";
import { aboutPiece } from "../story/pieces";
import { nameOf, statsOf } from "../wire/catalog";
import { only, type View } from "../wire/types";
import type { Asking, Decision } from "./asking";
import { SavedTeams } from "./saved-teams";

/** A piece with its name, numbers and text. */
export function PieceCard({
  piece,
  owner,
  children,
}: {
  piece: string;
  owner: Owner;
  children?: ComponentChildren;
}): VNode {
  const stats = statsOf(piece);
  return (
    <>
      <Token piece={piece} owner={owner} />
      <span>
        <b>{nameOf(piece)}</b>
        {stats && (
          <small>{t("numbers-of-piece", { speed: stats.speed, strength: stats.strength })}</small>
        )}
        {aboutPiece({ piece })}
        {children}
      </span>
    </>
  );
}

/** Each seat's team so far, as far as the viewer knows it. */
export function Picks({ view, names }: { view: View; names: Names }): VNode {
  return (
    <ul class="picks" aria-label={t("teams")}>
      {view.seats.map(({ forces }, seat) => {
        const picks = view.picks?.filter((pick) => pick.seat === seat) ?? [];
        const secrets = view.secrets.filter((secret) => "seat" in secret && secret.seat === seat);
        const own = secrets.find((secret) => secret.type === "unplaced")?.pieces;
        const unknown = own
          ? []
          : picks.filter(({ kind, piece }) => kind === "pick_piece" && !piece);
        const pairs = new Set([
          ...picks.flatMap(({ pair }) => pair ?? []),
          ...secrets.flatMap((secret) => (secret.type === "pairs" ? secret.pairs : [])),
        ]);
        return (
          <li key={seat} class={secrets.length ? "own" : ""}>
            <p>
              <Crest seat={seat} /> {names.seat(seat)}{" "}
              {pairs.size > 0 &&
                `· ${t("picked-pairs", { count: pairs.size, pairs: listed([...pairs].map(String)) })}`}
            </p>
            {(own ?? forces).map((piece, index) => (
              <NamedToken key={index} piece={piece} owner={seat} />
            ))}
            {unknown.map((_, index) => (
              <Token key={`secret${index}`} owner={seat} />
            ))}
          </li>
        );
      })}
    </ul>
  );
}

/** Team building and handicaps: a gallery of pieces or of pairs of rooms. */
export function picking(asking: Asking): Decision {
  const { prompt, seat, view, names, act } = asking;
  const [pieces, pairs] = [only(prompt.options, "pick"), only(prompt.options, "pick_rooms")];
  const removing = prompt.kind === "handicap";
  const sort = pieces.every(({ piece }) => statsOf(piece)) ? "character" : "object";
  return {
    title: removing ? t("remove-character") : t(`pick-${pairs.length ? "rooms" : sort}`),
    body: (
      <>
        <p class="hint">{removing ? t("remove-hint") : t("pick-hint")}</p>
        {prompt.kind === "pick_piece" && <SavedTeams asking={asking} />}
        <Picks view={view} names={names} />
      </>
    ),
    gallery: (
      <div class="gallery" role="group" aria-label={t("gallery")}>
        {pieces.map((option) => (
          <button key={option.piece} class="piece-card" onClick={() => act(option)}>
            <PieceCard piece={option.piece} owner={removing ? null : seat} />
          </button>
        ))}
        {pairs.map((option) => {
          const twins = names.drawings.filter(({ pair }) => pair === option.pair);
          return (
            <button key={option.pair} class="pair-card" onClick={() => act(option)}>
              {twins.map((drawing) => (
                <RoomPicture key={drawing.id} drawing={drawing} />
              ))}
              <span>
                <b>{t("pair", { pair: option.pair })}</b> {listed(twins.map(({ name }) => name))}
              </span>
            </button>
          );
        })}
      </div>
    ),
  };
}
