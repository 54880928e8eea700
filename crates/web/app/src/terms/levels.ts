import { noun, t } from "../language/messages";
import { levelOf, LEVELS } from "../wire/bots";
import { catalog } from "../wire/catalog";

export const levels = (): [bot: string, level: string][] =>
  LEVELS.map((bot, index) => [
    bot,
    t("computer-numbered", { number: index + 1, level: noun(`computer-${bot}`) }),
  ]);

/** The bot that is seated where nobody has chosen a level. */
export const USUAL_BOT = "level-5";

/** Each of the server's bots as a choice: by its level, and by the name that programs know. */
export function computers(): [bot: string, words: string][] {
  const levelsFirst = new Set([...LEVELS, ...catalog.value.bots]);
  return [...levelsFirst].map((bot) => {
    const level = levelOf(bot);
    return [bot, level ? t("computer-level", { level, bot }) : t("computer-named", { bot })];
  });
}
