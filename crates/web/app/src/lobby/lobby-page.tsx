import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { NameField, useNamed } from "../account/name-field";
import { t } from "../language/messages";
import { CloseIfAdministrator } from "../moderation/act";
import { scenarioName, termsOf } from "../terms/words";
import { TournamentList } from "../tournament/list";
import { useFetched } from "../ui/fetched";
import { complain } from "../ui/notice";
import { DeadEnd, Page } from "../ui/page";
import { call, signedIn } from "../wire/http";
import type { LobbyInfo, TableInfo } from "../wire/types";
import { Chat } from "./chat";
import { HostTools, InvitationLink } from "./host-tools";
import { useLiveLobby } from "./live";
import { Present } from "./people";
import { hasRoom, TableList } from "./table-list";

/** Opening a lobby joins it. An invitation's key follows the `#`, so no server logs it. */
export function LobbyPage({ id }: { id: string }): VNode {
  const path = `lobbies/${encodeURIComponent(id)}`;
  const token = signedIn.value?.token;
  return token ? <JoinLobby key={`${id} ${token}`} path={path} /> : <AskName path={path} />;
}

function AskName({ path }: { path: string }): VNode {
  const named = useNamed();
  const invited = location.hash !== "";
  const { value, failure } = useFetched<LobbyInfo>(invited ? undefined : path);
  if (failure) return <DeadEnd cause={failure} />;
  return (
    <Page title={value?.name ?? t("lobby")}>
      <form class="sheet stack lobby-door" onSubmit={named.submit()}>
        <p class="eyebrow">
          {value
            ? `${t("lobby-present", { count: value.present })} · ${t("lobby-host", { host: value.host.name })}`
            : t("lobby")}
        </p>
        <h1>{invited ? t("invited") : value?.name}</h1>
        <NameField named={named} />
        <button class="primary large" disabled={named.busy}>
          {t("lobby-enter")}
        </button>
      </form>
    </Page>
  );
}

function JoinLobby({ path }: { path: string }): VNode {
  const [outcome, setOutcome] = useState<LobbyInfo | Error>();
  useEffect(() => {
    const join = (): void =>
      void call<LobbyInfo>("POST", `${path}/join`, { key: location.hash.slice(1) || null }).then(
        setOutcome,
        setOutcome,
      );
    join();
    // A new link, pasted over a refused one, loads no page.
    addEventListener("hashchange", join);
    return () => removeEventListener("hashchange", join);
  }, [path]);
  if (outcome instanceof Error) return <DeadEnd cause={outcome.message} />;
  return outcome ? <Lobby joined={outcome} /> : <p class="loading">{t("lobby-loading")}</p>;
}

function Lobby({ joined }: { joined: LobbyInfo }): VNode {
  const { route } = useLocation();
  const named = useNamed();
  const live = useLiveLobby(joined);
  const [managing, setManaging] = useState(false);
  const { info, content, tables } = live;
  const { scenarios } = content;
  const path = `lobbies/${info.id}`;
  const hosting = info.host.id === signedIn.value?.account.id;
  if (live.failure) return <DeadEnd cause={live.failure} />;

  const open = async (): Promise<void> =>
    route(`/tables/${(await call<TableInfo>("POST", `${path}/tables`)).id}`);
  const leave = (): void =>
    void call("POST", `${path}/leave`).then(() => route("/lobbies"), complain);
  const list = (title: string, empty: string, shown: (table: TableInfo) => boolean): VNode => (
    <TableList title={title} empty={empty} scenarios={scenarios} tables={tables?.filter(shown)} />
  );
  return (
    <Page title={info.name}>
      <section class="lobby-head">
        <div>
          <p class="eyebrow">
            {info.private ? t("lobby-private") : t("lobby-public")} ·{" "}
            {t("lobby-host", { host: info.host.name })}
          </p>
          <h1>{info.name}</h1>
          <p class="hint">
            {t("lobby-usual", {
              scenario: scenarioName(info.defaults.scenario, scenarios),
              terms: termsOf(info.defaults),
            })}
          </p>
        </div>
        <div class="row">
          <button class="primary" disabled={named.busy} onClick={() => named.run(open)}>
            {t("lobby-table")}
          </button>
          <a class="button" href={`/${path}/new`}>
            {t("lobby-other-game")}
          </a>
          <a class="button" href={`/tournaments/new?lobby=${info.id}`}>
            {t("tournament-new")}
          </a>
          {hosting ? (
            <button onClick={() => setManaging(true)}>{t("host-tools")}</button>
          ) : (
            <button onClick={leave}>{t("lobby-leave")}</button>
          )}
          {!hosting && <CloseIfAdministrator place={{ lobby: info.id }} />}
        </div>
      </section>
      {hosting && (
        <div class="stack">
          {info.warning && <p class="warning">{info.warning}</p>}
          <InvitationLink lobby={info} />
        </div>
      )}
      <div class="lobby">
        <div class="stack">
          {list(t("tables-open"), t("tables-open-none"), hasRoom)}
          {list(t("tables-playing"), t("lobby-playing-none"), ({ status }) => status === "playing")}
          <TournamentList
            title={t("tournaments")}
            path={`tournaments?lobby=${info.id}`}
            empty={t("lobby-tournaments-none")}
          />
          {list(t("lobby-recent"), t("lobby-recent-none"), ({ result }) => Boolean(result))}
        </div>
        <div class="stack">
          <Present live={live} hosting={hosting} />
          <Chat lobby={info.id} lines={live.lines} host={info.host.id} />
        </div>
      </div>
      {managing && <HostTools lobby={info} content={content} onClose={() => setManaging(false)} />}
    </Page>
  );
}
