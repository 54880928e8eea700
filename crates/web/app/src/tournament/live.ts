import { signal } from "@preact/signals";
import { call } from "../wire/http";
import type { TournamentInfo, TournamentNotice } from "../wire/types";

/** The least time between two fetches: in a large event, results come in bursts. */
const REST_MS = 1000;

/** A copy of one tournament, kept current by fetching the rounds that notices name. */
export class LiveTournament {
  readonly info = signal<TournamentInfo>();
  /** Why the last fetch failed. */
  readonly failure = signal<string>();
  readonly path: string;

  /** The version at which every round was last read, and that of the last notice. */
  private whole = -1;
  private heard = -1;
  /** The first round that may be out of date. */
  private stale = Infinity;
  private fetching = false;
  private closed = false;

  constructor(id: string) {
    this.path = `tournaments/${encodeURIComponent(id)}`;
    this.refresh();
  }

  close(): void {
    this.closed = true;
  }

  hear({ version, from_round }: TournamentNotice): void {
    const missed = version !== this.heard + 1;
    this.heard = version;
    if (version > this.whole) this.refresh(missed ? 1 : from_round);
  }

  /** Asks for a change whose answer is the tournament. */
  async change(method: "POST" | "PUT" | "DELETE", path: string, body: object = {}): Promise<void> {
    this.take(await call<TournamentInfo>(method, this.path + path, body), 1);
  }

  /** Asks for a change that has an answer of its own. */
  async ask<T>(path: string, body: object): Promise<T> {
    const answer = await call<T>("POST", this.path + path, body);
    this.refresh();
    return answer;
  }

  refresh(from = 1): void {
    this.stale = Math.min(this.stale, Math.max(1, from));
    if (!this.fetching) void this.catchUp();
  }

  private async catchUp(): Promise<void> {
    this.fetching = true;
    while (this.stale < Infinity && !this.closed) {
      const from = this.stale;
      this.stale = Infinity;
      try {
        this.take(await call<TournamentInfo>("GET", `${this.path}?from_round=${from}`), from);
        this.failure.value = undefined;
      } catch (error) {
        this.failure.value = (error as Error).message;
        if (this.info.value) this.stale = Math.min(this.stale, from);
      }
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    this.fetching = false;
  }

  private take(next: TournamentInfo, from: number): void {
    const known = this.info.value;
    if (known && next.version < known.version) return;
    if (from === 1) this.whole = next.version;
    const earlier = known?.rounds.filter(({ number }) => number < from) ?? [];
    this.info.value = { ...next, rounds: [...earlier, ...next.rounds] };
  }
}
