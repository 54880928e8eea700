import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call, signedIn } from "./http";
import { line, useMessages } from "./line";
import type { TableInfo, TableList } from "./types";

interface Fetched {
  account: string;
  /** The connection that was open when it was asked for. */
  connection: unknown;
  tables: TableInfo[];
}

const fetched = signal<Fetched>();

/** The last answer of `me/games` for the account that is signed in. */
export const ownGames = computed(() =>
  fetched.value?.account === signedIn.value?.account.id ? fetched.value : undefined,
);

/** The game on screen, which knows better than the list whether it waits for the player. */
export const shownGame = signal<{ id: string; yourTurn: boolean }>();

/** At a solo table it is always one's turn, and nobody is waiting. */
const isShared = ({ players, host }: TableInfo): boolean =>
  players.some((player) => player?.account !== host);

/** The games that wait for the player, apart from the one on screen. The most urgent is first. */
export const waitingElsewhere = computed(() =>
  (ownGames.value?.tables ?? []).filter(
    (table) => table.your_turn && isShared(table) && table.id !== shownGame.value?.id,
  ),
);

export const waitingCount = computed(
  () => waitingElsewhere.value.length + Number(shownGame.value?.yourTurn ?? false),
);

let reading = false;
let outdated = false;

/** Reads the list again. Calls that come during a read share the next one. */
export function refreshGames(): void {
  const [account, connection] = [signedIn.peek()?.account.id, line.peek()];
  outdated = reading;
  if (reading || !account) return;
  reading = true;
  void call<TableList>("GET", "me/games")
    .then(
      ({ tables }) => (fetched.value = { account, connection, tables }),
      // The last list stays, until the next message or connection.
      () => undefined,
    )
    .finally(() => {
      reading = false;
      if (outdated) refreshGames();
    });
}

/** Keeps the list up to date, on every page. */
export function useFollowGames(): void {
  const connection = line.value;
  useMessages(({ type }) => (type === "games_changed" || type === "seated") && refreshGames());
  useEffect(() => connection?.send({ type: "follow_games" }), [connection]);
  // No message tells of a quick game that is played in another tab.
  useEffect(() => {
    const returned = (): void => void (document.hidden || refreshGames());
    document.addEventListener("visibilitychange", returned);
    return () => document.removeEventListener("visibilitychange", returned);
  }, []);
}

/** Counts the game on screen by its own prompt. */
export function useShownGame(id: string, yourTurn: boolean): void {
  useEffect(() => void (shownGame.value = { id, yourTurn }), [id, yourTurn]);
  useEffect(
    () => () => {
      // The list is right at once, and has the new deadline and picture a moment later.
      const [list, your_turn] = [fetched.peek(), shownGame.peek()?.yourTurn];
      const left = (table: TableInfo): TableInfo =>
        table.id === id ? { ...table, your_turn } : table;
      if (list) fetched.value = { ...list, tables: list.tables.map(left) };
      shownGame.value = undefined;
      refreshGames();
    },
    [id],
  );
}
