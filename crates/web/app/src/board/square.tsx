import type { VNode } from "preact";
import { Glyph } from "../art/icon";
import { ART, type Ground } from "../art/table";
import type { Square } from "../wire/types";
import { UNIT } from "./geometry";
import { Tile } from "./tile";
import { Upright } from "./upright";

const STONES = ["#b5a88f", "#bcaf96", "#afa28a", "#b9ab90", "#c0b49c", "#b2a690", "#b7a98d"];
/** Paths from the centre of a stone. */
const WEAR = [
  "m-47-12l15 4 8 11 13 2m-13-2l-3 12",
  "m18 47l3-16 12-7 2-10",
  "m-30-28h1m7-5h1m47 55h1m4 8h1",
  "m47-20l-13-3-7-12",
  "m-28 26h1m8 5h1m38-58h1",
];

/**
 * One flagstone. `grain` picks its shade and its cracks. It has no transform of its own, since
 * hundreds of those slow every frame.
 */
export function Flagstone({ at = [0, 0], grain }: { at?: Square; grain: number }): VNode {
  const [x, y] = [at[0] * UNIT, at[1] * UNIT];
  const scatter = Math.imul(grain + 11, 2654435761) >>> 9;
  const wear = WEAR[scatter % 11];
  return (
    <>
      <Tile
        class="flagstone"
        size={94}
        x={x - 47}
        y={y - 47}
        rx="7"
        fill={STONES[scatter % STONES.length]}
      />
      {wear && <path class="wear" d={`M${x} ${y}${wear}`} />}
    </>
  );
}

const WAVES = "M-38-26q9-9 19 0t19 0M0 2q9-9 19 0t19 0M-34 30q9-9 19 0t19 0";

const COG = (
  <>
    <circle r="42" fill="none" stroke="#3a2a12" stroke-width="16" stroke-dasharray="16 10.39" />
    <circle r="38" fill="#3a2a12" />
    <circle
      r="41"
      fill="none"
      stroke="#c9993f"
      stroke-width="12"
      stroke-dasharray="11.5 14.26"
      stroke-dashoffset="-2"
    />
    <circle r="35.5" fill="url(#brass)" />
  </>
);

const GROUNDS: Record<Ground, VNode | null> = {
  floor: null,
  gear: COG,
  pit: (
    <Upright>
      <Tile size={88} rx="4" fill="#3b3229" />
      <path d="M-44-44H44L30-30H-30V30L-44 44Z" fill="#211b16" />
      <Tile size={62} fill="#080605" />
      <path
        d="M-24 0l6-22 6 22zM-6-4l6-22 6 22zM12 0l6-22 6 22zM-16 25l7-24 7 24zM3 25l7-24 7 24z"
        fill="#7c7770"
      />
    </Upright>
  ),
  rift: (
    <path
      d="M-50-42l20-7 22 6 26-7 24 6 8 22-5 24 5 26-9 21-25-5-22 6-24-7-19 3 4-29-6-24z"
      fill="#0d0a09"
      stroke="#41362b"
      stroke-width="5"
    />
  ),
  water: (
    <>
      <Tile size={100} fill="#36708c" />
      <Upright>
        <path d={WAVES} fill="none" stroke="#8fc6d9" stroke-width="4" stroke-linecap="round" />
      </Upright>
    </>
  ),
  lava: (
    <>
      <Tile size={100} fill="url(#lava)" />
      <path
        d="M-44-40l22-4 6 14-18 9zM18-30l22 4-4 18-14-5zM-26 18l20 4 2 18-24 2zM26 26l16 2-4 14-12-3z"
        fill="#5c1a0b"
        opacity=".75"
      />
    </>
  ),
  planks: (
    <>
      <Tile size={72} fill="#a5743f" stroke="#3d2610" stroke-width="5" />
      <path d="M-18-36V36M0-36V36M18-36V36" stroke="#3d2610" stroke-width="3" />
    </>
  ),
  mist: (
    <g fill="url(#cloud)" opacity=".8">
      <circle cx="-16" cy="-16" r="42" />
      <circle cx="20" cy="-6" r="38" />
      <circle cx="-4" cy="20" r="40" />
    </g>
  ),
  snow: <Tile size={96} rx="12" fill="#e6edf1" />,
  ice: (
    <>
      <Tile size={100} fill="#aed6e6" />
      <path
        d="M-36 6L4-34M-22 26L30-26M12 30L34 8"
        stroke="#f2fbff"
        stroke-width="4"
        stroke-linecap="round"
      />
    </>
  ),
  dark: (
    <>
      <Tile size={100} fill="#15111f" />
      <Tile size={94} rx="7" fill="#2b2345" />
      <Upright>
        <path d="M8-22A23 23 0 1 0 20 12 19 19 0 0 1 8-22Z" fill="#6a5c9c" />
      </Upright>
    </>
  ),
  grove: <circle r="46" fill="#3c5a2e" stroke="#22361a" stroke-width="4" />,
  plinth: <circle r="44" fill="#5d564e" stroke="#2a2520" stroke-width="5" />,
  block: <Tile size={92} rx="6" fill="#413932" stroke="#17120f" stroke-width="6" />,
};

/** Whatever `id` puts on top of a flagstone, centred on the origin. */
export function SquareArt({ id }: { id: string }): VNode {
  const art = ART[id];
  const ground = art?.ground ?? "floor";
  return (
    <>
      {GROUNDS[ground]}
      {(!art || art.icon) && (
        <Upright>
          <Glyph
            id={id}
            size={66}
            class={["floor", "ice", "snow"].includes(ground) ? "engraved" : "embossed"}
          />
        </Upright>
      )}
    </>
  );
}
