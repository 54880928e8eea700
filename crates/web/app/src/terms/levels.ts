import { catalog } from "../wire/catalog";

/** The built-in bots as a player knows them, the weakest first. */
export const LEVELS: [bot: string, level: string][] = [
  ["random", "Easy"],
  ["greedy", "Medium"],
  ["search", "Hard"],
];

/** The bot that is seated where nobody has chosen a level. */
export const USUAL_BOT = "greedy";

export const levelOf = (bot: string): string | undefined =>
  LEVELS.find(([name]) => name === bot)?.[1];

/** Each of the server's bots as a choice: by its level, and by the name that a table shows. */
export function computers(): [bot: string, words: string][] {
  return catalog.value.bots.map((bot) => {
    const level = levelOf(bot);
    return [bot, `Computer: ${level ? `${level} (${bot})` : bot}`];
  });
}
