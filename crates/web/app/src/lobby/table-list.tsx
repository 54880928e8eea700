import type { ComponentChildren, VNode } from "preact";
import { Crest } from "../art/seats";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { verdictOf } from "../story/outcome";
import { scenarioName, termsOf } from "../terms/words";
import { Countdown } from "../ui/countdown";
import { TitledList } from "../ui/lists";
import { Name } from "../ui/name";
import { playerName } from "../wire/bots";
import { signedIn } from "../wire/http";
import type { Scenario, TableInfo } from "../wire/types";
import { Picture } from "./picture";

/** Whether anyone can join. A tournament's table is open too while it waits, but it is full. */
export const hasRoom = ({ status, players }: TableInfo): boolean =>
  status === "open" && players.includes(null);

function Row({ table, scenarios }: { table: TableInfo; scenarios?: Scenario[] }): VNode {
  const { id, status, players, result } = table;
  const scenario = table.scenario_name ?? scenarioName(table.scenario, scenarios);
  const seated = players.some(
    (player) => player?.account && player.account === signedIn.value?.account.id,
  );
  const verb =
    status === "finished" ? "replay" : seated ? "resume" : status === "open" ? "join" : "watch";
  const isDue = verb === "join" || (verb === "resume" && table.your_turn !== false);
  return (
    <li>
      {table.picture && <Picture boards={table.picture} />}
      <div>
        {table.your_turn && (
          <p class="your-turn">
            {table.deadline
              ? rich("your-turn-until", { time: <Countdown until={table.deadline} /> })
              : t("your-turn")}
          </p>
        )}
        <p class="who">
          {players.map((player, seat) => (
            <span key={seat}>
              <Crest seat={seat} /> {player ? <Name of={player} /> : <i>{t("seat-free")}</i>}
            </span>
          ))}
        </p>
        <p class="hint">
          {scenario} ·{" "}
          {result
            ? verdictOf(result, (seat) => playerName(players[seat] ?? { name: "" }))
            : termsOf(table)}
        </p>
      </div>
      <a
        class={isDue ? "button primary" : "button"}
        href={`/tables/${id}${status === "finished" ? "/replay" : ""}`}
      >
        {t(verb)}
      </a>
    </li>
  );
}

export function TableList({
  title,
  tables,
  empty,
  scenarios,
  footer,
}: {
  title: string;
  tables: TableInfo[] | undefined;
  empty: string;
  scenarios?: Scenario[];
  footer?: ComponentChildren;
}): VNode {
  return (
    <TitledList title={title} empty={empty} footer={footer}>
      {tables?.map((table) => (
        <Row key={table.id} table={table} scenarios={scenarios} />
      ))}
    </TitledList>
  );
}
