import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { listed } from "../language/formats";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { Countdown } from "../ui/countdown";
import { useDialog } from "../ui/dialog";
import { Select, Check } from "../ui/fields";
import type { Round } from "../wire/types";
import { useGames } from "./games";
import { PlaySummary } from "./play-summary";
import { AddTime, Pause, Swap, timesOf } from "./round-actions";
import { useSearch } from "./search";
import { byesLabel } from "./stage";
import { TableCard } from "./table-card";
import type { TournamentView } from "./view";

/** All the tables of one round: the latest, unless another is chosen. */
export function Rounds({ view }: { view: TournamentView }): VNode {
  const { rounds } = view.info;
  const [chosen, setChosen] = useState<number>();
  const round = rounds.find(({ number }) => number === chosen) ?? view.latest;
  const [dialog, open] = useDialog();
  const [narrowed, setNarrowed] = useState(false);
  const playing = round?.status === "playing";
  const tables = round?.tables ?? [];
  const { shown, search, more } = useSearch(
    narrowed && playing ? tables.filter(({ result }) => !result) : tables,
    ({ entrants }) => view.names(entrants),
  );
  const list = useRef<HTMLUListElement>(null);
  const path = playing ? `${view.live.path}/rounds/${round.number}/tables` : undefined;
  const { games, failure } = useGames(path, list, shown);
  // The page then says what is wrong, until it is put right.
  useEffect(() => {
    if (failure) view.live.refresh();
  }, [failure, view.live]);
  if (!round) return <p class="hint">{t("rounds-none")}</p>;

  const target = { view, round };
  return (
    <>
      <div class="toolbar">
        {rounds.length > 1 && (
          <Select
            label={t("round-choice")}
            value={round.number}
            choices={rounds.map(({ number }) => [number, `${number}`])}
            onChange={(number) => setChosen(number === view.latest?.number ? undefined : number)}
          />
        )}
        {search}
        {playing && tables.length > 1 && (
          <Check label={t("round-unfinished")} checked={narrowed} onChange={setNarrowed} />
        )}
        {view.organising && view.info.status === "playing" && round.status !== "finished" && (
          <span class="powers">
            <button onClick={() => open(<Swap {...target} />)}>{t("swap-title")}</button>
            {(playing || round.starts_at) && (
              <button onClick={() => open(<Pause {...target} />)}>
                {round.paused ? t("resume-all") : t("pause-all")}
              </button>
            )}
            {playing && timesOf(target).length > 0 && (
              <button onClick={() => open(<AddTime {...target} />)}>{t("add-time-all")}</button>
            )}
          </span>
        )}
      </div>
      <p>
        <b>
          <Progress round={round} held={Boolean(view.info.held_up)} />
        </b>{" "}
        <span class="hint">
          <PlaySummary view={view} play={round} />
        </span>
      </p>
      <ul ref={list} class="glance" aria-label={t("tab-tables")}>
        {shown.map((table) => (
          <TableCard
            key={table.number}
            {...target}
            table={table}
            game={games?.find(({ id }) => id === table.id)}
            open={open}
          />
        ))}
      </ul>
      {more}
      {round.byes.length > 0 && (
        <p class="byes">
          <b>{byesLabel(view.info, round)}</b> {listed(round.byes.map((id) => view.name(id)))}
        </p>
      )}
      {dialog}
    </>
  );
}

function Progress({ round, held }: { round: Round; held: boolean }): VNode {
  const { status, starts_at, paused, tables } = round;
  if (round.void) return <>{t("round-void")}</>;
  if (status === "open" && held) return <>{t("round-held")}</>;
  if (status === "open" && starts_at && !paused) {
    return <>{rich("round-starts", { time: <Countdown until={starts_at} /> })}</>;
  }
  if (status === "open") return <>{t("round-waiting")}</>;
  const over = tables.filter(({ result }) => result).length;
  return (
    <>
      {paused && `${t("round-paused")} `}
      {t("round-progress", { over, tables: tables.length })}
    </>
  );
}
