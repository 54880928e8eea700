// CPU time and memory, from /proc.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { sum } from "simple-statistics";

const TICKS_PER_SECOND = Number(execFileSync("getconf", ["CLK_TCK"]));

/** Seconds on the clock, and seconds of CPU by who used them. */
export interface Usage {
  seconds: number;
  server: number;
  postgres: number;
  generator: number;
  others: number;
}

/** The processes of a run. The generator is this process, and its child `generator` if it has one. */
export interface Cast {
  server: number;
  postmaster?: number;
  generator?: number;
}

/** Starts to count. The function that it returns tells the usage since. */
export function meter(cast: Cast): () => Usage {
  const start = totals(cast);
  return () => {
    const end = totals(cast);
    return {
      seconds: end.seconds - start.seconds,
      server: end.server - start.server,
      postgres: end.postgres - start.postgres,
      generator: end.generator - start.generator,
      others: Math.max(0, end.others - start.others),
    };
  };
}

export function residentKiB(pid: number): number {
  return Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
}

function totals(cast: Cast): Usage {
  const seconds = performance.now() / 1000;
  const machine = machineSeconds();
  const server = stat(cast.server).cpu;
  const generator = stat(process.pid).cpu + (cast.generator ? stat(cast.generator).cpu : 0);
  const postgres = cast.postmaster ? familySeconds(cast.postmaster) : 0;
  return { seconds, server, postgres, generator, others: machine - server - postgres - generator };
}

/** `cpu` includes the children that a process has waited for, so one that ends is still counted. */
function stat(pid: number): { parent: number; cpu: number } {
  let line: string;
  try {
    line = readFileSync(`/proc/${pid}/stat`, "utf8");
  } catch {
    return { parent: 0, cpu: 0 };
  }
  // proc(5) numbers the fields from 1. The second is a name in brackets, which may hold spaces.
  const afterName = line.slice(line.lastIndexOf(")") + 2).split(" ");
  const field = (number: number): number => Number(afterName[number - 3]);
  return { parent: field(4), cpu: sum([14, 15, 16, 17].map(field)) / TICKS_PER_SECOND };
}

function familySeconds(head: number): number {
  const everyone = readdirSync("/proc").map(Number).filter(Number.isInteger).map(stat);
  const children = everyone.filter(({ parent }) => parent === head);
  return sum([stat(head), ...children].map(({ cpu }) => cpu));
}

/** All time but idle and iowait. What a hypervisor steals disturbs a run too, so it counts. */
function machineSeconds(): number {
  const ticks = readFileSync("/proc/stat", "utf8").split(/\s+/, 9).slice(1).map(Number);
  return sum(ticks.toSpliced(3, 2)) / TICKS_PER_SECOND;
}
