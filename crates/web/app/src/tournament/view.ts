import type { Entrant, Round, TournamentInfo, TournamentTerms } from "../wire/types";
import { entrantName } from "./entrant-name";
import type { LiveTournament } from "./live";

/** The server fills in every term that a request left out. */
export type Terms = Required<TournamentTerms>;

/** A tournament as one viewer sees it. Every part of its page is given one. */
export class TournamentView {
  readonly terms: Terms;
  readonly href: string;
  /** The viewer's own entrant. */
  readonly own: Entrant | undefined;
  readonly organising: boolean;
  readonly founding: boolean;
  readonly latest: Round | undefined;
  readonly knockout: boolean;
  /** Whether the viewer's entrant can still check in or come back by itself. */
  readonly welcoming: boolean;
  /** Whether people can enter themselves now. */
  readonly admitting: boolean;
  private readonly entrants: Map<number, Entrant>;
  private readonly bearers = new Map<string, number>();

  constructor(
    readonly live: LiveTournament,
    readonly info: TournamentInfo,
    viewer: string | undefined,
  ) {
    this.terms = info.terms as Terms;
    this.href = `/tournaments/${info.id}`;
    this.own = info.entrants.find(({ members }) =>
      members.some(({ account }) => account && account === viewer),
    );
    this.organising = info.organisers.some(({ id }) => id === viewer);
    this.founding = this.organising && info.organisers[0]?.id === viewer;
    this.latest = info.rounds.at(-1);
    this.knockout = this.terms.format === "single_elimination";
    const late = info.status === "playing" && this.terms.late_entry && !this.knockout;
    this.admitting = this.terms.open_entry && (info.status === "open" || late);
    const fixed = this.knockout && info.rounds.some(({ status }) => status !== "open");
    this.welcoming = !fixed && (info.status === "open" || this.terms.late_entry || this.organising);
    this.entrants = new Map(info.entrants.map((entrant) => [entrant.id, entrant]));
    for (const { name } of info.entrants) this.bearers.set(name, (this.bearers.get(name) ?? 0) + 1);
  }

  /**
   * Acts on the tournament as this view shows it. A dialog keeps the view that it was opened with,
   * so the server refuses it if its subject has changed since.
   */
  change(method: "POST" | "PUT" | "DELETE", path: string, body?: object): Promise<void> {
    return this.live.change(method, `${path}?version=${this.info.version}`, body);
  }

  /** The same for an act that has an answer of its own. */
  ask<T>(path: string, body: object): Promise<T> {
    return this.live.ask(`${path}?version=${this.info.version}`, body);
  }

  entrant(id: number): Entrant | undefined {
    return this.entrants.get(id);
  }

  /** What tells an entrant from others of the same name, such as a second `greedy`. */
  suffix({ id, name }: Entrant): string {
    return this.bearers.get(name) === 1 ? "" : ` #${id}`;
  }

  name(id: number): string {
    const entrant = this.entrant(id);
    return entrant ? entrantName(entrant) + this.suffix(entrant) : `#${id}`;
  }

  /** All the names that someone might look these entrants up by. */
  names(ids: number[]): string {
    const members = ids.flatMap((id) => this.entrant(id)?.members ?? []).map(({ name }) => name);
    const given = ids.flatMap((id) => this.entrant(id)?.member_names ?? []);
    return [...ids.map((id) => this.name(id)), ...members, ...given].join(" ");
  }

  /** The class that makes the viewer's own line stand out. */
  mark(...ids: number[]): string {
    return this.own && ids.includes(this.own.id) ? "mine" : "";
  }
}
