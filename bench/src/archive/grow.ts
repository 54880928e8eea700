// Grows an archive by copying the rows of a few real games.

import type { Database } from "../databases.ts";
import type { Seed } from "./seed.ts";

const GAMES_PER_ACCOUNT = 5;

/** An archive, and the ids by which it is asked for things. */
export interface Archive {
  database: Database;
  /** A player of a tenth of the games. */
  veteran: string;
  /** A table in the middle of the lists. */
  middleTable: string;
  /** A game in the middle of the veteran's profile. */
  middleGame: string;
}

/**
 * Of each ten copies, one is the veteran's, one the organiser's, one in the lobby and one private.
 * Lists take their cursor and their players from a table's sheet, which SQL cannot edit. So the
 * veteran's all copy one game that the veteran played, and all are dated on both sides of that game.
 */
export async function grow(seed: Seed, games: number): Promise<Archive> {
  const database = await seed.database.copy();
  const { uuid } = database;
  const accounts = Math.ceil(games / GAMES_PER_ACCOUNT) + 1;
  const originals = await database.query<{ id: string; host: string; created_at: number }>(
    "SELECT id, host, created_at FROM tables JOIN records ON table_id = id ORDER BY id",
  );
  const [middle] = originals;
  if (!middle) throw new Error("twister bench finished no game");

  const numbers = (length: number): string =>
    `WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < ${length})`;
  const run = async (...statements: string[]): Promise<void> => {
    for (const statement of statements) await database.query(statement);
  };
  /** Adds to `table` the rows `original` of `source`, with new values in some columns. */
  const copy = async (
    table: string,
    source: string,
    changes: Record<string, string>,
  ): Promise<void> => {
    const columns = await database.columns(table);
    const values = columns.map((column) => changes[column] ?? `original.${column}`);
    await run(`INSERT INTO ${table} (${columns.join()}) SELECT ${values.join()} FROM ${source}`);
  };

  await run(
    "CREATE TABLE people (n INTEGER PRIMARY KEY, id TEXT)",
    `${numbers(accounts)} INSERT INTO people SELECT n, ${uuid} FROM numbers`,
    `CREATE TABLE originals AS
     SELECT row_number() OVER (ORDER BY table_id) - 1 AS n, table_id AS id FROM records`,
    `CREATE TABLE copies AS ${numbers(games)}
     SELECT ${uuid} AS id, numbers.n % 10 AS share, originals.id AS original_id,
       ${middle.created_at} + 1000 * (numbers.n - ${Math.floor(games / 2)}) AS at,
       CASE numbers.n % 10 WHEN 0 THEN '${middle.host}' WHEN 1 THEN '${seed.organiser.id}'
         ELSE host.id END AS host,
       guest.id AS guest
     FROM numbers
     JOIN originals ON originals.n =
       CASE numbers.n % 10 WHEN 0 THEN 0 ELSE numbers.n % ${originals.length} END
     JOIN people AS host ON host.n = numbers.n % ${accounts}
     JOIN people AS guest ON guest.n = (numbers.n + 1) % ${accounts}
     ORDER BY numbers.n`,
  );

  await copy(
    "accounts",
    `people JOIN accounts AS original ON original.id = '${seed.organiser.id}'`,
    {
      id: "people.id",
      name: "'Player' || people.n",
      name_key: "'player' || people.n",
    },
  );
  await copy("tables", "copies JOIN tables AS original ON original.id = original_id ORDER BY at", {
    id: "copies.id",
    host: "copies.host",
    created_at: "at",
    lobby: `CASE share WHEN 2 THEN '${seed.lobby}' END`,
    private: "CASE WHEN share IN (2, 3) THEN 1 ELSE 0 END",
  });
  await copy("deals", "copies JOIN deals AS original ON table_id = original_id", {
    table_id: "copies.id",
  });
  for (const player of ["copies.host", "copies.guest"]) {
    const one = (table: string): string => `copies JOIN ${table} AS original
      ON table_id = '${middle.id}' AND account_id = '${middle.host}' ORDER BY at`;
    const seat = { table_id: "copies.id", account_id: player };
    await copy("members", one("members"), { ...seat, created_at: "at" });
    await copy("past_games", one("past_games"), {
      ...seat,
      id: uuid,
      ended_at: "at",
      listed: "CASE WHEN share IN (2, 3) THEN 0 ELSE 1 END",
    });
  }
  await run(
    `INSERT INTO ratings (account_id, ladder, kind, mean, deviation, games)
     SELECT id, 'duel', 'person', 1000 + n * 7919 % 1000, 80, ${2 * GAMES_PER_ACCOUNT} FROM people`,
    ...["people", "originals", "copies"].map((table) => `DROP TABLE ${table}`),
  );
  await database.settle();

  const [game] = await database.query<{ id: string }>(
    `SELECT id FROM past_games WHERE table_id = '${middle.id}' AND account_id = '${middle.host}'`,
  );
  return { database, veteran: middle.host, middleTable: middle.id, middleGame: game!.id };
}
