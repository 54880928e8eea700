// What the generator needs of a peer's protocol.

export interface Seat {
  /** Makes the move that follows the first `moves`. */
  move(moves: number): void;
  isConnected(): boolean;
  close(): void;
}

/** Called when `seat` learns that the match has had `moves` moves. */
export type Hear = (seat: number, moves: number) => void;

/** Creates a match, and connects a socket for each of its two seats. */
export type OpenMatch = (url: string, hear: Hear) => Promise<Seat[]>;
