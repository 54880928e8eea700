// What the figures were measured on.

import { statfsSync } from "node:fs";
import { availableParallelism, cpus, release, totalmem } from "node:os";
import { newPostgres, provided } from "./databases.ts";

/** TMPFS_MAGIC in statfs(2). */
const TMPFS = 0x01021994;

export async function describeMachine(): Promise<string> {
  if (statfsSync(provided("FOLDER")).type === TMPFS) {
    throw new Error(
      "the temporary folder is in memory, where fsync is free: set TMPDIR to one on a disk, such as /var/tmp",
    );
  }
  const database = await newPostgres();
  const [postgres] = await database.query<{ server_version: string }>("SHOW server_version");
  await database.drop();
  return [
    `${availableParallelism()} cores of ${cpus()[0]?.model}`,
    `${Math.round(totalmem() / 2 ** 30)} GiB`,
    `Linux ${release()}`,
    `Node.js ${process.versions.node}`,
    `Postgres ${postgres?.server_version.split(" ")[0]}`,
  ].join(", ");
}
