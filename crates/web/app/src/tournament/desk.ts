import type { Entrant, Round, TournamentInfo, TournamentTerms } from "../wire/types";
import type { LiveTournament } from "./live";

/** The server fills in every term that a request left out. */
export type Terms = Required<TournamentTerms>;

/** A tournament as one viewer stands to it: what every part of its page is given. */
export class Desk {
  readonly terms: Terms;
  readonly href: string;
  /** The viewer's own entrant. */
  readonly own: Entrant | undefined;
  readonly organising: boolean;
  readonly founding: boolean;
  readonly latest: Round | undefined;
  readonly knockout: boolean;
  private readonly entrants: Map<number, Entrant>;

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
    this.entrants = new Map(info.entrants.map((entrant) => [entrant.id, entrant]));
  }

  entrant(id: number): Entrant | undefined {
    return this.entrants.get(id);
  }

  name(id: number): string {
    return this.entrant(id)?.name ?? `Entrant ${id}`;
  }

  /** All the names that someone might look these entrants up by. */
  names(ids: number[]): string {
    const members = ids.flatMap((id) => this.entrant(id)?.members ?? []);
    return [...ids.map((id) => this.name(id)), ...members.map(({ name }) => name)].join(" ");
  }

  /** The class that makes the viewer's own line stand out. */
  mark(...ids: number[]): string {
    return this.own && ids.includes(this.own.id) ? "mine" : "";
  }
}
