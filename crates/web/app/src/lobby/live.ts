import { useState } from "preact/hooks";
import { t } from "../language/messages";
import type { Content } from "../terms/content";
import { useFetched } from "../ui/fetched";
import { useCounter } from "../ui/tick";
import { catalog } from "../wire/catalog";
import { useFollow } from "../wire/line";
import type {
  Account,
  LobbyChat,
  LobbyInfo,
  LobbyLine,
  ServerCatalog,
  TableInfo,
  TableList,
} from "../wire/types";

const KEPT_LINES = 200;
const RECENT_GAMES = 10;
const STAGES = ["open", "playing", "finished"];

export interface LiveLobby {
  info: LobbyInfo;
  content: Content;
  /** The newest first; nothing until they are fetched. */
  tables: TableInfo[] | undefined;
  lines: LobbyLine[];
  people: Account[];
  present: number;
  /** Why the lobby can no longer be shown. */
  failure: string | undefined;
}

/** A lobby as it stands. Lists are fetched once the socket follows it, so nothing falls between. */
export function useLiveLobby(joined: LobbyInfo): LiveLobby {
  const lobby = joined.id;
  const [info, setInfo] = useState(joined);
  const [version, refresh] = useCounter();
  const [failure, setFailure] = useState<string>();
  const [roll, setRoll] = useState({ people: [] as Account[], present: 0 });
  const [listed, setListed] = useState<TableInfo[]>([]);
  const [deleted, setDeleted] = useState<number[]>([]);
  const [heard, setHeard] = useState<LobbyLine[]>([]);

  useFollow({ type: "follow_lobby", lobby }, { type: "unfollow_lobby", lobby }, (message) => {
    if (message.type === "lobby" && message.lobby.id === lobby) {
      setInfo((known) => (known.revision > message.lobby.revision ? known : message.lobby));
      refresh();
    } else if (message.type === "welcome") {
      // The server may have gone back to a backup.
      setInfo((known) => ({ ...known, revision: 0 }));
      setListed([]);
      setDeleted([]);
      setHeard([]);
    } else if (message.type === "blocks_changed") {
      setHeard([]);
      refresh();
    } else if (message.type === "listed" && message.table.lobby === lobby)
      setListed((tables) => newest([...tables, message.table]));
    else if (message.type === "lobby_chat" && message.lobby === lobby)
      setHeard((lines) => [...lines, message.line].slice(-KEPT_LINES));
    else if (message.type === "lobby_chat_deleted" && message.lobby === lobby)
      setDeleted((numbers) => [...numbers, ...message.numbers]);
    else if (message.type === "lobby_presence" && message.lobby === lobby) setRoll(message);
    else if (message.type === "error" && message.request === "follow_lobby" && !message.retryable)
      setFailure(message.message);
  });

  const at = (path: string): string | undefined =>
    version && !info.closed ? `lobbies/${lobby}/${path}` : undefined;
  const current = useFetched<TableList>(at("tables?limit=200"), version).value?.tables;
  const past = useFetched<TableList>(at(`tables?status=finished&limit=${RECENT_GAMES}`), version)
    .value?.tables;
  const said = useFetched<LobbyChat>(at("chat"), version).value?.lines ?? [];
  const own = useFetched<ServerCatalog>(at("catalog"), info.revision).value ?? catalog.value;
  const lines = new Map([...said, ...heard].map((line) => [line.number, line]));
  for (const number of deleted) lines.delete(number);
  return {
    info,
    content: own,
    tables: current && newest([...current, ...(past ?? []), ...listed]),
    lines: [...lines.values()].sort((a, b) => a.number - b.number),
    people: roll.people,
    present: roll.present,
    failure: info.closed ? t("lobby-closed") : failure,
  };
}

/** Each table once, as far as it has come. */
function newest(tables: TableInfo[]): TableInfo[] {
  const inOrder = tables.toSorted((a, b) => STAGES.indexOf(a.status) - STAGES.indexOf(b.status));
  const latest = new Map(inOrder.map((table) => [table.id, table]));
  return [...latest.values()].sort((a, b) => b.created_at - a.created_at);
}
