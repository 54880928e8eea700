import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../language/messages";
import type { Cell, Direction, Drawing, Rotation } from "../wire/types";
import { Edges } from "./edges";
import { cellsOf, onto, SIDES } from "./geometry";
import { Flagstone, SquareArt } from "./square";
import { Tile } from "./tile";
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

const hueOf = (drawing: Drawing): string | undefined => PAIR_HUES[drawing.pair % PAIR_HUES.length];

const mirrorOf = (turns: Rotation): string => `scale(${turns === "clockwise" ? 1 : -1} 1)`;

/** The squares of an unturned room, centred on the origin. */
export function RoomFloor({ drawing }: { drawing: Drawing }): VNode {
  return useMemo(() => {
    const cells = cellsOf(drawing);
    return (
      <>
        <Tile class="grout" size={500} />
        {cells.map(({ at }, index) => (
          <Flagstone
            key={index}
            at={at}
            grain={index + drawing.pair * 31 + drawing.name.length * 7}
          />
        ))}

        <Tile size={500} fill="url(#torchlight)" />
        {cells.map(
          ({ terrain, at, under, mist, symbol, facing, edges }, index) =>
            (terrain !== "floor" || mist) && (
              <g key={index} transform={onto(at)}>
                {terrain === "rotation-gear" && <Tile size={96} rx="7" fill={hueOf(drawing)} />}
                {under && <SquareArt id={under} />}
                {terrain === "ice-mirror" ? <Mirror edges={edges} /> : <SquareArt id={terrain} />}
                {mist && <SquareArt id="mist" />}
                {symbol != null && <TrapSymbol symbol={symbol} />}
                {facing && <Front side={facing} />}
                {terrain === "rotation-gear" && (
                  <Hub hue={hueOf(drawing)} turns={drawing.turns} label={drawing.pair} />
                )}
              </g>
            ),
        )}
        <Tile class="room-seam" size={500} />
      </>
    );
  }, [drawing]);
}

/** A mirror across the corner in which its two walls meet. */
function Mirror({ edges }: { edges: Cell["edges"] }): VNode {
  const corner = edges.findIndex((edge, side) => edge && edges[(side + 1) & 3]);
  return (
    <>
      <SquareArt id="snowy-ground" />
      <g class="mirror" transform={`rotate(${corner * 90})`}>
        <path class="backing" d="M-44-48H48V44Z" />
        <path class="glass" d="M-36-40L40 36" />
        <path class="glint" d="M-26-30L-8-12M2-2L8 4" />
      </g>
    </>
  );
}

/** An arrowhead that points at the square in front of a statue. */
function Front({ side }: { side: Direction }): VNode {
  return (
    <path
      transform={`rotate(${SIDES.indexOf(side) * 90})`}
      d="M-17-35L0-53 17-35Z"
      fill="#e9c46a"
      stroke="#2a2520"
      stroke-width="3"
    />
  );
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
export function Hub({
  hue,
  turns,
  label,
}: {
  hue: string | undefined;
  turns: Rotation;
  label: string | number;
}): VNode {
  return (
    <Upright>
      <circle r="32" fill={hue} />
      <circle class="hub-shade" r="32" />
      <g class="hub-arrow" transform={mirrorOf(turns)}>
        <path d="M21 14A25 25 0 1 1 4-25" fill="none" stroke-width="5" />
        <path d="M2-38L27-19 0-12Z" />
      </g>
      <text class="hub-number">{label}</text>
    </Upright>
  );
}

/** The way that a room turns, large, to lay over it. */
export function TurningArrows({ drawing, turns }: { drawing: Drawing; turns: Rotation }): VNode {
  return (
    <g class="turning-arrows" fill={hueOf(drawing)} transform={mirrorOf(turns)}>
      <Tile size={500} stroke={hueOf(drawing)} />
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
      <Tile class="tide" size={464} rx="14" />
      <Upright>
        <rect x="-75" y="-268" width="150" height="40" rx="20" />
        <text y="-249">{level < 0 ? t("level-flooded") : t("level-drained")}</text>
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
export function RoomBack(props: { number: number; note?: string; lifted?: boolean }): VNode {
  const { number, note, lifted } = props;
  return (
    <g class={lifted ? "room-back lifted" : "room-back"}>
      <Tile class="slab" size={492} rx="10" />
      <Tile class="tooling" size={444} rx="4" />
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
