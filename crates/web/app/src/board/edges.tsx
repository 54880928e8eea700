import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Glyph } from "../art/icon";
import type { Drawing, Square } from "../wire/types";
import { cellsOf, ROOM_SIZE, SIDES, step, turned, UNIT } from "./geometry";
import { Turned, Upright } from "./upright";

/** How far a room's own half of a border is drawn inside its rim. */
const RIM_INSET = 7;
const RIM = (ROOM_SIZE * UNIT) / 2 - RIM_INSET;

/** Edges that are a wall with something on it. */
const WALLED = ["wall", "arrow-slit", "secret-passage", "wall-sconce"];
/** Markers that take the place of the edge that they lie on. */
const REPLACING = ["open-portcullis", "broken-portcullis", "broken-wall"];

/** Something on a side of a square, which is counted from the centre of its unturned room. */
export interface RoomEdge {
  kind: string;
  at: Square;
  /** An index into `SIDES`. */
  side: number;
}

function middleOf({ at, side }: RoomEdge): Square {
  const [x, y] = step(at, SIDES[side] ?? "north", 0.5);
  return inside([x * UNIT, y * UNIT]);
}

function inside([x, y]: Square): Square {
  const clamp = (value: number): number => Math.max(-RIM, Math.min(RIM, value));
  return [clamp(x), clamp(y)];
}

function stroke(edge: RoomEdge): string {
  const ends = [-0.5, 0.5].map((along) => {
    const [x, y] = turned([along, -0.5], edge.side);
    return inside([(edge.at[0] + x) * UNIT, (edge.at[1] + y) * UNIT]).join(" ");
  });
  return `M${ends.join("L")}`;
}

/** The walls, portcullises and edge markers of a room. */
export function Edges({ drawing, markers }: { drawing: Drawing; markers: RoomEdge[] }): VNode {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- The markers are a new list every time.
  return useMemo(() => edgesOf(drawing, markers), [drawing, JSON.stringify(markers)]);
}

function edgesOf(drawing: Drawing, markers: RoomEdge[]): VNode {
  const place = (edge: RoomEdge): string => middleOf(edge).join(" ");
  const printed = cellsOf(drawing).flatMap(({ edges, at }) =>
    edges.flatMap((kind, side): RoomEdge[] => (kind ? [{ kind, side, at }] : [])),
  );
  const replacing = markers.filter(({ kind }) => REPLACING.includes(kind));
  // A sconce is a plain wall to the square behind it.
  const plainFirst = printed.toSorted(
    (a, b) => Number(b.kind === "wall") - Number(a.kind === "wall"),
  );
  const byPlace = new Map([...plainFirst, ...replacing].map((edge) => [place(edge), edge]));
  const edges = [...byPlace.values(), ...markers.filter((edge) => !replacing.includes(edge))];
  const walls = edges
    .filter(({ kind }) => WALLED.includes(kind))
    .map(stroke)
    .join("");
  return (
    <g class="edges">
      {["shade", "mortar", "stone", "cap"].map((layer) => (
        <path key={layer} class={`wall-${layer}`} d={walls} />
      ))}
      {edges
        .filter(({ kind }) => kind !== "wall")
        .map((edge) => (
          <g key={place(edge) + edge.kind} transform={`translate(${place(edge)})`}>
            <Turned quarters={edge.side}>
              <EdgeArt kind={edge.kind} />
            </Turned>
          </g>
        ))}
    </g>
  );
}

const POSTS = <path class="gate-post" d="M-54-11h17v22h-17zM37-11h17v22h-17z" />;

function bars(xs: number[]): VNode {
  return <path class="gate-bars" d={xs.map((x) => `M${x - 4}-10l4-6 4 6v20l-4 6-4-6z`).join("")} />;
}

/** An edge other than a plain wall, lying from west to east through the origin. Its own square is to the south. */
export function EdgeArt({ kind }: { kind: string }): VNode {
  switch (kind) {
    case "portcullis":
      return (
        <>
          {POSTS}
          <rect class="gate-bars" x="-37" y="-4" width="74" height="8" />
          {bars([-25.5, -8.5, 8.5, 25.5])}
        </>
      );
    case "open-portcullis":
      return (
        <>
          <path class="gate-groove" d="M-33 0H33" />
          {POSTS}
        </>
      );
    case "broken-portcullis":
      return (
        <>
          <path class="gate-bars" d="M-38-4l14-9 4 6-16 10zM38-3l-13 12-5-5 15-12z" />
          {POSTS}
        </>
      );
    case "broken-wall":
      return (
        <path
          class="gate-post"
          d="M-52-8h14l6 9-8 7h-12zM52-8h-12l-7 6 5 10h14zM-14 6l7-4 3 7zM10-9l8 1-3 7z"
        />
      );
    case "arrow-slit":
      return (
        <>
          <path class="slit" d="M-5-12h10v24h-10z" />
          <path class="gate-post" d="M-34-11h18l12 11-12 11h-18zM34-11h-18l-12 11 12 11h18z" />
        </>
      );
    case "ice-slope":
      return (
        <g class="slope">
          <rect x="-44" y="-3" width="88" height="18" rx="5" />
          <path d="M-36 9l15-36 15 36zM6 9l15-36 15 36z" />
        </g>
      );
    case "wall-sconce":
    case "used":
      return (
        <g class={kind} transform="translate(0 22)">
          <Badge id={kind} />
        </g>
      );
    default:
      return (
        <g class={kind}>
          {!WALLED.includes(kind) && <path class="edge-other" d="M-44 0H44" />}
          <Badge id={kind} />
        </g>
      );
  }
}

function Badge({ id }: { id: string }): VNode {
  return (
    <Upright>
      <circle class="badge" r="19" />
      <Glyph id={id} size={28} class="embossed" />
    </Upright>
  );
}
