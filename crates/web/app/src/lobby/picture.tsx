import type { VNode } from "preact";
import { outlineOf, seatClass } from "../art/seats";
import { boundsOf, centreOf, lineSquares, onto, ROOM_SIZE, UNIT } from "../board/geometry";
import { Tile } from "../board/tile";
import type { BoardPicture, Line, RoomPicture } from "../wire/types";

/** From a square's north-west corner: its north, east, south and west sides. */
const SIDES = [`h${UNIT}`, `m${UNIT} 0v${UNIT}`, `m0 ${UNIT}h${UNIT}`, `v${UNIT}`];

function wallsOf({ at: [left, top], walls }: RoomPicture): string {
  const square = (digit: string, index: number): string[] => {
    const [x, y] = [left + (index % ROOM_SIZE), top + Math.floor(index / ROOM_SIZE)];
    const sides = SIDES.filter((_, side) => parseInt(digit, 16) & (1 << side));
    return sides.map((side) => `M${(x - 0.5) * UNIT} ${(y - 0.5) * UNIT}${side}`);
  };
  return Array.from(walls ?? "", square)
    .flat()
    .join("");
}

const squaresOf = (line: Line): string =>
  lineSquares(line)
    .map(([x, y]) => `M${(x - 0.5) * UNIT} ${(y - 0.5) * UNIT}h${UNIT}v${UNIT}h${-UNIT}z`)
    .join("");

/** A game's boards, small. A list may hold hundreds, so each takes few elements. */
export function Picture({ boards }: { boards: BoardPicture[] }): VNode {
  return (
    <span class="picture" aria-hidden="true">
      {boards.map((board, index) => {
        const { x, y, width, height } = boundsOf(board, 0, 20);
        return (
          <svg key={index} viewBox={`${x} ${y} ${width} ${height}`}>
            {board.rooms.map((room) => (
              <Tile
                key={room.at.join()}
                class={room.walls ? "face-up" : "face-down"}
                size={ROOM_SIZE * UNIT - 14}
                transform={onto(centreOf(room))}
              />
            ))}
            {board.lines.map((line) => (
              <path key={line.seat} class={`start ${seatClass(line.seat)}`} d={squaresOf(line)} />
            ))}
            <path class="walls" d={board.rooms.map(wallsOf).join("")} />
            {board.characters.map(({ at, owner }, index) => (
              <path
                key={index}
                class={`character ${seatClass(owner)}`}
                d={outlineOf(owner)}
                transform={`${onto(at)} scale(1.3)`}
              />
            ))}
          </svg>
        );
      })}
    </span>
  );
}
