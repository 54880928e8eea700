import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { SmtpServer } from "./smtp";

const here = import.meta.dirname;
const binary = process.env.TWISTER_BIN ?? resolve(here, "../../../../target/debug/twister");

/** The real `twister serve`, on a free port, with a database of its own and the rooms of `content/`. */
export class Server {
  url = "http://127.0.0.1:0";
  private readonly folder = mkdtempSync(join(tmpdir(), "twister-"));
  private process?: ChildProcess;
  /** The SQLite file that the next start uses. */
  file = "twister.db";
  /** The text of its configuration file. */
  config = "";
  private smtp?: SmtpServer;
  private content = join(here, "content");

  private get database(): string {
    return `sqlite:${join(this.folder, this.file)}`;
  }

  /** Starts it or, after `kill`, starts it again at the same address. */
  async start(): Promise<void> {
    const config = join(this.folder, "twister.toml");
    writeFileSync(config, this.config);
    const flags = {
      config,
      listen: this.url.replace("http://", ""),
      database: this.database,
      content: this.content,
      log: "warn,twister_server_core::store::database=error",
    };
    const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value]);
    const child = spawn(binary, ["serve", ...args], { stdio: ["ignore", "pipe", "inherit"] });
    await once(child, "spawn");
    this.process = child;
    for await (const line of createInterface(child.stdout)) {
      const url = /http:\/\/[\d.:]+/.exec(line)?.[0];
      if (url) return void (this.url = url);
    }
    throw new Error(`${binary} ended without printing its address.`);
  }

  /** `twister admin add`. */
  appoint(name: string, password: string): void {
    execFileSync(binary, ["admin", "add", name, "--database", this.database], { input: password });
  }

  /** `twister backup`. */
  backUp(file: string): void {
    execFileSync(binary, ["backup", join(this.folder, file), "--database", this.database]);
  }

  /** Reads or changes the database behind the server's back. */
  execute(sql: string): string {
    return execFileSync("sqlite3", [
      "-cmd",
      ".timeout 30000",
      join(this.folder, this.file),
      sql,
    ]).toString();
  }

  /** Starts it again on another SQLite file, which may be new. */
  async switchTo(file: string): Promise<void> {
    await this.kill();
    this.file = file;
    await this.start();
  }

  /** Starts it again with only the built-in rooms and scenarios. */
  async unloadContent(): Promise<void> {
    this.content = mkdtempSync(join(this.folder, "content-"));
    await this.switchTo(this.file);
  }

  /** Starts it again with a mail server. */
  async sendMail(): Promise<SmtpServer> {
    this.smtp = new SmtpServer(join(this.folder, "mails"));
    this.config = `smtp = "${await this.smtp.url()}"\npublic_url = "${this.url}"\n${this.config}`;
    await this.switchTo(this.file);
    return this.smtp;
  }

  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async dispose(): Promise<void> {
    await this.kill();
    this.smtp?.stop();
    rmSync(this.folder, { recursive: true });
  }
}
