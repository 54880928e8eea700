// The peers' game: 3 KB of state, two seats that alternate, and next to no rules.

export const GAME = "skirmish";

const [UNITS, CARDS, WIDTH, FULL_HEALTH] = [48, 20, 32, 100];
const KINDS = ["lancer", "slinger", "guard", "herald"];

export interface Unit {
  id: number;
  owner: number;
  kind: string;
  x: number;
  y: number;
  hp: number;
}

/** Only its owner may see the cards. */
export interface Hand {
  cards: number[];
}

export interface State {
  moves: number;
  units: Unit[];
  hands: Hand[];
}

export function deal(): State {
  const count = (length: number): number[] => [...Array(length).keys()];
  return {
    moves: 0,
    units: count(UNITS).map((id) => ({
      id,
      owner: id & 1,
      kind: KINDS[id % KINDS.length]!,
      x: (5 * id) % WIDTH,
      y: (13 * id) % WIDTH,
      hp: FULL_HEALTH,
    })),
    hands: count(2).map((seat) => ({
      cards: count(CARDS).map((card) => 1000 * (seat + 1) + card),
    })),
  };
}

export function seatToMove(moves: number): number {
  return moves % 2;
}

/** A move alters three numbers that both seats see, and one card. */
export function march(state: State, distance: number): void {
  const { moves, units, hands } = state;
  const unit = units[moves % UNITS]!;
  unit.x = (unit.x + distance) % WIDTH;
  unit.hp = unit.hp - 1 || FULL_HEALTH;
  hands[seatToMove(moves)]!.cards[moves % CARDS] = 3000 + (moves % 6000);
  state.moves = moves + 1;
}

/** A peer that kept no secrets would be doing less work than it is credited with. */
export function checkSecrecy(hands: Partial<Hand>[], seat: number): void {
  if (!hands.every((hand, owner) => Boolean(hand.cards?.length) === (owner === seat))) {
    throw new Error("a seat should see its own hand and no other");
  }
}
