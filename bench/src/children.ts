// The programs that the harness starts. None outlives it.

import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

const running = new Set<Child>();
process.on("exit", () => running.forEach((child) => void child.kill()));

export class Child {
  readonly #process: ChildProcessByStdio<null, Readable, Readable>;
  /** Resolves, with what it wrote to standard error, once the program has ended. */
  readonly #ended: Promise<string>;

  /** It gets no environment but `env`, so that a stray variable cannot change what is measured. */
  constructor(program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
    this.#process = spawn(program, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    running.add(this);
    let log = "";
    this.#process.stderr.on("data", (text: Buffer) => (log = (log + String(text)).slice(-4000)));
    this.#ended = once(this.#process, "close")
      .then(([code, signal]) => `status ${code ?? signal}\n${log}`, String)
      .then((cause) => `${program} ${args[0]} ended early: ${cause}`)
      .finally(() => running.delete(this));
  }

  get pid(): number {
    if (this.#process.pid === undefined) throw new Error(`cannot run ${this.#process.spawnfile}`);
    return this.#process.pid;
  }

  /** The first part of a line that matches `pattern`. */
  says(stream: "stdout" | "stderr", pattern: RegExp): Promise<string> {
    return this.outlives(
      new Promise((resolve) => {
        createInterface(this.#process[stream]).on("line", (line) => {
          const match = pattern.exec(line);
          if (match) resolve(match[0]);
        });
      }),
    );
  }

  /** The result of `work`, or an error if the program ends first. */
  outlives<T>(work: Promise<T>): Promise<T> {
    return Promise.race([work, this.#ended.then((cause) => Promise.reject(new Error(cause)))]);
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    this.#process.kill(signal);
    await this.#ended;
  }
}

/** A server, and the loopback address that it has announced. */
export interface Listening {
  child: Child;
  url: string;
}

export async function listening(child: Child): Promise<Listening> {
  return { child, url: await child.says("stdout", /http:\/\/127\.0\.0\.1:\d+/) };
}
