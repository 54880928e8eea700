import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { levelName } from "../ui/words";
import type { Cell, Drawing, Square } from "../wire/types";
import { Edges } from "./edges";
import { onto } from "./geometry";
import { Flagstone, SquareArt } from "./square";
import { Turned, Upright } from "./upright";

/** Twins share a hue as well as a number. */
const PAIR_HUES = [
  "#1d7470",
  "#7d3d7c",
  "#a4511d",
  "#586d20",
  "#34508f",
  "#6d4a2c",
  "#a8628a",
  "#3f8aa8",
  "#4a4a52",
  "#92283f",
  "#5b4bb0",
  "#2c6b3f",
];

const cellsOf = (drawing: Drawing): (Cell & { at: Square })[] =>
  drawing.cells.flatMap((row, y) =>
    row.map((cell, x) => ({ ...cell, at: [x - 2, y - 2] as Square })),
  );

const hueOf = (drawing: Drawing): string | undefined => PAIR_HUES[drawing.pair % PAIR_HUES.length];

const mirrorOf = (drawing: Drawing): string => `scale(${drawing.turns === "clockwise" ? 1 : -1} 1)`;

/** The squares of an unturned room, centred on the origin. */
export function RoomFloor({ drawing }: { drawing: Drawing }): VNode {
  return useMemo(() => {
    const cells = cellsOf(drawing);
    return (
      <>
        <rect class="grout" x="-250" y="-250" width="500" height="500" />
        {cells.map(({ at }, index) => (
          <g key={index} transform={onto(at)}>
            <Flagstone grain={index + drawing.pair * 31 + drawing.name.length * 7} />
          </g>
        ))}

        <rect x="-250" y="-250" width="500" height="500" fill="url(#torchlight)" />
        {cells.map(
          ({ terrain, at, under, mist, symbol }, index) =>
            (terrain !== "floor" || mist) && (
              <g key={index} transform={onto(at)}>
                {terrain === "rotation-gear" && (
                  <rect x="-48" y="-48" width="96" height="96" rx="7" fill={hueOf(drawing)} />
                )}
                {under && <SquareArt id={under} />}
                <SquareArt id={terrain} />
                {mist && <SquareArt id="mist" />}
                {symbol != null && <TrapSymbol symbol={symbol} />}
                {terrain === "rotation-gear" && <Hub drawing={drawing} />}
              </g>
            ),
        )}
        <rect class="room-seam" x="-250" y="-250" width="500" height="500" />
      </>
    );
  }, [drawing]);
}

/** The numeral that a trap shares with its release. */
function TrapSymbol({ symbol }: { symbol: number }): VNode {
  return (
    <Upright>
      <g class="pip wound" transform="translate(-28 -28)">
        <circle r="17" />
        <text>{symbol}</text>
      </g>
    </Upright>
  );
}

/** The centre of a gear: the pair's number, ringed by the way that the room turns. */
function Hub({ drawing }: { drawing: Drawing }): VNode {
  return (
    <Upright>
      <circle r="32" fill={hueOf(drawing)} />
      <circle class="hub-shade" r="32" />
      <g class="hub-arrow" transform={mirrorOf(drawing)}>
        <path d="M21 14A25 25 0 1 1 4-25" fill="none" stroke-width="5" />
        <path d="M2-38L27-19 0-12Z" />
      </g>
      <text class="hub-number">{drawing.pair}</text>
    </Upright>
  );
}

/** The way that a room turns, large, to lay over it. */
export function TurningArrows({ drawing }: { drawing: Drawing }): VNode {
  return (
    <g class="turning-arrows" fill={hueOf(drawing)} transform={mirrorOf(drawing)}>
      <rect x="-250" y="-250" width="500" height="500" stroke={hueOf(drawing)} />
      {[0, 90, 180, 270].map((angle) => (
        <path
          key={angle}
          transform={`rotate(${angle})`}
          d="M-92-172A195 195 0 0 1 40-191L44-212 100-158 31-143 35-165A169 169 0 0 0-80-149Z"
        />
      ))}
    </g>
  );
}

/** The tide mark of a room that is flooded or drained, centred on the origin. */
export function Level({ level }: { level: number }): VNode {
  return (
    <g class={`level ${level < 0 ? "flooded" : "drained"}`}>
      <rect class="tide" x="-232" y="-232" width="464" height="464" rx="14" />
      <Upright>
        <rect x="-75" y="-268" width="150" height="40" rx="20" />
        <text y="-249">{levelName(level)}</text>
      </Upright>
    </g>
  );
}

/** A whole room by itself, as in a gallery. */
export function RoomPicture({
  drawing,
  quarters = 0,
}: {
  drawing: Drawing;
  quarters?: number;
}): VNode {
  return (
    <svg class="room-picture" viewBox="-256 -256 512 512" role="img" aria-label={drawing.name}>
      <Turned quarters={quarters}>
        <RoomFloor drawing={drawing} />
        <Edges drawing={drawing} markers={[]} />
      </Turned>
    </svg>
  );
}

/** The back of a room, centred on the origin. */
export function RoomBack({ number, note }: { number: number; note?: string }): VNode {
  return (
    <g class="room-back">
      <rect class="slab" x="-246" y="-246" width="492" height="492" rx="10" />
      <rect class="tooling" x="-222" y="-222" width="444" height="444" rx="4" />
      <path class="tooling" d="M-222-170h52v-52M222-170h-52v-52M-222 170h52v52M222 170h-52v52" />
      <circle class="teeth" r="168" />
      <circle class="well" r="156" />
      <Upright>
        <text x="-196" y="-196">
          {number}
        </text>
        {note && (
          <text class="note" y="203">
            {note}
          </text>
        )}
      </Upright>
    </g>
  );
}
