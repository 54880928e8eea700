// The load on a peer. `twister bench` does the same for Twister.

import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "simple-statistics";
import type { Load, Played } from "../contender.ts";
import { type Cast, meter } from "../proc.ts";
import { seatToMove } from "./game.ts";
import type { OpenMatch, Seat } from "./match.ts";

const OPENINGS_AT_ONCE = 8;
const OPENING_ATTEMPTS = 3;
const OPENING_MS = 5000;

/** A match with one move under way at a time. */
class Table {
  seats: Seat[] = [];
  #moves = 0;
  #received?: () => void;

  hear(seat: number, moves: number): void {
    if (seat !== seatToMove(moves)) return;
    this.#moves = moves;
    this.#received?.();
  }

  /** Resolves when the opponent has received the move. */
  move(): Promise<void> {
    return new Promise((resolve) => {
      this.#received = resolve;
      this.seats[seatToMove(this.#moves)]!.move(this.#moves);
    });
  }
}

export class Generator {
  readonly #tables: Table[] = [];

  constructor(
    private readonly url: string,
    private readonly openMatch: OpenMatch,
  ) {}

  async open(count: number): Promise<Table[]> {
    const tables = Array.from({ length: count }, () => new Table());
    this.#tables.push(...tables);
    const waiting = tables.values();
    const work = async (): Promise<void> => {
      for (const table of waiting) {
        table.seats = await this.#seat(table);
      }
    };
    await Promise.all(Array.from({ length: OPENINGS_AT_ONCE }, work));
    return tables;
  }

  /** boardgame.io on Postgres now and then never finishes seating a player. */
  async #seat(table: Table): Promise<Seat[]> {
    for (let attempt = 0; attempt < OPENING_ATTEMPTS; attempt++) {
      const opening = this.openMatch(this.url, (seat, moves) => table.hear(seat, moves));
      const seats = await Promise.race([opening, sleep(OPENING_MS, null, { ref: false })]);
      if (seats) return seats;
    }
    throw new Error(`a match did not open in ${OPENING_ATTEMPTS} attempts`);
  }

  async play(load: Load, cast: Cast): Promise<Played> {
    const tables = await this.open(load.tables);
    // The warm-up is a closed loop whatever the pace, to give V8 enough calls to optimise.
    const warmup = drive(tables, 0);
    await sleep(1000 * load.warmupSeconds);
    const run = load.paceMs ? await warmup.stop().then(() => drive(tables, load.paceMs)) : warmup;
    await sleep(load.paceMs);

    const [before, used] = [run.latencies.length, meter(cast)];
    await sleep(1000 * load.seconds);
    const [usage, latencies] = [used(), run.latencies.slice(before)];
    await run.stop();
    if (latencies.length === 0) throw new Error("no move was answered in the measured window");
    return {
      actions: latencies.length,
      actionsPerSecond: latencies.length / usage.seconds,
      p50Ms: quantile(latencies, 0.5),
      p99Ms: quantile(latencies, 0.99),
      usage,
    };
  }

  checkSockets(): void {
    if (!this.#tables.every(({ seats }) => seats.every((seat) => seat.isConnected()))) {
      throw new Error("the server has dropped sockets");
    }
  }

  close(): void {
    for (const { seats } of this.#tables) seats.forEach((seat) => seat.close());
  }
}

function drive(tables: Table[], paceMs: number): { latencies: number[]; stop(): Promise<void> } {
  const latencies: number[] = [];
  let stopped = false;
  const playing = tables.map(async (table) => {
    // The first pause spreads the tables over one period.
    await sleep(paceMs * Math.random());
    while (!stopped) {
      const sent = performance.now();
      await table.move();
      latencies.push(performance.now() - sent);
      if (paceMs) await sleep(paceMs * (0.5 + Math.random()));
    }
  });
  return {
    latencies,
    async stop() {
      stopped = true;
      const late = sleep(20_000, "late", { ref: false });
      if ((await Promise.race([Promise.all(playing), late])) === "late") {
        throw new Error("a move was never answered");
      }
    },
  };
}
