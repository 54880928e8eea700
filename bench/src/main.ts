// Runs the chosen experiments. The report goes to standard output, and progress to standard error.

import { appendFileSync } from "node:fs";
import { constants } from "node:os";
import type { Plan, Setting } from "./experiment.ts";
import { describeMachine } from "./machine.ts";
import { EXPERIMENTS, type Options, readOptions } from "./options.ts";
import { PEERS } from "./peers/contenders.ts";
import { report, type Runs } from "./report.ts";
import { twisters } from "./twister/contenders.ts";

async function compare(options: Options): Promise<void> {
  // A file that cannot be written should show now, and not after the first run.
  if (options.json) appendFileSync(options.json, "");
  const machine = await describeMachine();
  const ours = twisters(options.contenders, options.twister);
  const setting: Setting = {
    contenders: [...ours, ...PEERS.filter(({ name }) => options.contenders.includes(name))],
    twisters: ours,
    seconds: options.seconds,
    sized: (count) => Math.ceil(count * options.size),
  };

  console.log(`${machine}. Rounds: ${options.rounds}. Each figure is the median, with the range.`);
  for (const name of options.experiments) {
    const plan = EXPERIMENTS[name]!(setting);
    if (plan.trials.length === 0) console.error(`${name}: none of these contenders takes part`);
    else console.log(`\n${report(plan, await carryOut(name, plan, options))}`);
  }
}

/** The trials take turns, so that a machine whose speed drifts treats them alike. */
async function carryOut(experiment: string, plan: Plan, { rounds, json }: Options): Promise<Runs> {
  const runs: Runs = new Map();
  for (let round = 1; round <= rounds; round++) {
    for (const trial of plan.trials) {
      const { label } = trial;
      console.error(`${experiment}, round ${round} of ${rounds}: ${label}`);
      const figures = await trial.run();
      runs.set(label, [...(runs.get(label) ?? []), figures]);
      if (json) appendFileSync(json, `${JSON.stringify({ experiment, label, round, figures })}\n`);
    }
  }
  await plan.cleanUp?.();
  return runs;
}

// Leaving by `process.exit` kills the children, and scripts/compare then removes the databases.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
try {
  await compare(readOptions());
} catch (error) {
  console.error(`scripts/compare: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
