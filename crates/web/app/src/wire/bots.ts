import { noun, t, type Noun } from "../language/messages";

/** The ladder of built-in bots, the weakest first. */
export const LEVELS = [
  "level-1",
  "level-2",
  "level-3",
  "level-4",
  "level-5",
  "level-6",
  "level-7",
  "level-8",
] as const;

const NAMED = [...LEVELS, "random", "greedy", "search"] as const;

/** What a player knows a built-in bot as, or nothing for any other bot. */
export function levelOf(bot: string): Noun | undefined {
  const level = NAMED.find((name) => name === bot);
  return level && noun(`computer-${level}`);
}

/** What a player is called: a built-in bot goes by its level. */
export function playerName({ name, bot }: { name: string; bot?: boolean }): string {
  const level = bot && levelOf(name);
  return level ? t("computer-player", { level }) : name;
}
