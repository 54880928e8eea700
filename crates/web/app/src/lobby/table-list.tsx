import type { VNode } from "preact";
import { Crest } from "../art/seats";
import { verdictOf } from "../story/sentences";
import { Name } from "../ui/name";
import { catalog } from "../wire/catalog";
import { guest } from "../wire/http";
import type { TableInfo } from "../wire/types";
import { termsOf } from "./terms";

function Row({ table }: { table: TableInfo }): VNode {
  const { id, status, players, result } = table;
  const scenario =
    catalog.value.scenarios.find(({ id }) => id === table.scenario)?.name ?? table.scenario;
  const seated = players.some(
    (player) => player?.account && player.account === guest.value?.account.id,
  );
  const verb =
    status === "finished" ? "Replay" : seated ? "Resume" : status === "open" ? "Join" : "Watch";
  return (
    <li>
      <div>
        <p class="who">
          {players.map((player, seat) => (
            <span key={seat}>
              <Crest seat={seat} /> {player ? <Name of={player} /> : <i>free</i>}
            </span>
          ))}
        </p>
        <p class="hint">
          {scenario} ·{" "}
          {result ? verdictOf(result, (seat) => players[seat]?.name ?? "") : termsOf(table)}
        </p>
      </div>
      <a
        class={verb === "Resume" || verb === "Join" ? "button primary" : "button"}
        href={`/tables/${id}${status === "finished" ? "/replay" : ""}`}
      >
        {verb}
      </a>
    </li>
  );
}

export function TableList({
  title,
  tables,
  empty,
}: {
  title: string;
  tables: TableInfo[] | undefined;
  empty: string;
}): VNode {
  return (
    <section class="sheet table-list" aria-label={title}>
      <h2>{title}</h2>
      {tables?.length === 0 && <p class="hint">{empty}</p>}
      <ul>
        {tables?.map((table) => (
          <Row key={table.id} table={table} />
        ))}
      </ul>
    </section>
  );
}
