import type { VNode } from "preact";
import { Glyph } from "../art/icon";
import { seatClass } from "../art/seats";
import type { Direction, ElevationView, RoomId, Rotation, Square, TokenId } from "../wire/types";
import { SIDES, UNIT, centreOf, onBoard, onto, same, step, turnedSide } from "./geometry";
import { Tile } from "./tile";
import { Turned, Upright } from "./upright";

/** A place on the board that can be clicked. */
export type Spot = { at: Square; side?: Direction } | { token: TokenId } | { room: RoomId };

export interface Target {
  spot: Spot;
  label: string;
  tone: "actor" | "go" | "extend" | "confirm" | "aim" | "danger";
  icon?: string;
  /** The path to show while the pointer or the focus is on it. */
  path?: Square[];
  pick: () => void;
}

/** A room shown a quarter turn from where it lies. */
export interface Spin {
  room: RoomId;
  direction: Rotation;
}

/** The squares that a token has just crossed. */
export interface Trace {
  token: TokenId;
  path: Square[];
}

/** What is drawn over a board for the moment, mostly by a decision in the making. */
export interface Overlay {
  targets?: Target[];
  /** From the mover's square on. */
  path?: Square[];
  spin?: Spin;
  /** Two rooms on their way to each other's place. */
  swap?: RoomId[];
  raised?: TokenId[];
  /** The last move made. */
  trace?: Trace;
  /** Rooms whose turning direction is shown large. */
  twins?: RoomId[];
  /** The squares that a lesson leads to. */
  stars?: Square[];
  /** What a small screen should zoom in on. */
  focus?: Square;
}

export function squareOf(board: ElevationView, spot: Spot): Square | undefined {
  if ("at" in spot) return spot.at;
  if ("token" in spot) return onBoard(board).find(({ id }) => id === spot.token)?.at;
  const room = board.rooms.find(({ id }) => id === spot.room);
  return room && centreOf(room);
}

interface TargetsProps {
  board: ElevationView;
  targets: Target[];
  onPoint: (target: Target | undefined) => void;
}

/** The places that can be clicked, each of them a button for the keyboard too. */
export function Targets({ board, targets, onPoint }: TargetsProps): VNode {
  const placeOf = ({ spot }: Target): string =>
    ["room" in spot, squareOf(board, spot), "side" in spot ? spot.side : undefined].join();
  // Of several targets in one place, the last counts.
  const places = new Map(targets.map((target) => [placeOf(target), target]));
  // The border between two rooms has a half in each, and both may be on offer.
  const isHalved = ({ spot }: Target): boolean =>
    "at" in spot &&
    spot.side !== undefined &&
    places.has([false, step(spot.at, spot.side), turnedSide(spot.side, 2)].join());
  return (
    <g>
      {[...places].map(([place, target]) => {
        const at = squareOf(board, target.spot);
        if (!at) return null;
        const occupied =
          target.tone !== "danger" && board.tokens.some((token) => same(token.at, at));
        return (
          <g
            key={place}
            class={`target ${target.tone} ${occupied ? "occupied" : ""}`}
            transform={onto(at)}
            role="button"
            tabindex={0}
            aria-label={target.label}
            onClick={target.pick}
            onKeyDown={(event) => {
              if (event.key !== "Enter" && event.key !== " ") return;
              event.preventDefault();
              target.pick();
            }}
            onPointerEnter={({ pointerType }) => pointerType !== "touch" && onPoint(target)}
            onPointerLeave={() => onPoint(undefined)}
            onFocus={({ currentTarget }) =>
              currentTarget.matches(":focus-visible") && onPoint(target)
            }
            onBlur={() => onPoint(undefined)}
          >
            <TargetArt {...target} halved={isHalved(target)} />
          </g>
        );
      })}
    </g>
  );
}

function TargetArt({ spot, tone, icon, halved }: Target & { halved: boolean }): VNode {
  const badge = (x: number, y: number, scale: number): VNode | undefined =>
    icon ? (
      <Upright>
        <g class="target-badge" transform={`translate(${x} ${y}) scale(${scale})`}>
          <circle r="20" />
          <Glyph id={icon} size={28} />
        </g>
      </Upright>
    ) : undefined;
  if ("room" in spot) {
    return (
      <>
        <Tile class="area" size={480} rx="10" />
        {badge(190, -190, 1.8)}
      </>
    );
  }
  if ("side" in spot && spot.side) {
    return (
      <Turned quarters={SIDES.indexOf(spot.side)}>
        <rect
          class="area edge"
          x="-32"
          y={halved ? -49 : -72}
          width="64"
          height={halved ? 32 : 44}
          rx="18"
        />
      </Turned>
    );
  }
  return (
    <>
      <Tile class="reach" size={100} />
      <Tile class="area" size={94} rx="12" />
      {tone === "confirm" && (
        <Upright>
          <circle class="seal" r="30" />
          <path class="tick" d="M-14 0l10 11 18-22" />
        </Upright>
      )}
      {badge(-32, -32, 1)}
    </>
  );
}

const pointsOf = (path: Square[]): string =>
  path.map(([x, y]) => `${x * UNIT},${y * UNIT}`).join(" ");

/** A path from its first square to its last. */
export function Trail({ path }: { path: Square[] }): VNode | null {
  const end = path.at(-1);
  if (!end || path.length < 2) return null;
  const points = pointsOf(path);
  return (
    <g class="trail">
      <polyline class="under" points={points} />
      <polyline points={points} />
      <circle r="17" transform={onto(end)} />
    </g>
  );
}

/** The footprints of the last move, on the board where it was made. */
export function Footprints({ board, trace }: { board: ElevationView; trace: Trace }): VNode | null {
  const mover = [...board.tokens, ...board.gone].find(({ id }) => id === trace.token);
  return mover ? (
    <polyline class={`trace ${seatClass(mover.owner)}`} points={pointsOf(trace.path)} />
  ) : null;
}

export function Stars({ squares = [] }: { squares?: Square[] }): VNode {
  return (
    <>
      {squares.map((at) => (
        <g key={at.join()} transform={onto(at)}>
          <Upright>
            <path class="star" d="M0-34l10 22 24 3-18 16 5 24-21-12-21 12 5-24-18-16 24-3z" />
          </Upright>
        </g>
      ))}
    </>
  );
}

/** Crossed swords between the two who began the combat. */
export function Swords({ board }: { board: ElevationView }): VNode | null {
  const [from, to] = [board.combat?.initiator, board.combat?.target].map(
    (id) => onBoard(board).find((token) => token.id === id)?.at,
  );
  if (!from || !to) return null;
  return (
    <g class="danger" transform={onto([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2])}>
      <Upright>
        <g class="target-badge arrive">
          <circle r="23" />
          <Glyph id="ui-attack" size={32} />
        </g>
      </Upright>
    </g>
  );
}
