// Fresh databases: on the Postgres cluster that scripts/compare has started, and in SQLite files.

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";

export interface Database {
  url: string;
  /** The parent of the processes that work for it, if it has any. */
  postmaster?: number;
  /** An SQL expression for a random UUID as text. */
  uuid: string;
  /** The rows of one statement. */
  query<Row>(sql: string): Promise<Row[]>;
  columns(table: string): Promise<string[]>;
  /** Does at once the upkeep that would follow by itself after many writes. */
  settle(): Promise<void>;
  /** No server may be using it. */
  copy(): Promise<Database>;
  drop(): Promise<void>;
}

let made = 0;

/** What scripts/compare passes on. */
export function provided(name: "POSTGRES" | "POSTMASTER" | "FOLDER"): string {
  const value = process.env[`COMPARE_${name}`];
  if (!value) throw new Error("start the harness with scripts/compare");
  return value;
}

export async function newPostgres(template = "template1"): Promise<Database> {
  const [cluster, name] = [provided("POSTGRES"), `run_${++made}`];
  await askPostgres(cluster, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  const url = new URL(name, cluster).href;
  return {
    url,
    postmaster: Number(provided("POSTMASTER")),
    uuid: "gen_random_uuid()::text",
    query: (sql) => askPostgres(url, sql),
    columns: (table) =>
      askPostgres<Named>(
        url,
        `SELECT column_name AS name FROM information_schema.columns
         WHERE table_schema = 'public' AND table_name = '${table}'`,
      ).then(names),
    async settle() {
      await askPostgres(url, "VACUUM ANALYZE");
      await askPostgres(url, "CHECKPOINT");
    },
    copy: () => newPostgres(name),
    drop: async () => void (await askPostgres(cluster, `DROP DATABASE ${name} WITH (FORCE)`)),
  };
}

export async function newSqlite(original?: Database): Promise<Database> {
  const file = join(provided("FOLDER"), `run_${++made}.db`);
  await original?.query(`VACUUM INTO '${file.replaceAll("'", "''")}'`);
  const hex = (bytes: number): string => `lower(hex(randomblob(${bytes})))`;
  const database: Database = {
    url: `sqlite:${file}`,
    uuid: [4, 2, 2, 2, 6].map(hex).join(" || '-' || "),
    query: (sql) => Promise.resolve(askSqlite(file, sql)),
    columns: (table) => database.query<Named>(`PRAGMA table_info(${table})`).then(names),
    // Nothing gathers statistics for a server on SQLite, so its plans must be good without.
    settle: () => Promise.resolve(),
    copy: () => newSqlite(database),
    drop() {
      for (const suffix of ["", "-wal", "-shm"]) rmSync(file + suffix, { force: true });
      return Promise.resolve();
    },
  };
  return database;
}

interface Named {
  name: string;
}

function names(rows: Named[]): string[] {
  return rows.map(({ name }) => name);
}

async function askPostgres<Row>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url);
  client.setTypeParser(pg.types.builtins.INT8, Number);
  await client.connect();
  try {
    return (await client.query(sql)).rows as Row[];
  } finally {
    await client.end();
  }
}

function askSqlite<Row>(file: string, sql: string): Row[] {
  const setup = ["-init", "/dev/null", "-cmd", ".timeout 5000"];
  const rows = execFileSync("sqlite3", [...setup, "-json", file, sql], { encoding: "utf8" });
  return JSON.parse(rows || "[]") as Row[];
}
