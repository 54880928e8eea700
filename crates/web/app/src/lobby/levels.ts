/** The built-in bots as a player knows them, the weakest first. */
export const LEVELS: [bot: string, level: string][] = [
  ["random", "Easy"],
  ["greedy", "Medium"],
  ["search", "Hard"],
];

/** A bot's level and its name, which is what a table shows of it. */
export function levelOf(bot: string): string {
  const level = LEVELS.find(([name]) => name === bot)?.[1];
  return level ? `${level} (${bot})` : bot;
}
