import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/messages";
import { isSlow } from "../terms/clock";
import { announce } from "../ui/announce";
import { call } from "../wire/http";
import { useMessages } from "../wire/line";
import { ownGames } from "../wire/own-games";
import type { TableInfo } from "../wire/types";
import { opponents } from "./turn-news";

const STORED = "twister.visited";
const REMEMBERED = 200;
/** How long after it opened a table still calls a player who missed the news. */
const CALLS_FOR_MS = 15 * 60_000;

const visited = (): string[] => JSON.parse(localStorage.getItem(STORED) ?? "[]") as string[];

function visit(table: string): void {
  const tables = new Set([table, ...visited()]);
  localStorage.setItem(STORED, JSON.stringify([...tables].slice(0, REMEMBERED)));
}

const tableAt = (path: string): string | undefined => /^\/tables\/([^/]+)/.exec(path)?.[1];

const awaits = ({ status, players }: TableInfo, me: string): boolean =>
  status !== "finished" &&
  players.every(Boolean) &&
  players.some((player) => player?.account === me);

/** A table that `me` was given a seat at, and that this browser has not shown. */
function missed(tables: TableInfo[], me: string): TableInfo | undefined {
  const fresh = ({ fixture, players, created_at }: TableInfo): boolean =>
    Boolean(fixture) ||
    (Date.now() - created_at < CALLS_FOR_MS && players.every((player) => player?.account));
  return tables.find((table) => awaits(table, me) && fresh(table) && !visited().includes(table.id));
}

/** A game against the computer without clocks can wait, for a game that cannot. */
const givesWay = ({ clock, players }: TableInfo, called: TableInfo, me: string): boolean =>
  !clock.turn_seconds &&
  !isSlow(called.clock) &&
  players.every((player) => player?.bot || player?.account === me);

async function isBusy(me: string, called: TableInfo): Promise<boolean> {
  const here = tableAt(location.pathname);
  // If that cannot be told, a notice does less harm than a jump.
  return here
    ? call<TableInfo>("GET", `tables/${here}`).then(
        (table) => awaits(table, me) && !givesWay(table, called, me),
        () => true,
      )
    : false;
}

function announceSeat({ id, fixture, players }: TableInfo): void {
  const others = opponents(players);
  const text = fixture
    ? t("news-round", { round: fixture.round, others })
    : t("news-game", { others });
  announce(text, `/tables/${id}`);
}

/**
 * Takes `me` to each table that they are seated at. If they are in the middle of another game, the
 * table is returned instead, with a way to dismiss it.
 */
export function useSeating(me: string): [TableInfo | undefined, () => void] {
  const { path, route } = useLocation();
  const [called, setCalled] = useState<TableInfo>();
  const [waiting, setWaiting] = useState<TableInfo>();
  const connection = ownGames.value?.connection;
  const here = tableAt(path);

  useMessages((message) => {
    if (message.type !== "seated") return;
    // The server calls again on each connection, which must not drag a second tab to a known game.
    const { id, status, clock } = message.table;
    if ((status === "open" && !isSlow(clock)) || !visited().includes(id)) setCalled(message.table);
  });
  useEffect(() => {
    const table = missed(ownGames.peek()?.tables ?? [], me);
    if (table) setCalled(table);
  }, [connection, me]);
  useEffect(() => {
    if (here) visit(here);
    setWaiting((table) => (table?.id === here ? undefined : table));
  }, [here]);
  useEffect(() => {
    if (!called) return;
    setCalled(undefined);
    if (called.id === tableAt(location.pathname)) return;
    announceSeat(called);
    void isBusy(me, called).then((busy) =>
      busy ? setWaiting(called) : route(`/tables/${called.id}`),
    );
  }, [called, me, route]);

  const dismiss = (): void => {
    if (waiting) visit(waiting.id);
    setWaiting(undefined);
  };
  return [waiting, dismiss];
}
