// Twister on each of its databases.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Contender } from "../contender.ts";
import { type Database, newPostgres, newSqlite } from "../databases.ts";
import { TwisterServer } from "./server.ts";

export const TWISTERS = [
  { name: "twister-postgres", title: "Twister on Postgres", newDatabase: newPostgres },
  { name: "twister-sqlite", title: "Twister on SQLite", newDatabase: newSqlite },
];

export interface Twister extends Contender<TwisterServer> {
  binary: string;
  newDatabase(): Promise<Database>;
}

/** The contenders with these names. Without a `binary`, it builds one if it has to. */
export function twisters(names: string[], binary?: string): Twister[] {
  return TWISTERS.filter(({ name }) => names.includes(name)).map((kind) => {
    const program = (binary ??= build());
    return {
      ...kind,
      binary: program,
      async serve(use) {
        const database = await kind.newDatabase();
        const result = await TwisterServer.on(program, database, use);
        await database.drop();
        return result;
      },
    };
  });
}

function build(): string {
  const cwd = fileURLToPath(new URL("../../..", import.meta.url));
  const cargo = (...args: string[]): string =>
    execFileSync("cargo", args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  cargo("build", "--release", "--locked", "--bin", "twister");
  const metadata = cargo("metadata", "--no-deps", "--format-version=1");
  const { target_directory } = JSON.parse(metadata) as { target_directory: string };
  return join(target_directory, "release", "twister");
}
