// A small database of real games, from which archives are grown.

import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "../databases.ts";
import { call } from "../http.ts";
import type { Twister } from "../twister/contenders.ts";
import { NO_HURRY, TwisterServer } from "../twister/server.ts";

/** The length of a list's page. */
export const PAGE = 50;
const [TABLES, ACTIONS] = [8, 5000];

export interface Seed {
  database: Database;
  /** An account that hosts a lobby, with a page of open tables inside it and another outside. */
  organiser: { id: string; token: string };
  lobby: string;
}

export async function seed(twister: Twister): Promise<Seed> {
  const database = await twister.newDatabase();
  return TwisterServer.on(twister.binary, database, async (server) => {
    await server.bench({ tables: TABLES, actions: ACTIONS, seconds: NO_HURRY });
    const unpacked = `SELECT id FROM tables
      WHERE status = 'finished' AND id NOT IN (SELECT table_id FROM records)`;
    while ((await database.query(unpacked)).length > 0) await sleep(200);

    const api = `${server.url}/api/v1`;
    const { account, token } = await call<{ account: { id: string }; token: string }>(
      `${api}/accounts`,
      { body: { name: "Organiser", password: crypto.randomUUID() } },
    );
    const lobby = await call<{ id: string }>(`${api}/lobbies`, { token, body: { name: "Club" } });
    for (let opened = 0; opened < PAGE; opened++) {
      await call(`${api}/tables`, { token, body: {} });
      await call(`${api}/lobbies/${lobby.id}/tables`, { token, body: {} });
    }
    return { database, organiser: { id: account.id, token }, lobby: lobby.id };
  });
}

/** The bytes that are kept of each finished game: its record, its deal and its sheet. */
export async function storedBytes({ database }: Seed): Promise<number[]> {
  const games = await database.query<{ bytes: number }>(
    `SELECT length(steps) + length(deal) + length(sheet) AS bytes
     FROM records JOIN deals USING (table_id) JOIN tables ON id = table_id`,
  );
  return games.map(({ bytes }) => bytes);
}
