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

const GROWTH = "RSS a duel, KiB";
const ACTIONS = 150;
/** The server pings each socket once in this time, so the window holds one ping for each. */
const PING_SECONDS = 20;

export function idleMemory({ contenders, twisters, seconds, sized }: Setting): Plan {
  const against = BOARDGAME_IN_MEMORY.title;
  const [fresh, played] = [sized(2000), sized(500)];

  async function growth(
    server: Server,
    tables: number,
    hold: (observe: () => Promise<number>) => Promise<number>,
  ): Promise<Figures> {
    const residentAfter = (ms: number): Promise<number> =>
      sleep(ms).then(() => residentKiB(server.cast.server));
    await server.prime();
    const before = await residentAfter(500);
    const after = await hold(() => residentAfter((1000 * seconds) / 2));
    return { [GROWTH]: (after - before) / tables, "RSS before, MiB": before / 1024 };
  }

  return {
    title: `Memory: ${count(fresh)} idle duels with two sockets each`,
    key: GROWTH,
    trials: [
      ...contenders.map((contender) => ({
        label: contender.title,
        against,
        run: () =>
          contender.serve((server) =>
            growth(server, fresh, (observe) => server.hold(fresh, observe)),
          ),
      })),
      ...twisters.map((twister) => ({
        label: `${twister.title}, ${count(played)} duels after ${ACTIONS} actions`,
        against,
        run: () =>
          twister.serve((server) =>
            growth(server, played, (observe) => server.hold(played, observe, ACTIONS)),
          ),
      })),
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
