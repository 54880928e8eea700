// What tables cost while nobody acts.

import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "../contender.ts";
import {
  count,
  disturbance,
  type Figures,
  onPostgres,
  type Plan,
  type Setting,
} from "../experiment.ts";
import { BOARDGAME_IN_MEMORY } from "../peers/contenders.ts";
import { meter, residentKiB } from "../proc.ts";
import type { TwisterServer } from "../twister/server.ts";

const GROWTH = "RSS a duel, KiB";
const BATCHES = [
  { tables: 500, actions: 150 },
  { tables: 100, actions: 2000 },
];
/** The server pings each socket once in this time, so the window holds one ping for each. */
const PING_SECONDS = 20;

export function idleMemory({ contenders, twisters, seconds, sized }: Setting): Plan {
  const against = BOARDGAME_IN_MEMORY.title;
  const fresh = sized(2000);
  const settled = (server: Server, ms = (1000 * seconds) / 2): Promise<number> =>
    sleep(ms).then(() => residentKiB(server.cast.server));

  async function baseline(server: Server): Promise<number> {
    await server.prime();
    return settled(server, 500);
  }

  async function opened(server: Server): Promise<Figures> {
    const before = await baseline(server);
    const after = await server.hold(fresh, () => settled(server));
    return { [GROWTH]: (after - before) / fresh, "RSS before, MiB": before / 1024 };
  }

  /** A burst of play needs memory that the allocator keeps, so a second batch shows what duels hold. */
  async function played(server: TwisterServer, tables: number, actions: number): Promise<Figures> {
    const hold = <T>(observe: () => Promise<T>): Promise<T> =>
      server.hold(tables, observe, actions);
    const before = await baseline(server);
    return hold(async () => {
      const first = await settled(server);
      const second = await hold(() => settled(server));
      return {
        [GROWTH]: (second - first) / tables,
        "RSS before, MiB": before / 1024,
        "The first batch, KiB": (first - before) / tables,
      };
    });
  }

  return {
    title: `Memory: ${count(fresh)} idle duels with two sockets each`,
    key: GROWTH,
    trials: [
      ...contenders.map((contender) => ({
        label: contender.title,
        against,
        run: () => contender.serve(opened),
      })),
      ...twisters.flatMap((twister) =>
        BATCHES.map(({ tables, actions }) => ({
          label: `${twister.title}, ${count(sized(tables))} duels after ${count(actions)} actions`,
          against,
          run: () => twister.serve((server) => played(server, sized(tables), actions)),
        })),
      ),
    ],
  };
}

export function idleCpu(setting: Setting): Plan {
  const tables = setting.sized(8000);

  async function observe({ cast }: Server): Promise<Figures> {
    // The last tables to open are still being written.
    await sleep(1000);
    const used = meter(cast);
    await sleep(1000 * PING_SECONDS);
    const usage = used();
    const percent = (seconds: number): number => (100 * seconds) / usage.seconds;
    return {
      "Server, % of a core": percent(usage.server),
      "Postgres, % of a core": percent(usage.postgres),
      "Both, % of a core": percent(usage.server + usage.postgres),
      ...disturbance(usage),
    };
  }

  return {
    title: `CPU: ${count(tables)} idle duels with two sockets each, over ${PING_SECONDS} s`,
    trials: onPostgres(setting).map((twister) => ({
      label: twister.title,
      run: () => twister.serve((server) => server.hold(tables, () => observe(server))),
    })),
  };
}
