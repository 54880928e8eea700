import type { VNode } from "preact";
import { moment } from "../language/formats";
import { t } from "../language/messages";
import { useScenarioName } from "../terms/content";
import { TitledList } from "../ui/lists";
import { Page } from "../ui/page";
import { newestFirst, usePages } from "../ui/pager";
import { REFRESH_MS, useTick } from "../ui/tick";
import { signedIn } from "../wire/session";
import type { TournamentSummary } from "../wire/types";
import { Seasons } from "./seasons";

export function TournamentsPage(): VNode {
  return (
    <Page title={t("tournaments")}>
      <div class="tournament pile">
        <div class="headline">
          <h1>{t("tournaments")}</h1>
          <a class="button primary" href="/tournaments/new">
            {t("tournament-new")}
          </a>
          <a class="button" href="/seasons/new">
            {t("season-new")}
          </a>
        </div>
        <div class="lists">
          {signedIn.value && <Seasons title={t("seasons-yours")} path="me/seasons" />}
          {signedIn.value && (
            <TournamentList
              title={t("tournaments-yours")}
              path="me/tournaments"
              empty={t("tournaments-yours-none")}
            />
          )}
          {(["open", "playing", "finished"] as const).map((status) => (
            <TournamentList
              key={status}
              title={status === "playing" ? t("in-play") : t(`tournaments-${status}`)}
              path={`tournaments?status=${status}`}
              empty={t(`tournaments-${status}-none`)}
            />
          ))}
          <Seasons title={t("seasons")} path="seasons" />
        </div>
      </div>
    </Page>
  );
}

const PAGING = newestFirst<TournamentSummary>("tournaments", { gaps: true });

/** The tournaments of a list route, a page at a time. */
export function TournamentList(props: { title: string; path: string; empty: string }): VNode {
  const { title, path, empty } = props;
  const { lines, failure, pager } = usePages(path, PAGING, useTick(REFRESH_MS));
  return (
    <TitledList title={title} empty={empty} failure={failure} pager={pager}>
      {lines?.map((summary) => (
        <Row key={summary.id} summary={summary} />
      ))}
    </TitledList>
  );
}

function Row({ summary }: { summary: TournamentSummary }): VNode {
  const { id, name, status, format, scenario, entrants, round, starts_at, organiser } = summary;
  const facts = [
    t(`format-${format}`),
    useScenarioName(scenario, summary.lobby),
    t("entrant-count", { count: entrants }),
    status === "playing" && t("round", { round: round ?? 1 }),
    status === "open" && starts_at && moment(starts_at),
    t("tournament-by", { organiser }),
  ];
  return (
    <li>
      <div>
        <a class="who" href={`/tournaments/${id}`}>
          {name}
        </a>
        <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      </div>
    </li>
  );
}
