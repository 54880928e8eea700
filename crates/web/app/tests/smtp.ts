import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "@playwright/test";

const program = resolve(import.meta.dirname, "../../../../tests/smtp-server");

/** A real mail server, which keeps what it is sent in `file`. */
export class SmtpServer {
  private readonly process;
  private read = 0;

  constructor(private readonly file: string) {
    writeFileSync(file, "");
    this.process = spawn(program, [file], { stdio: ["ignore", "pipe", "inherit"] });
  }

  /** The value for `smtp`, once it listens. */
  async url(): Promise<string> {
    const [port] = (await once(this.process.stdout, "data")) as [Buffer];
    return `smtp://twister:sesame%40@127.0.0.1:${port.toString().trim()}`;
  }

  /** The links of the next mail. */
  async nextLinks(): Promise<string[]> {
    const lines = (): string[] => readFileSync(this.file, "utf8").split("\n").slice(0, -1);
    await expect.poll(() => lines().length).toBeGreaterThan(this.read);
    const { body } = JSON.parse(lines()[this.read++] ?? "") as { body: string };
    return body.match(/^http.*/gm) ?? [];
  }

  stop(): void {
    this.process.kill();
  }
}
