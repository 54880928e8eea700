import { useEffect, useRef } from "preact/hooks";
import { listed } from "../language/formats";
import { t } from "../language/messages";
import { announce } from "../ui/announce";
import { playerName } from "../wire/bots";
import { signedIn } from "../wire/http";
import { ownGames, shownGame, waitingCount, waitingElsewhere } from "../wire/own-games";
import type { Player } from "../wire/types";

/** "Bo and Cy": the players at a table other than whoever is signed in. */
export const opponents = (players: (Player | null)[]): string =>
  listed(
    players.flatMap((player) =>
      player && player.account !== signedIn.value?.account.id ? playerName(player) : [],
    ),
  );

export function announceTurn(table: string, players: (Player | null)[]): void {
  announce(t("news-turn", { others: opponents(players) }), `/tables/${table}`);
}

/** Announces each turn that begins at a table that is not on screen, and sets the app's badge. */
export function useTurnNews(): void {
  const [tables, count] = [ownGames.value?.tables, waitingCount.value];
  const known = useRef<string[]>(undefined);
  useEffect(() => {
    const before = known.current;
    known.current = tables?.filter(({ your_turn }) => your_turn).map(({ id }) => id);
    if (!before) return;
    // A tournament's table that has yet to start is announced as a round.
    for (const { id, players, status } of waitingElsewhere.peek())
      if (status === "playing" && !before.includes(id)) announceTurn(id, players);
  }, [tables]);
  // A turn that has begun on screen is no news once the player leaves that table.
  const shown = shownGame.value;
  useEffect(() => void (shown?.yourTurn && known.current?.push(shown.id)), [shown]);
  useEffect(() => {
    setBadge(count);
    return () => setBadge(0);
  }, [count]);
}

/** Firefox has no badges, and the others refuse one to a page that is not installed. */
function setBadge(count: number): void {
  if ("setAppBadge" in navigator) navigator.setAppBadge(count).catch(() => undefined);
}
