// boardgame.io as it comes, with bgio-postgres for its store if DATABASE_URL is set.

import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { Game } from "boardgame.io";
import type * as Boardgame from "boardgame.io/dist/types/packages/server.js";
import { deal, GAME, march, type State } from "../game.ts";

// An ES module cannot import it, since it is a folder.
const { Server } = createRequire(import.meta.url)("boardgame.io/server") as typeof Boardgame;

const game: Game<State> = {
  name: GAME,
  setup: deal,
  moves: { march: ({ G }, distance: number) => march(G, distance) },
  turn: { minMoves: 1, maxMoves: 1 },
  playerView({ G, playerID }) {
    const hands = G.hands.map((hand, owner) => (playerID === `${owner}` ? hand : {}));
    return { ...G, hands };
  },
};

const url = process.env.DATABASE_URL;
const db = url
  ? new (await import("bgio-postgres")).PostgresStore(url, { logging: false })
  : undefined;

// There is no setting for the host, but Node's `listen` gets the port as it is and accepts both.
const loopback = { host: "127.0.0.1", port: 0 } as unknown as number;
const { appServer } = await Server({ games: [game], origins: [], db }).run({ port: loopback });
console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
