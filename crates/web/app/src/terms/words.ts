import { colourOf } from "../art/seats";
import { duration } from "../ui/words";
import { catalog, nameOf, wordsOf } from "../wire/catalog";
import type { GameTerms, TableInfo, Settings, TeamMode } from "../wire/types";

/** What a player agrees to by joining a table. */
export function termsOf(game: GameTerms | TableInfo): string {
  const { clock = {}, settings = {}, undo, rated } = game;
  // Whether a game is rated depends on who plays it, which only a table knows.
  const table = "id" in game ? game : undefined;
  const terms = [
    rated ? table && "Rated" : "Unrated",
    clock.turn_seconds ? `${duration(clock.turn_seconds)} a turn` : "No clock",
    settings.target && `${settings.target} points to win`,
    ...(settings.boxes ?? []).map(nameOf),
    teamsOf(settings),
    ...(settings.handicaps ?? []).map(({ seat }) => `${colourOf(seat)} has a handicap`),
    !undo && "No undo",
    table?.seeded && "The host chose the deal",
  ];
  return terms.filter(Boolean).join(" · ");
}

/** The name of a scenario, which may be a lobby's own. */
export const scenarioName = (id = "", scenarios = catalog.value.scenarios): string =>
  scenarios.find((scenario) => scenario.id === id)?.name ?? wordsOf(id);

export const TEAM_MODES: [TeamMode, string][] = [
  ["stand-alone", "The box’s own team"],
  ["free-choice", "Free Choice, in secret"],
  ["mutual-choice", "Mutual Choice, equal teams"],
  ["draft", "Draft"],
  ["random", "Equal random teams"],
];

export const teamsOf = ({ teams }: Settings): string | undefined =>
  TEAM_MODES.find(([mode]) => mode === teams)?.[1];
