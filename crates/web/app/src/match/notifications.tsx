import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { block } from "../account/blocks";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { isSlow } from "../terms/clock";
import { useScenarioName } from "../terms/content";
import { USUAL_BOT } from "../terms/levels";
import { scenarioName, termsOf } from "../terms/words";
import { announce, useNotificationClicks } from "../ui/announce";
import { CloseButton } from "../ui/close-button";
import { useFetched } from "../ui/fetched";
import { BoldName } from "../ui/name";
import { complain, tell } from "../ui/notice";
import { useTick } from "../ui/tick";
import { call, signedIn } from "../wire/http";
import { useMessages, useVersion } from "../wire/line";
import { useFollowGames } from "../wire/own-games";
import type { Challenge, ChallengeList, Queued, TableInfo } from "../wire/types";
import { AGAINST_THE_COMPUTER } from "./computer";
import { slowSeek, StopLooking } from "./quick-match";
import { useSeating } from "./seated";
import { opponents, useTurnNews } from "./turn-news";
import { markRead, useUnread } from "./unread";

const MOST_SHOWN = 3;
const WINDOW_MS = 5000;

/** What waits for the player, on top of any page: challenges, the queue, and a seat elsewhere. */
export function Notifications(): VNode | null {
  const me = signedIn.value?.account.id;
  if (!me) return null;
  return (
    <aside key={me} class="calls" aria-label={t("calls")} aria-live="polite">
      <Turns />
      <Seat me={me} />
      <Queue />
      <Challenges me={me} />
      <Announced />
    </aside>
  );
}

/** It shows nothing, and is a component so as to start afresh with each account. */
function Turns(): null {
  useFollowGames();
  useTurnNews();
  useNotificationClicks();
  return null;
}

function Card(props: { children: ComponentChildren; onDismiss?: () => void }): VNode {
  const { children, onDismiss } = props;
  return (
    <article class="sheet stack">
      {children}
      {onDismiss && <CloseButton label={t("call-hide")} onClick={onDismiss} />}
    </article>
  );
}

function Seat({ me }: { me: string }): VNode | null {
  const [table, dismiss] = useSeating(me);
  if (!table) return null;
  const others = opponents(table.players);
  return (
    <Card onDismiss={dismiss}>
      <p>{rich(table.fixture ? "call-tournament" : "call-game", { others })}</p>
      <a class="button primary" href={`/tables/${table.id}`}>
        {t("call-go")}
      </a>
    </Card>
  );
}

function Announced(): VNode | null {
  const unread = useUnread();
  if (!unread) return null;
  return (
    <Card onDismiss={() => markRead([unread])}>
      <p>
        <a href={`/tournaments/${unread.tournament}`}>
          {t("announcement-from", { tournament: unread.tournament_name })}
        </a>
        <br />
        <bdi>{unread.text}</bdi>
      </p>
    </Card>
  );
}

function Queue(): VNode | null {
  const { path, route } = useLocation();
  const [waiting, setWaiting] = useState(false);
  const version = useVersion("queue_changed", useTick(waiting ? WINDOW_MS : undefined));
  const entry = useFetched<Queued>(version && "queue", version).value?.entry;
  const slow = entry && isSlow(entry.seek.clock ?? {}) ? entry.seek : undefined;
  useEffect(() => {
    slowSeek.value = slow;
    return () => void (slowSeek.value = undefined);
  }, [slow]);
  if (Boolean(entry && !slow) !== waiting) setWaiting(!waiting);
  if (!entry || slow) return null;
  const practise = (): void =>
    void call<TableInfo>("POST", "tables", { ...AGAINST_THE_COMPUTER, bots: [USUAL_BOT] }).then(
      ({ id }) => route(`/tables/${id}`),
      complain,
    );
  return (
    <Card>
      <p>
        <b>{t("queue-looking")}</b>
        <small>
          {t("queue-window", {
            scenario: scenarioName(entry.seek.scenario),
            window: entry.window,
            rating: String(entry.rating),
          })}
        </small>
      </p>
      {!path.startsWith("/tables/") && <button onClick={practise}>{t("queue-computer")}</button>}
      <StopLooking />
    </Card>
  );
}

function Challenges({ me }: { me: string }): VNode {
  const [hidden, setHidden] = useState<string[]>([]);
  useMessages((message) => {
    if (message.type !== "challenge") return;
    const { from, to, status } = message.challenge;
    if (to.id === me && status === "pending")
      announce(t("news-challenge", { name: from.name }), "/");
    if (from.id === me && status === "declined") tell(t("challenge-declined", { name: to.name }));
    if (from.id === me && status === "expired") tell(t("challenge-lapsed", { name: to.name }));
  });
  const version = useVersion("challenge");
  const all = useFetched<ChallengeList>(version && "challenges?limit=200", version).value
    ?.challenges;
  // The oldest first, so that a new one moves no button from under a finger.
  const open = (all ?? []).filter(({ id }) => !hidden.includes(id)).reverse();
  // Those that wait for the player's answer take the places of the player's own.
  const first = open
    .toSorted((a, b) => Number(a.from.id === me) - Number(b.from.id === me))
    .slice(0, MOST_SHOWN);
  const shown = open.filter((challenge) => first.includes(challenge));
  const more = open.length - shown.length;
  return (
    <>
      {shown.map((challenge) => (
        <Card key={challenge.id} onDismiss={() => setHidden([...hidden, challenge.id])}>
          <Offer challenge={challenge} own={challenge.from.id === me} />
        </Card>
      ))}
      {more > 0 && (
        <Card>
          <p>{t("challenges-more", { count: more })}</p>
        </Card>
      )}
    </>
  );
}

function Offer({ challenge, own }: { challenge: Challenge; own: boolean }): VNode {
  const { id, from, to, terms, lobby } = challenge;
  const scenario = useScenarioName(terms.scenario, lobby);
  const name = <BoldName of={own ? to : from} />;
  const answer =
    (method: "POST" | "DELETE", verb = "") =>
    (): void =>
      void call(method, `challenges/${id}${verb}`).catch(complain);
  return (
    <>
      <p>
        {own ? rich("challenge-sent", { name }) : rich("challenge-received", { name })}
        <small>
          {scenario} · {termsOf(terms)}
        </small>
      </p>
      {own ? (
        <button onClick={answer("DELETE")}>{t("challenge-withdraw")}</button>
      ) : (
        <div class="row">
          <button class="primary" onClick={answer("POST", "/accept")}>
            {t("accept")}
          </button>
          <button onClick={answer("POST", "/decline")}>{t("decline")}</button>
          <button class="link" onClick={() => block(from)}>
            {t("block")}
          </button>
        </div>
      )}
    </>
  );
}
