import type { Entrant, TournamentInfo } from "../wire/types";
import type { Terms } from "./view";

/** "Club night 4" after "Club night 3". A longer number may be a year, and stays. */
const nextTitle = (title: string): string =>
  title.replace(/(?<!\d)\d{1,2}$/, (number) => `${Number(number) + 1}`);

/** The terms that a copy of a tournament starts from. */
export const termsOfCopy = ({ terms }: TournamentInfo): Terms => ({
  ...(terms as Terms),
  name: nextTitle(terms.name ?? ""),
  starts_at: null,
});

/** Whether an organiser entered it, so that a copy can enter it again. */
export const isListed = ({ status, members, invited }: Entrant): boolean =>
  status !== "disqualified" && members.every(({ bot }, place) => bot || invited.includes(place));
