// Whether an action costs more with more tables, later in a game, or before a crowd.

import { mean } from "simple-statistics";
import {
  count,
  cpuPerAction,
  type Figures,
  latencies,
  onPostgres,
  type Plan,
  type Setting,
  TOTAL_CPU,
  type Trial,
} from "../experiment.ts";
import { NO_HURRY, SETUP_ACTIONS, type TwisterServer } from "../twister/server.ts";

/** The same actions of each game. CPU time comes in ticks of 10 ms, so a short one is repeated. */
interface Stretch {
  tables: number;
  skip: number;
  actions: number;
  repeats: number;
  steady?: true;
}

export function scaleTables(setting: Setting): Plan {
  const [skip, actions] = [SETUP_ACTIONS, 60];
  const at = (tables: number, repeats: number): Variant => ({
    label: `${count(tables)} tables`,
    measure: (server) => cost(server, { tables, skip, actions, repeats }),
  });
  return {
    title: `CPU an action by number of tables: actions ${skip + 1} to ${skip + actions}, on Postgres`,
    key: TOTAL_CPU,
    trials: againstFirst(setting, [at(setting.sized(100), 3), at(setting.sized(1000), 1)]),
  };
}

export function scaleDepth(setting: Setting): Plan {
  const tables = setting.sized(100);
  const around = (middle: number, actions: number, repeats: number, steady: boolean): Variant => {
    const skip = middle - actions / 2;
    const play = steady ? "Steady" : "Random";
    return {
      label: `${play} play, actions ${count(skip + 1)} to ${count(skip + actions)}`,
      measure: (server) =>
        cost(server, { tables, skip, actions, repeats, ...(steady && { steady }) }),
    };
  };
  // Random play opens the board, which adds options. Steady play changes nothing but the length.
  const variants = [true, false].flatMap((steady) => [
    ...(steady ? [around(10, 20, 5, steady)] : []),
    around(100, 50, 2, steady),
    around(1000, 100, 1, steady),
  ]);
  return {
    title: `CPU an action by length of game: ${count(tables)} tables, on Postgres`,
    key: TOTAL_CPU,
    trials: againstFirst(setting, variants),
  };
}

export function scaleSpectators(setting: Setting): Plan {
  const flags = { tables: 1, "pace-ms": 100, skip: SETUP_ACTIONS, seconds: setting.seconds };
  const before = (spectators: number): Variant => ({
    label: `${count(spectators)} spectators`,
    measure: (server) => server.bench({ ...flags, spectators }).then(latencies),
  });
  return {
    title: "The players' latency by number of spectators: one table, on Postgres",
    key: "p50, ms",
    trials: againstFirst(setting, [before(0), before(setting.sized(1000))]),
  };
}

interface Variant {
  label: string;
  measure: (server: TwisterServer) => Promise<Figures>;
}

function againstFirst(setting: Setting, variants: Variant[]): Trial[] {
  return onPostgres(setting).flatMap((twister) =>
    variants.map(({ label, measure }) => ({
      label,
      against: variants[0]?.label,
      run: () => twister.serve((server) => server.prime().then(() => measure(server))),
    })),
  );
}

async function cost(server: TwisterServer, { repeats, ...flags }: Stretch): Promise<Figures> {
  const runs: Figures[] = [];
  while (runs.length < repeats) {
    runs.push(cpuPerAction(await server.bench({ ...flags, seconds: NO_HURRY })));
  }
  const average = (figure: string): [string, number] => [
    figure,
    mean(runs.map((run) => run[figure]!)),
  ];
  return Object.fromEntries(Object.keys(runs[0]!).map(average));
}
