import type { VNode } from "preact";
import { figure, listed, signed } from "../language/formats";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { applied } from "../tournament/changes";
import { entrantName } from "../tournament/entrant-name";
import { byesLabel, stageOf } from "../tournament/stage";
import { Countdown } from "../ui/countdown";
import type { AnnouncementList, Round, TournamentChanges, TournamentInfo } from "../wire/types";
import { get, usePolled } from "./polled";
import { Pane, Screen } from "./screen";

type NameOf = (entrant: number) => string;

async function catchUp(path: string, known?: TournamentInfo): Promise<TournamentInfo> {
  if (!known) return get(path);
  return applied(known, await get<TournamentChanges>(`${path}/changes?since=${known.version}`));
}

/** The latest round's pairings and the standings, or only the one that `show` names. */
export function TournamentDisplay({ id, show }: { id: string; show: string | null }): VNode {
  const path = `tournaments/${id}`;
  const { value: info, failure } = usePolled(path, catchUp);
  const announced = usePolled<AnnouncementList>(`${path}/announcements`).value?.announcements[0];
  if (!info) return <main>{failure ?? t("tournament-loading")}</main>;

  const names = new Map(info.entrants.map((entrant) => [entrant.id, entrantName(entrant)]));
  const name: NameOf = (entrant) => names.get(entrant) ?? "";
  const round = info.rounds.at(-1);
  const starts = round?.status === "open" && !round.paused && !info.held_up && round.starts_at;
  const stage = (
    <>
      {stageOf(info)}
      {round?.paused && <> · {t("paused")}</>}
      {starts && <> · {rich("round-starts", { time: <Countdown until={starts} /> })}</>}
    </>
  );
  const title = info.terms.name ?? "";
  return (
    <Screen {...{ title, stage, failure }} href={`/${path}`} notice={announced?.text}>
      {!round && <Entrants info={info} />}
      {round && show !== "standings" && <Pairings {...{ info, round, name }} />}
      {round && show !== "pairings" && <Standings info={info} name={name} />}
    </Screen>
  );
}

function Entrants({ info }: { info: TournamentInfo }): VNode {
  const present = info.entrants.filter(({ status }) => ["active", "registered"].includes(status));
  return (
    <Pane title={t("tab-entrants")}>
      {present.length === 0 && <p class="hint">{t("entrants-none")}</p>}
      <ul class="names">
        {present.map((entrant) => (
          <li key={entrant.id} class={entrant.status === "active" ? "" : "lost"}>
            {entrantName(entrant)}
          </li>
        ))}
      </ul>
    </Pane>
  );
}

function Pairings(props: { info: TournamentInfo; round: Round; name: NameOf }): VNode {
  const { info, round, name } = props;
  return (
    <Pane title={t("round", { round: round.number })}>
      <ol class="pairings">
        {round.tables.map(({ number, entrants, result }) => (
          <li key={number}>
            <small>{t("table-number", { number })}</small>
            {entrants.map((entrant, index) => (
              <p key={entrant} class={result?.ranks[index] === 1 ? "won" : ""}>
                <bdi>{name(entrant)}</bdi>
                {result && <b>{figure(result.points[index] ?? 0)}</b>}
              </p>
            ))}
          </li>
        ))}
      </ol>
      {round.byes.length > 0 && (
        <p class="hint">
          {byesLabel(info, round)} {listed(round.byes.map(name))}
        </p>
      )}
      {round.void && <p class="hint">{t("round-void")}</p>}
    </Pane>
  );
}

function Standings({ info, name }: { info: TournamentInfo; name: NameOf }): VNode {
  const statuses = new Map(info.entrants.map(({ id, status }) => [id, status]));
  return (
    <Pane title={t("tab-standings")}>
      <table>
        <thead>
          <tr>
            <th aria-label={t("place")}>#</th>
            <th class="who">{t("name")}</th>
            <th>{t("standings-points")}</th>
            <th>{t("standings-opponents")}</th>
            <th>{t("standings-difference")}</th>
          </tr>
        </thead>
        <tbody>
          {info.standings.map(({ entrant, place, points, opponents_points, difference }) => {
            const status = statuses.get(entrant);
            return (
              <tr key={entrant}>
                <td>{place}</td>
                <th scope="row" class="who">
                  <bdi>{name(entrant)}</bdi>
                  {status && status !== "active" && <small> {t(`status-${status}`)}</small>}
                </th>
                <td class="points">{figure(points)}</td>
                <td>{figure(opponents_points)}</td>
                <td>{signed(difference)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Pane>
  );
}
