// A running `twister serve`, with `twister bench` for its load.

import { Child, listening } from "../children.ts";
import { type Load, type Played, PRIMING_TABLES, type Server } from "../contender.ts";
import type { Database } from "../databases.ts";
import { type Cast, meter } from "../proc.ts";

/** For a run of `twister bench` that something other than its clock ends. */
export const NO_HURRY = 3600;
/** Enough to get past a duel's setup, which is not like the rest of it. */
export const SETUP_ACTIONS = 40;

/** The flags of `twister bench`. */
export interface Flags {
  tables: number;
  seconds: number;
  warmup?: number;
  "pace-ms"?: number;
  spectators?: number;
  skip?: number;
  actions?: number;
  steady?: true;
}

/** What `twister bench --json` prints. */
interface Report {
  actions: number;
  actions_per_second: number;
  p50_ms: number;
  p99_ms: number;
  errors: number;
}

export class TwisterServer implements Server {
  readonly cast: Cast;
  #primer?: Child;

  private constructor(
    private readonly binary: string,
    child: Child,
    readonly url: string,
    database: Database,
  ) {
    this.cast = { server: child.pid, postmaster: database.postmaster };
  }

  /** Runs `use` on a server with the default settings, and stops it. */
  static async on<T>(
    binary: string,
    database: Database,
    use: (server: TwisterServer) => Promise<T>,
  ): Promise<T> {
    const args = ["serve", "--listen", "127.0.0.1:0"];
    const { child, url } = await listening(
      new Child(binary, args, { TWISTER_DATABASE: database.url }),
    );
    const server = new TwisterServer(binary, child, url, database);
    const result = await child.outlives(use(server));
    await server.#primer?.kill();
    await child.kill("SIGTERM");
    return result;
  }

  /** Its tables stay open, or the next would take over their memory and seem to cost less. */
  async prime(): Promise<void> {
    this.#primer = await this.#idlers(PRIMING_TABLES, SETUP_ACTIONS);
  }

  play({ tables, paceMs, warmupSeconds, seconds }: Load): Promise<Played> {
    // At a slow pace the warm-up would not get the games past their setup.
    const skip = paceMs ? SETUP_ACTIONS : 0;
    return this.bench({ tables, seconds, skip, warmup: warmupSeconds, "pace-ms": paceMs });
  }

  async hold<T>(tables: number, observe: () => Promise<T>, skip = 0): Promise<T> {
    const generator = await this.#idlers(tables, skip);
    // It ends if it loses a socket.
    const result = await generator.outlives(observe());
    await generator.kill();
    return result;
  }

  async bench(flags: Flags): Promise<Played> {
    const generator = this.#generator(flags, "--json");
    const [used, line] = await Promise.all([
      generator
        .says("stderr", /^Measuring/)
        .then(() => meter({ ...this.cast, generator: generator.pid })),
      generator.says("stdout", /^\{.*/),
    ]);
    const usage = used();
    await generator.kill();
    const report = JSON.parse(line) as Report;
    if (report.errors > 0 || report.actions === 0) throw new Error(`twister bench failed: ${line}`);
    const { actions, actions_per_second: actionsPerSecond, p50_ms: p50Ms, p99_ms: p99Ms } = report;
    return { actions, actionsPerSecond, p50Ms, p99Ms, usage };
  }

  async #idlers(tables: number, skip: number): Promise<Child> {
    const generator = this.#generator({ tables, skip, seconds: NO_HURRY }, "--idle");
    await generator.says("stderr", /^Measuring/);
    return generator;
  }

  #generator(flags: Flags, mode: string): Child {
    const args = Object.entries(flags).map(([name, value]) =>
      value === true ? `--${name}` : `--${name}=${value}`,
    );
    return new Child(this.binary, ["bench", "--url", this.url, mode, ...args]);
  }
}
