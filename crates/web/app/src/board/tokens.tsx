import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Glyph } from "../art/icon";
import { TokenFace } from "../art/token";
import { statsOf } from "../wire/catalog";
import type { ElevationView, RoomView, Secret, TokenId, TokenView, Square } from "../wire/types";
import { UNIT, centreOf, onto, same } from "./geometry";
import { Upright } from "./upright";

/** A Living Trap in trap form is drawn by its marker, under whatever is on its square. */
const isLurking = (token: TokenView): boolean => Boolean(token.marks?.["trap-form"]);

/** Of the tokens on one square, the highest is drawn in full and the rest as its load. */
export const rankOf = (token: TokenView): number =>
  !statsOf(token.piece) || isLurking(token) ? 0 : token.wounded ? 1 : 2;

/** Face-up tokens. A token whose square changes glides there. */
export function Tokens({ tokens, raised }: { tokens: TokenView[]; raised: TokenId[] }): VNode {
  const layers = tokens
    .filter((token) => !isLurking(token))
    .map((token) => ({
      token,
      under: tokens.filter((other) => same(other.at, token.at) && rankOf(other) > rankOf(token))
        .length,
    }));
  return (
    <g>
      {layers
        .toSorted((a, b) => a.under - b.under)
        .map(({ token, under }) => (
          <Piece key={token.id} token={token} under={under} raised={raised.includes(token.id)} />
        ))}
    </g>
  );
}

/** `under` counts the tokens above it on its square. */
function Piece({
  token,
  under,
  raised,
}: {
  token: TokenView;
  under: number;
  raised: boolean;
}): VNode {
  return useMemo(
    () => (
      <g
        class="piece"
        style={{ transform: `translate(${token.at[0] * UNIT}px, ${token.at[1] * UNIT}px)` }}
      >
        <Upright>
          <g
            class={`stand ${under ? `load-${under}` : rankOf(token) ? "" : "loose"} ${raised ? "raised" : ""}`}
          >
            <TokenFace {...token} plain={under > 0} />
            {Object.entries(token.marks ?? {}).map(([mark, count], index) => (
              <g key={mark} class="pip mark" transform={`translate(-35 ${index * 28 - 34})`}>
                <circle r="16" />
                {Number(count) > 1 ? <text>{count}</text> : <Glyph id={mark} size={24} />}
              </g>
            ))}
          </g>
        </Upright>
      </g>
    ),
    [token, under, raised],
  );
}

/** What a face-down token is, if the viewer knows. */
export function secretPiece(secrets: Secret[], token: TokenId): string | undefined {
  return secrets.flatMap((secret) =>
    secret.type === "token" && secret.token === token ? secret.piece : [],
  )[0];
}

/** The face-down tokens: on the dots that `within` admits, or in a ring on one of `rooms`. */
export function FaceDownTokens(props: {
  board: ElevationView;
  rooms: RoomView[];
  within: (at: Square) => boolean;
  secrets: Secret[];
}): VNode {
  const { board, rooms, within, secrets } = props;
  const back = (token: ElevationView["face_down"][number]): VNode => (
    <TokenFace faceDown owner={token.owner} piece={token.piece ?? secretPiece(secrets, token.id)} />
  );
  const ring = (room: RoomView): VNode | undefined => {
    if (room.face) return;
    const tokens = board.face_down.filter((token) => token.room === room.id);
    const places = Math.max(tokens.length, board.turn ? 0 : room.limit);
    const radius = places < 2 ? 0 : 44 + places * 11;
    return (
      <g key={room.id} transform={onto(centreOf(room))}>
        <Upright>
          {Array.from({ length: places }, (_, index) => {
            const angle = (2 * Math.PI * (index + 0.5)) / places;
            const token = tokens[index];
            return (
              <g
                key={index}
                transform={`translate(${-radius * Math.sin(angle)} ${radius * Math.cos(angle)})`}
              >
                {token ? <g class="arrive">{back(token)}</g> : <circle class="socket" r="40" />}
              </g>
            );
          })}
        </Upright>
      </g>
    );
  };
  return (
    <g>
      {rooms.map(ring)}
      {board.face_down.map(
        (token) =>
          token.at &&
          within(token.at) && (
            <g key={`dot${token.id}`} transform={onto(token.at)}>
              <Upright>
                <g class="arrive">{back(token)}</g>
              </Upright>
            </g>
          ),
      )}
    </g>
  );
}
