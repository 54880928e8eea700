// What an experiment can ask of any server.

import type { Cast, Usage } from "./proc.ts";

export const PRIMING_TABLES = 20;

export interface Load {
  tables: number;
  /** The mean thinking time before an action. 0 is a closed loop. */
  paceMs: number;
  warmupSeconds: number;
  seconds: number;
}

/** What happened in a measured window. */
export interface Played {
  actions: number;
  actionsPerSecond: number;
  p50Ms: number;
  p99Ms: number;
  usage: Usage;
}

export interface Server {
  cast: Cast;
  /** Opens a few tables, so that code which is loaded on first use is in memory. */
  prime(): Promise<void>;
  play(load: Load): Promise<Played>;
  /** Keeps tables open and idle, with two sockets each, for as long as `observe` takes. */
  hold<T>(tables: number, observe: () => Promise<T>): Promise<T>;
}

export interface Contender<S extends Server = Server> {
  /** What --contenders calls it. */
  name: string;
  title: string;
  /** Runs `use` on a new server with an empty database, and then removes both. */
  serve<T>(use: (server: S) => Promise<T>): Promise<T>;
}
