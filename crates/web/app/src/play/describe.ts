import { ART } from "../art/table";
import { levelOf, onBoard, squareName, step, turnedSide } from "../board/geometry";
import type { Overlay, Spot } from "../board/overlay";
import { t } from "../language/messages";
import { nameOf, powerOf } from "../wire/catalog";
import type { Command, Direction, RoomId, Square } from "../wire/types";
import { actorOf, type Asking } from "./asking";

/** What it takes to put a command into words. */
export type Context = Pick<Asking, "names" | "seat" | "board" | "quarters">;

/** What a command does, whatever it is aimed at. */
interface Deed {
  name: string;
  icon: string;
  text?: string;
  cost?: number;
}

export function deedOf(command: Command, { names }: Context): Deed {
  switch (command.type) {
    case "use": {
      const power = powerOf(command.power);
      const source = names.known(command.object ?? command.by)?.piece;
      return { ...power, icon: [power.id, source].find((id) => id && ART[id]?.icon) ?? "ui-power" };
    }
    case "reveal":
    case "jump":
    case "rotate": {
      const icon = `ui-${command.type === "rotate" ? command.direction : command.type}`;
      return { name: t(`deed-${command.type}`), icon, text: t(`deed-${command.type}-text`) };
    }
    case "attack":
    case "move":
      return { name: t(`deed-${command.type}`), icon: `ui-${command.type}` };
    case "join":
      return { name: t(`deed-join-${command.side}`), icon: "ui-attack" };
    case "end_turn":
      return { name: t("end-turn"), icon: "ui-power" };
    default:
      return { name: command.type, icon: "ui-power" };
  }
}

/** Whether a room lies on the other elevation. */
export const isAway = (room: RoomId, { board }: Context): boolean =>
  !board.rooms.some(({ id }) => id === room);

/** One part of what a command is aimed at. */
export interface Aim {
  field: string;
  label: string;
  spot?: Spot;
}

/** The order in which the parts are asked for. Fields of later rules come last. */
const ORDER = ["object", "target", "token", "room", "at", "path", "side", "direction", "number"];

const NUMBERS: Record<string, ((number: number) => string) | undefined> = {
  "set-level": (level) => t(`level-${levelOf(level)}`),
  orient: (turns) => t("aim-quarter-turns", { turns }),
  paralyse: (card) => t("aim-discard", { card }),
  "link-gears": (sense) => (sense > 0 ? t("aim-clockwise") : t("aim-anticlockwise")),
};

/** The parts of a command's aim. They are read by field name, so a new command needs no code. */
export function aimsOf(command: Command, asking: Context): Aim[] {
  const fields: Record<string, unknown> = { ...command };
  const rank = (field: string): number =>
    ORDER.includes(field) ? ORDER.indexOf(field) : ORDER.length;
  const named = ["type", "by", "power", ...(fields.at || command.type === "join" ? ["side"] : [])];
  return Object.keys(fields)
    .filter((field) => fields[field] != null && !named.includes(field))
    .toSorted((a, b) => rank(a) - rank(b))
    .map((field) => ({ field, ...aimAt(field, fields, asking) }));
}

function aimAt(
  field: string,
  fields: Record<string, unknown>,
  { names, seat, board, quarters }: Context,
): Omit<Aim, "field"> {
  const value = fields[field];
  const asSeen = (side: Direction): Direction => turnedSide(side, quarters);
  switch (field) {
    case "object":
    case "target":
    case "token": {
      const token = onBoard(board).find(({ id }) => id === value);
      const twins = onBoard(board).filter(
        ({ piece, owner }) => piece === token?.piece && owner === token.owner,
      );
      const it = names.token(value as number, seat);
      const label =
        token && twins.length > 1 ? t("aim-token", { it, at: squareName(token.at) }) : it.text;
      return { label, spot: token && field !== "object" ? { token: token.id } : undefined };
    }
    case "room":
      return { label: names.room(value as number).text, spot: { room: value as number } };
    case "at": {
      const at = value as Square;
      // With a length, the side is the way that a strip runs, and its far end is asked for next.
      const side = fields.number == null ? (fields.side as Direction | undefined) : undefined;
      return {
        label: side ? t(`aim-edge-${asSeen(side)}`, { at: squareName(at) }) : squareName(at),
        spot: { at, side },
      };
    }
    case "path": {
      const path = value as Square[];
      const at = path.at(-1);
      const leg = (from: string, to: string): string =>
        fields.type === "jump" ? t("aim-jump", { over: from, to }) : t("aim-path", { from, to });
      return {
        label: path.map(squareName).reduce(leg),
        spot: at && { at },
      };
    }
    case "side":
      return { label: t(`aim-${asSeen(value as Direction)}`) };
    case "number":
      return numbered(value as number, fields);
    case "piece":
      return { label: nameOf(value as string) };
    default:
      return {
        label: typeof value === "string" ? nameOf(value) : JSON.stringify(value),
      };
  }
}

/** What the number of a power stands for. */
function numbered(
  number: number,
  { power, at, side }: Record<string, unknown>,
): Omit<Aim, "field"> {
  if (at && side) {
    const end = step(at as Square, side as Direction, number - 1);
    return {
      label: t("aim-strip", { squares: number, at: squareName(end) }),
      spot: { at: end },
    };
  }
  return { label: NUMBERS[power as string]?.(number) ?? String(number) };
}

/** A whole command on a button: "Attack the yellow Troll". */
export function labelOf(command: Command, asking: Context): string {
  const { names } = asking;
  if (command.type === "reveal") return t("label-reveal", { room: names.room(command.room) });
  if (command.type === "rotate") {
    const where = isAway(command.room, asking) ? "away" : "here";
    return t(`label-${command.direction}-${where}`, { room: names.room(command.room) });
  }
  const aims = aimsOf(command, asking)
    .filter(({ field }) => field !== "object")
    .map(({ label }) => label)
    .join(", ");
  if (command.type === "attack") return t("label-attack", { target: aims });
  const { name } = deedOf(command, asking);
  return aims ? t("label-aimed", { deed: name, aims }) : name;
}

/** A whole command as advice to a player. */
export function sentenceOf(command: Command, asking: Context): string {
  const { names, seat } = asking;
  switch (command.type) {
    case "action_card":
      return t("suggest-action-card", { card: command.card });
    case "combat_card":
      return t("suggest-combat-card", { card: command.card });
    case "pick":
      return t("suggest-pick", { piece: nameOf(command.piece) });
    case "pick_rooms":
      return t("suggest-pair", { pair: command.pair });
    case "line_up":
      return t("suggest-place", { piece: nameOf(command.piece), at: squareName(command.at) });
    case "put":
      return t("suggest-put", { it: names.token(command.token, seat), at: squareName(command.at) });
    case "hide":
      return t("suggest-hide", { piece: nameOf(command.piece), room: names.room(command.room) });
    case "pass":
      return t("suggest-pass");
    case "move": {
      const [it, end] = [names.token(command.by, seat), command.path.at(-1)];
      return end ? t("suggest-move", { it, at: squareName(end) }) : t("suggest-stay", { it });
    }
    default: {
      const [by, action] = [actorOf(command), labelOf(command, asking)];
      return by === undefined ? action : t("suggest-action", { it: names.token(by, seat), action });
    }
  }
}

/** What a move does besides going somewhere, in sentences. */
export function detailsOf(move: Command, { names, seat }: Context): string[] {
  if (move.type !== "move") return [];
  return [
    ...(move.with == null ? [] : [t("move-with", { piece: names.piece(move.with) })]),
    ...(move.card == null ? [] : [t("discard", { card: move.card })]),
    ...(move.exchanges ?? []).map(({ action, token }) =>
      t(`suggest-${action}`, { it: names.token(token, seat) }),
    ),
  ];
}

/** A command drawn on the board. A click on its target calls `pick`. */
export function overlayOf(command: Command, asking: Context, pick: () => void): Overlay {
  if (command.type === "rotate") return { spin: command, raised: [command.by] };
  const actor = onBoard(asking.board).find(({ id }) => id === actorOf(command));
  const path = actor && "path" in command ? [actor.at, ...command.path] : undefined;
  const end = path?.at(-1);
  const spot = end ? { at: end } : aimsOf(command, asking).findLast((aim) => aim.spot)?.spot;
  const tone = command.type === "attack" ? "danger" : end ? "confirm" : "aim";
  return {
    path,
    raised: actor && [actor.id],
    targets: spot ? [{ spot, label: t("suggest-target"), tone, pick }] : [],
    focus: actor?.at ?? (spot && "at" in spot ? spot.at : undefined),
  };
}
