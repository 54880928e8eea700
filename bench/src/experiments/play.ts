// Every contender under the same load.

import type { Played } from "../contender.ts";
import {
  count,
  cpuPerAction,
  type Figures,
  latencies,
  type Plan,
  type Setting,
  type Trial,
} from "../experiment.ts";
import { BOARDGAME_IN_MEMORY } from "../peers/contenders.ts";

const TABLES = 100;

export function throughput(setting: Setting): Plan {
  return {
    title: `Throughput and CPU an action: ${count(setting.sized(TABLES))} tables in a closed loop`,
    key: "Actions/s",
    trials: trials(setting, 0, (played) => ({
      "Actions/s": played.actionsPerSecond,
      ...cpuPerAction(played),
    })),
  };
}

export function latency(setting: Setting): Plan {
  return {
    title: `Latency: ${count(setting.sized(TABLES))} tables, each with an action a second`,
    key: "p50, ms",
    trials: trials(setting, 1000, latencies),
  };
}

function trials(setting: Setting, paceMs: number, figures: (played: Played) => Figures): Trial[] {
  const { contenders, seconds, sized } = setting;
  const load = { tables: sized(TABLES), paceMs, seconds, warmupSeconds: seconds / 2 };
  return contenders.map((contender) => ({
    label: contender.title,
    against: BOARDGAME_IN_MEMORY.title,
    run: () => contender.serve((server) => server.play(load)).then(figures),
  }));
}
