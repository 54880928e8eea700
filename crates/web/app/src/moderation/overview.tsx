import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { moment } from "../language/formats";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { scenarioName } from "../terms/words";
import { useFetched } from "../ui/fetched";
import { Check } from "../ui/fields";
import { Entries } from "../ui/lists";
import { Name } from "../ui/name";
import { newestFirst, usePages } from "../ui/pager";
import { REFRESH_MS, useTick } from "../ui/tick";
import type { Overview, Report, TableInfo } from "../wire/types";
import { ActButton } from "./act";
import { Who } from "./record";

const REPORTS = newestFirst<Report>("reports");

/** The sections of the administration page that tell what is going on now. */
export function Activity({ version, onChange }: { version: number; onChange: () => void }): VNode {
  const tick = useTick(REFRESH_MS);
  const [closed, setClosed] = useState(false);
  const { value: now, failure } = useFetched<Overview>("administration", tick + version);
  return (
    <>
      <section class="sheet form" aria-label={t("mod-reports")}>
        <h2>
          {t("mod-reports")} <small>{now?.open_reports}</small>
        </h2>
        <Reports key={closed} closed={closed} version={tick} />
        <Check label={t("mod-reports-closed")} checked={closed} onChange={setClosed} />
      </section>
      <section class="sheet form" aria-label={t("mod-online")}>
        <h2>
          {t("mod-online")} <small>{now?.online}</small>
        </h2>
        <p class="names">
          {failure}
          {now?.people.map((account) => (
            <Who key={account.id} of={account} />
          ))}
        </p>
      </section>
      <section class="sheet form running-games" aria-label={t("mod-running")}>
        <h2>
          {t("mod-running")} <small>{now?.running}</small>
        </h2>
        <Entries empty={t("mod-running-none")}>
          {now?.games.map((game) => (
            <Game key={game.id} game={game} onDone={onChange} />
          ))}
        </Entries>
      </section>
    </>
  );
}

function Reports({ closed, version }: { closed: boolean; version: number }): VNode {
  const { lines, failure, pager } = usePages(`reports?closed=${closed}`, REPORTS, version);
  return (
    <>
      <Entries empty={t("mod-reports-none")} failure={failure}>
        {lines?.map(({ id, reporter, account, reason, created_at }) => (
          <li key={id}>
            <div>
              <p>
                {rich("mod-reported", { by: <Who of={reporter} />, name: <Who of={account} /> })}
              </p>
              <blockquote dir="auto">{reason}</blockquote>
              <p class="hint">{moment(created_at)}</p>
            </div>
            <a class={closed ? "button" : "button primary"} href={`/administration/reports/${id}`}>
              {t("mod-report-read")}
            </a>
          </li>
        ))}
      </Entries>
      {pager}
    </>
  );
}

function Game({ game, onDone }: { game: TableInfo; onDone: () => void }): VNode {
  return (
    <li>
      <div>
        <p class="names">
          {game.players.map(
            (player, seat) => player && <Name key={seat} of={player} profile={player.account} />,
          )}
        </p>
        <a href={`/tables/${game.id}`}>{game.scenario_name ?? scenarioName(game.scenario)}</a>
      </div>
      {!game.fixture && <ActButton act={{ kind: "close", table: game.id }} onDone={onDone} />}
    </li>
  );
}
