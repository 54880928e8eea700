import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { CloseIfAdministrator } from "../moderation/act";
import { Alert } from "../ui/alert";
import { DialogButton } from "../ui/dialog";
import { Page, placeholder } from "../ui/page";
import { signedIn } from "../wire/http";
import { useFollow } from "../wire/line";
import { Announce, Announcements } from "./announcements";
import { Bracket } from "./bracket";
import { CrossTable } from "./cross-table";
import { Reopen } from "./ending";
import { Entrants } from "./entrants";
import { Entry } from "./entry";
import { LiveTournament } from "./live";
import { Manage, NextStep } from "./manage";
import { PlaySummary } from "./play-summary";
import { Acts } from "./record";
import { Rounds } from "./rounds";
import { playIn } from "./schedule";
import { useSeasonsOf } from "./seasons";
import { ShowElsewhere } from "./show-elsewhere";
import { stageOf } from "./stage";
import { Standings } from "./standings";
import { TournamentView } from "./view";

interface Tab {
  slug: "tables" | "standings" | "bracket" | "cross-table" | "entrants" | "record" | "manage";
  Pane: (props: { view: TournamentView }) => VNode;
  shown: (view: TournamentView) => boolean;
}

const paired = (view: TournamentView): boolean => view.latest !== undefined;

const TABS: Tab[] = [
  { slug: "tables", Pane: Rounds, shown: paired },
  { slug: "standings", Pane: Standings, shown: paired },
  { slug: "bracket", Pane: Bracket, shown: (d) => paired(d) && d.knockout },
  { slug: "cross-table", Pane: CrossTable, shown: paired },
  { slug: "entrants", Pane: Entrants, shown: () => true },
  { slug: "record", Pane: Acts, shown: () => true },
  { slug: "manage", Pane: Manage, shown: (view) => view.organising },
];

const FIRST_TAB = { open: "entrants", playing: "tables", finished: "standings" };

export function TournamentPage({ id, tab }: { id: string; tab?: string }): VNode {
  const live = useMemo(() => new LiveTournament(id), [id]);
  useEffect(() => () => live.close(), [live]);
  useFollow(
    { type: "follow_tournament", tournament: id },
    { type: "unfollow_tournament", tournament: id },
    (message) => {
      if (message.type === "welcome") live.reconnected();
      if (message.type === "tournament" && message.tournament === id) live.hear(message);
    },
  );
  const [info, failure] = [live.info.value, live.failure.value];
  if (!info) return placeholder(failure, t("tournament-loading"));

  const view = new TournamentView(live, info, signedIn.value?.account.id);
  const overseeing = signedIn.value?.account.administrator && !view.organising;
  const tabs = TABS.filter(({ shown }) => shown(view));
  const open =
    tabs.find(({ slug }) => slug === tab) ??
    tabs.find(({ slug }) => slug === FIRST_TAB[info.status]) ??
    tabs[0];
  return (
    <Page title={view.terms.name}>
      <div class="tournament pile">
        <div class="headline">
          <About view={view} />
          {view.organising && <NextStep view={view} />}
          {overseeing && info.status !== "finished" && (
            <CloseIfAdministrator place={{ tournament: info.id }} />
          )}
          {overseeing && info.called_off && <Reopen view={view} />}
        </div>
        <Tools view={view} />
        <Alert class="warning deadly">{info.held_up}</Alert>
        <Alert class="warning">{view.organising && info.warning}</Alert>
        <Entry view={view} />
        <Announcements view={view} />
        <div class="sections" role="navigation" aria-label={t("tournament")}>
          {tabs.map(({ slug }) => (
            <a key={slug} href={`${view.href}/${slug}`} aria-current={slug === open?.slug}>
              {t(`tab-${slug}`)}
            </a>
          ))}
        </div>
        {open && <open.Pane view={view} />}
      </div>
      <Alert class="banner bad">{failure && t("tournament-retrying", { failure })}</Alert>
    </Page>
  );
}

function Tools({ view }: { view: TournamentView }): VNode {
  const { info, terms, href, organising } = view;
  return (
    <div class="powers tools">
      {organising && (
        <DialogButton class="link" label={t("announce")}>
          <Announce view={view} />
        </DialogButton>
      )}
      <DialogButton class="link" label={t("elsewhere")}>
        <ShowElsewhere href={href} title={terms.name} paired secret={terms.private} />
      </DialogButton>
      {organising && (
        <a class="button link" href={`/tournaments/new?copy=${info.id}`}>
          {t("copy-tournament")}
        </a>
      )}
    </div>
  );
}

function About({ view }: { view: TournamentView }): VNode {
  const { info, terms } = view;
  const seasons = useSeasonsOf(info.id);
  const facts = [
    t(`format-${terms.format}`),
    !view.latest && terms.rounds && t("round-count", { count: terms.rounds }),
    t(info.teams ? "team-count" : "entrant-count", { count: info.entrants.length }),
  ];
  return (
    <div class="about">
      <p class="eyebrow">{stageOf(info)}</p>
      <h1>{terms.name}</h1>
      <p class="hint">
        {facts.filter(Boolean).join(" · ")} ·{" "}
        <PlaySummary view={view} play={view.latest?.status === "playing" ? view.latest : terms} />{" "}
        {terms.lobby && <a href={`/lobbies/${terms.lobby}`}>{t("tournament-lobby")}</a>}
      </p>
      {seasons?.map(({ id, terms: { name = "" } }) => (
        <p key={id}>{rich("season-of", { season: <a href={`/seasons/${id}`}>{name}</a> })}</p>
      ))}
      {terms.schedule.length > 0 && (
        <details>
          <summary>{t("schedule-summary")}</summary>
          {terms.schedule.map(({ round = 0 }) => (
            <p key={round} class="hint">
              {rich("schedule-line", {
                round,
                terms: <PlaySummary view={view} play={playIn(terms, round)} />,
              })}
            </p>
          ))}
        </details>
      )}
      {terms.description && <p class="notes">{terms.description}</p>}
    </div>
  );
}
