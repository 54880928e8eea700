import { colourName } from "../art/seats";
import { t } from "../language/messages";
import { catalog, nameOf } from "../wire/catalog";
import type { GameTerms, Settings, TableInfo, Unrated } from "../wire/types";
import { clockOf, isSlow } from "./clock";

/** What a player agrees to by joining a table. */
export function termsOf(game: GameTerms | TableInfo): string {
  const { clock = {}, settings = {}, undo, rated } = game;
  // Whether a game is rated depends on who plays it, which only a table knows.
  const table = "id" in game ? game : undefined;
  const terms = [
    rated ? table && t("terms-rated") : unratedBecause(table?.unrated),
    clockOf(clock),
    ...settingsOf(settings),
    ...(settings.handicaps ?? []).map(({ seat }) =>
      t("terms-handicap", { colour: colourName(seat) }),
    ),
    table?.fixture?.no_vacation && isSlow(clock) && t("terms-no-vacation"),
    !undo && t("terms-no-undo"),
    table?.seeded && table.unrated !== "seeded" && t("terms-seeded"),
  ];
  return terms.filter(Boolean).join(" · ");
}

/** Numbers in order, with runs shortened: "1–4, 9". */
export function rangesOf(numbers: number[]): string {
  const runs: number[][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return runs
    .map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(", ")))
    .join(", ");
}

/** Each setting that departs from the scenario, in a few words. */
export const settingsOf = ({ target, boxes, pairs, teams }: Settings): string[] => [
  ...(target ? [t("terms-target", { points: target })] : []),
  ...(boxes ?? []).map(nameOf),
  ...(pairs?.length ? [t("terms-pairs", { count: pairs.length, pairs: rangesOf(pairs) })] : []),
  ...(teams ? [t(`teams-${teams}`)] : []),
];

/** The name of one of `scenarios`. Of any other only the id is known. */
export const scenarioName = (id = "", scenarios = catalog.value.scenarios): string =>
  scenarios.find((scenario) => scenario.id === id)?.name ?? id;

/** "Unrated", with the reason if there is more to say. */
export function unratedBecause(reason: Unrated | null | undefined): string {
  return reason && reason !== "casual" ? t(`unrated-${reason}`) : t("unrated");
}
