import { useSignal, type Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { t } from "../language/messages";
import type { Drawing, ElevationView, RoomView, Secret, Square } from "../wire/types";
import { Edges, type RoomEdge } from "./edges";
import { SIDES, centreOf, inRoom, onto, turned, turnedSide, UNIT } from "./geometry";
import { StartingLine } from "./line";
import { MarkerArt } from "./markers";
import { Footprints, Stars, Swords, Targets, Trail, type Overlay, type Target } from "./overlay";
import { Level, RoomBack, RoomFloor, TurningArrows } from "./room";
import { Flagstone, SquareArt } from "./square";
import { Tile } from "./tile";
import { FaceDownTokens, Tokens } from "./tokens";
import { Turned } from "./upright";

interface BoardProps {
  board: ElevationView;
  drawings: Drawing[];
  secrets?: Secret[];
  overlay?: Overlay;
}

/** Tells the squares of the rooms being drawn from the others. */
type Within = (at: Square) => boolean;

/** One elevation in SVG units, north up, with the centre of square 0,0 at the origin. */
export function Board({ board, drawings, secrets = [], overlay = {} }: BoardProps): VNode {
  // A signal, so that pointing draws only the trail again.
  const pointed = useSignal<Target | undefined>(undefined);
  const { spin, targets = [], raised = [] } = overlay;
  const spun = board.rooms.find(({ id }) => id === spin?.room);
  const swapped = board.rooms.filter(({ id }) => overlay.swap?.includes(id));
  const moving = spun ? [spun] : swapped;

  /** The rooms given, with all that lies on the squares that `within` admits. */
  const layers = (rooms: RoomView[], within: Within): VNode => {
    const faces = rooms.map((room) => ({ room, face: faceOf(room, drawings, secrets) }));
    const seen = faces.flatMap(({ room, face }) => (face ? { room, ...face } : []));
    const turning = spin ? [] : seen.filter(({ room }) => overlay.twins?.includes(room.id));
    return (
      <>
        {faces.map(({ room, face }) => (
          <g key={room.id} transform={onto(centreOf(room))}>
            {!room.face && (
              <RoomBack
                number={room.id + 1}
                lifted={Boolean(face)}
                note={room.objects_only ? t("room-objects-only") : undefined}
              />
            )}
            {face && (
              <g class={roomClass(room)}>
                <Turned quarters={face.orientation}>
                  <RoomFloor drawing={face.drawing} />
                </Turned>
              </g>
            )}
          </g>
        ))}
        <Changes board={board} within={within} />
        {seen.map(({ room, drawing, orientation }) => (
          <g
            key={`edges${room.id}`}
            class={`${roomClass(room)} walls`}
            transform={onto(centreOf(room))}
          >
            <Turned quarters={orientation}>
              <Edges drawing={drawing} markers={edgeMarkers(board, room, orientation)} />
            </Turned>
          </g>
        ))}
        {rooms.map((room) =>
          room.face?.level ? (
            <g key={`level${room.id}`} transform={onto(centreOf(room))}>
              <Level level={room.face.level} />
            </g>
          ) : null,
        )}
        {overlay.trace && moving.length === 0 && <Footprints board={board} trace={overlay.trace} />}
        {turning.map(({ room, drawing }) => (
          <g key={`arrows${room.id}`} transform={onto(centreOf(room))}>
            <TurningArrows drawing={drawing} turns={room.face?.turns ?? drawing.turns} />
          </g>
        ))}
        <Stars squares={overlay.stars?.filter(within)} />
        <PointedTrail overlay={overlay} pointed={pointed} />
        <Tokens tokens={board.tokens.filter(({ at }) => within(at))} raised={raised} />
        <FaceDownTokens board={board} rooms={rooms} within={within} secrets={secrets} />
      </>
    );
  };

  const alone = (room: RoomView): VNode => layers([room], (at) => inRoom(room, at));

  return (
    <>
      {board.lines.map((line) => (
        <StartingLine key={line.seat} line={line} />
      ))}
      {layers(
        board.rooms.filter((room) => !moving.includes(room)),
        (at) => !moving.some((room) => inRoom(room, at)),
      )}
      {!spun &&
        swapped.map((room, index) => (
          <g key={room.id} class="slide" style={{ "--way": way(room, swapped[1 - index] ?? room) }}>
            {alone(room)}
          </g>
        ))}
      {spin && spun && (
        <Spinning key={`${spin.room}${spin.direction}`} room={spun} direction={spin.direction}>
          {alone(spun)}
        </Spinning>
      )}
      <Swords board={board} />
      <Targets board={board} targets={targets} onPoint={(target) => (pointed.value = target)} />
    </>
  );
}

function PointedTrail(props: { overlay: Overlay; pointed: Signal<Target | undefined> }): VNode {
  const { overlay, pointed } = props;
  const hint = overlay.targets?.find(({ label }) => label === pointed.value?.label)?.path;
  return <Trail path={hint ?? overlay.path ?? []} />;
}

const roomClass = (room: RoomView): string => (room.face ? "room" : "room glimpsed");

/** What a room shows: its face or, while it is face down, what the viewer knows of it. */
export function faceOf(
  room: RoomView,
  drawings: Drawing[],
  secrets: Secret[],
): { drawing: Drawing; orientation: number } | undefined {
  const known = secrets.flatMap((secret) =>
    secret.type === "room" && secret.room === room.id ? secret : [],
  );
  const face = room.face ?? known[0];
  const drawing = drawings.find(({ id }) => id === face?.drawing);
  return face && drawing && { drawing, orientation: face.orientation };
}

function edgeMarkers(board: ElevationView, room: RoomView, orientation: number): RoomEdge[] {
  const [x, y] = centreOf(room);
  return board.markers.flatMap(({ kind, at, side }) =>
    side && inRoom(room, at)
      ? {
          kind,
          at: turned([at[0] - x, at[1] - y], -orientation),
          side: SIDES.indexOf(turnedSide(side, -orientation)),
        }
      : [],
  );
}

/** Changed squares, auras and markers, over the drawings. */
function Changes({ board, within }: { board: ElevationView; within: Within }): VNode {
  return (
    <g>
      {board.changed
        ?.filter(({ at }) => within(at))
        .map(({ at, terrain, mist }) => (
          <g key={at.join()} transform={onto(at)}>
            <Tile class="grout" size={100} />
            <Flagstone grain={at[0] * 5 + at[1]} />
            <SquareArt id={terrain} />
            {mist && <SquareArt id="mist" />}
          </g>
        ))}
      {board.auras?.map(({ kind, squares }, index) => (
        <g key={index} class={`aura ${kind}`}>
          {squares.filter(within).map((at) => (
            <Tile key={at.join()} size={100} transform={onto(at)} />
          ))}
        </g>
      ))}
      {board.markers
        .filter(({ at, side }) => !side && within(at))
        .map((marker, index) => (
          <g key={`marker${index}`} transform={onto(marker.at)}>
            <MarkerArt marker={marker} board={board} />
          </g>
        ))}
    </g>
  );
}

function Spinning(props: {
  room: RoomView;
  direction: string;
  children: ComponentChildren;
}): VNode {
  const [x, y] = centreOf(props.room);
  return (
    <g transform={onto([x, y])}>
      <g class={`spin ${props.direction}`}>
        <Tile class="spin-halo" size={508} rx="6" />
        <g transform={onto([-x, -y])}>{props.children}</g>
      </g>
    </g>
  );
}

/** How far a room slides to the place of another, in CSS. */
const way = ({ at: from }: RoomView, { at: to }: RoomView): string =>
  `${(to[0] - from[0]) * UNIT}px ${(to[1] - from[1]) * UNIT}px`;
