// The servers that Twister is compared with.

import { fileURLToPath } from "node:url";
import { Child, listening } from "../children.ts";
import { type Contender, PRIMING_TABLES, type Server } from "../contender.ts";
import { type Database, newPostgres } from "../databases.ts";
import { openBoardgameMatch } from "./boardgame/client.ts";
import { openColyseusMatch } from "./colyseus/client.ts";
import { Generator } from "./generator.ts";
import type { OpenMatch } from "./match.ts";

/** The one that ratios are taken against. */
export const BOARDGAME_IN_MEMORY: Contender = {
  name: "boardgame-memory",
  title: "boardgame.io in memory",
  serve: serving("boardgame", openBoardgameMatch),
};

export const PEERS: Contender[] = [
  BOARDGAME_IN_MEMORY,
  {
    name: "boardgame-postgres",
    title: "boardgame.io on Postgres",
    serve: serving("boardgame", openBoardgameMatch, newPostgres),
  },
  { name: "colyseus", title: "Colyseus in memory", serve: serving("colyseus", openColyseusMatch) },
];

function serving(
  folder: string,
  openMatch: OpenMatch,
  newDatabase?: () => Promise<Database>,
): Contender["serve"] {
  return async (use) => {
    const database = await newDatabase?.();
    const script = fileURLToPath(new URL(`${folder}/server.js`, import.meta.url));
    const env = { NODE_ENV: "production", DATABASE_URL: database?.url };
    const { child, url } = await listening(new Child(process.execPath, [script], env));
    const generator = new Generator(url, openMatch);
    const cast = { server: child.pid, postmaster: database?.postmaster };
    const server: Server = {
      cast,
      prime: async () => void (await generator.open(PRIMING_TABLES)),
      play: (load) => generator.play(load, cast),
      hold: (tables, observe) => generator.open(tables).then(observe),
    };

    const result = await child.outlives(use(server));
    generator.checkSockets();
    await child.kill();
    generator.close();
    await database?.drop();
    return result;
  };
}
