import type { VNode } from "preact";
import { t } from "../language/messages";
import type { Decision } from "../play/asking";
import { waitingElsewhere } from "../wire/own-games";

/** Adds a way to the most urgent of the player's other games, if any is waiting. */
export function withNextGame(content: Decision): Decision {
  const games = waitingElsewhere.value;
  if (!games[0]) return content;
  const footer: VNode = (
    <>
      {content.footer}
      <a class="button primary" href={`/tables/${games[0].id}`}>
        {t("next-game", { count: games.length })}
      </a>
    </>
  );
  return { ...content, footer };
}
