import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { NameField, useNamed } from "../account/name-field";
import { t } from "../language/messages";
import { useScenarioName } from "../terms/content";
import { Input, Select } from "../ui/fields";
import { TitledList } from "../ui/lists";
import { Page } from "../ui/page";
import { newestFirst, usePages } from "../ui/pager";
import { useTick, REFRESH_MS } from "../ui/tick";
import { call } from "../wire/http";
import { signedIn } from "../wire/session";
import type { LobbyInfo } from "../wire/types";

export function LobbiesPage(): VNode {
  return (
    <Page title={t("lobbies")}>
      <h1>{t("lobbies")}</h1>
      <div class="lists">
        {signedIn.value && (
          <Lobbies title={t("lobbies-yours")} path="me/lobbies" empty={t("lobbies-yours-none")} />
        )}
        <Lobbies title={t("lobbies-public")} path="lobbies" empty={t("lobbies-public-none")} />
        <NewLobby />
      </div>
    </Page>
  );
}

const PAGING = newestFirst<LobbyInfo>("lobbies", { gaps: true });

function Lobbies({ title, path, empty }: { title: string; path: string; empty: string }): VNode {
  const { lines, pager } = usePages(path, PAGING, useTick(REFRESH_MS));
  return (
    <TitledList title={title} empty={empty} pager={pager}>
      {lines?.map((lobby) => (
        <Row key={lobby.id} lobby={lobby} />
      ))}
    </TitledList>
  );
}

function Row({ lobby }: { lobby: LobbyInfo }): VNode {
  const scenario = useScenarioName(lobby.defaults.scenario, lobby.id);
  return (
    <li>
      <div>
        <p class="who">{lobby.name}</p>
        <p class="hint">
          {t("lobby-present", { count: lobby.present })} · {scenario} ·{" "}
          {t("lobby-host", { host: lobby.host.name })}
          {lobby.private && ` · ${t("lobby-invited-only")}`}
        </p>
      </div>
      <a class="button" href={`/lobbies/${lobby.id}`}>
        {t("lobbies-enter")}
      </a>
    </li>
  );
}

function NewLobby(): VNode {
  const { route } = useLocation();
  const named = useNamed();
  const [name, setName] = useState("");
  const [secret, setSecret] = useState(false);
  const open = async (): Promise<void> => {
    const { id } = await call<LobbyInfo>("POST", "lobbies", { name, private: secret });
    route(`/lobbies/${id}`);
  };
  return (
    <form class="sheet stack" onSubmit={named.submit(open)}>
      <h2>{t("lobby-new")}</h2>
      <p class="hint">{t("lobby-new-hint")}</p>
      <NameField named={named} />
      <Input label={t("lobby-name")} required maxLength={60} value={name} onText={setName} />
      <Select
        label={t("lobby-access")}
        value={secret}
        onChange={setSecret}
        choices={[
          [false, t("lobby-access-all")],
          [true, t("lobby-access-link")],
        ]}
      />
      <button class="primary" disabled={named.busy}>
        {t("lobby-open")}
      </button>
    </form>
  );
}
