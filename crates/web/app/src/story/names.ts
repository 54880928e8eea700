import { colourOf, type Owner } from "../art/seats";
import { onBoard } from "../board/geometry";
import { nameOf } from "../wire/catalog";
import type { Drawing, Event, Player, RoomId, Seat, TokenId, View } from "../wire/types";

/** A token that has been seen face up. */
export interface Known {
  id: TokenId;
  piece: string;
  owner: Owner;
  wounded?: boolean;
}

/** What the things of one game are called. */
export class Names {
  private readonly tokens: Map<TokenId, Known>;

  constructor(
    private readonly view: View,
    readonly drawings: Drawing[],
    readonly players: (Player | null)[],
    /** A marker that fought is in no view once it is lifted, but the log still names it. */
    past: Event[],
  ) {
    const seen = view.elevations.flatMap((board): Known[] => [
      ...board.gone,
      ...(board.reveal?.tokens ?? []),
      ...onBoard(board),
    ]);
    const laid = past.flatMap((event) => (event.type === "marker_laid" && event.marker.body) || []);
    this.tokens = new Map([...laid, ...seen].map((token) => [token.id, token]));
  }

  /** The player's name. Namesakes, such as two copies of a bot, are told apart by colour. */
  seat(seat: Owner): string {
    const name = this.players[seat ?? -1]?.name;
    const namesakes = this.players.filter((player) => player?.name === name);
    if (name === undefined) return colourOf(seat);
    return namesakes.length > 1 ? `${name} (${colourOf(seat).toLowerCase()})` : name;
  }

  known(id: TokenId): Known | undefined {
    return this.tokens.get(id);
  }

  /** "Thief". */
  piece(id: TokenId): string {
    return nameOf(this.known(id)?.piece ?? "token");
  }

  /** "the blue Thief", or "your Thief" when it belongs to `reader`. */
  token(id: TokenId, reader?: Seat): string {
    const token = this.known(id);
    if (!token) return "a token";
    return `${token.owner === reader ? "your" : `the ${colourOf(token.owner).toLowerCase()}`} ${this.piece(id)}`;
  }

  /** A room's title or, while it is face down, the number on its back. */
  room(id: RoomId): string {
    const room = this.view.elevations.flatMap(({ rooms }) => rooms).find((room) => room.id === id);
    return this.drawings.find(({ id }) => id === room?.face?.drawing)?.name ?? `room ${id + 1}`;
  }
}
