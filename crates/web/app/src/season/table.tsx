import type { VNode } from "preact";
import { figure } from "../language/formats";
import { t } from "../language/messages";
import { entrantName } from "../tournament/entrant-name";
import type { SeasonInfo, SeasonResult, SeasonStanding } from "../wire/types";

interface Props {
  info: SeasonInfo;
  /** The lines to show, if not all. */
  lines?: SeasonStanding[];
  /** The account whose line stands out. */
  viewer?: string;
}

/** A season's standings, with a numbered column for each event that counts. */
export function SeasonTable({ info, lines = info.standings, viewer }: Props): VNode {
  const columns = [...info.events.entries()].filter(
    ([, { status, called_off }]) => status === "finished" && !called_off,
  );
  const isOwn = ({ members }: SeasonStanding): boolean =>
    members.some(({ account }) => account && account === viewer);
  return (
    <table class="chart season-table" aria-label={t("tab-standings")}>
      <thead>
        <tr>
          <th aria-label={t("place")}>#</th>
          <th class="who">{t("name")}</th>
          <th>{t("season-total")}</th>
          {columns.map(([index, { name }]) => (
            <th key={index} title={name}>
              {t("season-column", { number: index + 1 })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line, row) => (
          <tr key={row} class={isOwn(line) ? "mine" : ""}>
            <td>{line.place}</td>
            <th scope="row" class="who">
              <bdi>{entrantName(line)}</bdi>
            </th>
            <td class="points">{figure(line.points)}</td>
            {columns.map(([index]) => (
              <Result key={index} result={line.results.find(({ event }) => event === index)} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Result({ result }: { result: SeasonResult | undefined }): VNode {
  if (!result) return <td class="lost">–</td>;
  const { place, points, counts } = result;
  return (
    <td class={counts ? "" : "lost"} title={t("season-place", { place })}>
      {counts ? figure(points) : `(${figure(points)})`}
    </td>
  );
}

/** Which results count, in a sentence. */
export function countingOf({ season }: SeasonInfo): string {
  const { best } = season.terms;
  return best ? t("season-counts-best", { count: best }) : t("season-counts-all");
}
