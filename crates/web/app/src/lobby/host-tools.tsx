import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { t } from "../language/messages";
import { ActRecord } from "../moderation/record";
import type { Content } from "../terms/content";
import { TermsFields, whole } from "../terms/fields";
import { Copyable, LocalOnly } from "../ui/copy";
import { Dialog } from "../ui/dialog";
import { useFetched } from "../ui/fetched";
import { Input } from "../ui/fields";
import { Form } from "../ui/form";
import { complain, tell } from "../ui/notice";
import { call } from "../wire/http";
import type { Invitation, LobbyInfo } from "../wire/types";
import { Files } from "./files";
import { Members } from "./people";

interface Props {
  lobby: LobbyInfo;
  content: Content;
  onClose: () => void;
}

export function HostTools({ lobby, content, onClose }: Props): VNode {
  return (
    <Dialog title={t("host-tools")} wide onClose={onClose}>
      <div class="host-tools">
        <LobbySettings lobby={lobby} content={content} onClose={onClose} />
        <Files lobby={lobby} />
        <div class="stack">
          <Members lobby={lobby} />
          <Closing lobby={lobby} />
          <ActRecord query={{ lobby: lobby.id }} />
        </div>
      </div>
    </Dialog>
  );
}

function LobbySettings({ lobby, content, onClose }: Props): VNode {
  const [name, setName] = useState(lobby.name);
  const [defaults, setDefaults] = useState(whole(lobby.defaults));
  const save = (): Promise<void> =>
    call("PATCH", `lobbies/${lobby.id}`, { name, defaults }).then(onClose);
  return (
    <Form class="stack" action={t("host-save")} controlled onSubmit={save}>
      <h3>{t("host-charter")}</h3>
      <Input label={t("name")} inline required maxLength={60} value={name} onText={setName} />
      <TermsFields terms={defaults} content={content} onChange={setDefaults} />
    </Form>
  );
}

function Closing({ lobby }: { lobby: LobbyInfo }): VNode {
  const { route } = useLocation();
  const close = (): void =>
    void call("DELETE", `lobbies/${lobby.id}`).then(() => route("/lobbies"), complain);
  return (
    <details>
      <summary>{t("host-close")}</summary>
      <div class="stack">
        <p class="hint">{t("host-close-text")}</p>
        <button class="danger" onClick={close}>
          {t("host-close-confirm")}
        </button>
      </div>
    </details>
  );
}

export function InvitationLink({ lobby }: { lobby: LobbyInfo }): VNode {
  const path = `lobbies/${lobby.id}/invitation`;
  const key = useFetched<Invitation>(lobby.private ? path : undefined, lobby.revision).value?.key;
  const address = `${location.origin}/lobbies/${lobby.id}`;
  const link = lobby.private ? (key ? `${address}#${key}` : "") : address;
  const renew = (): void => void call("POST", path).then(() => tell(t("host-renewed")), complain);
  return (
    <div class="stack lobby-link">
      <div class="row">
        {t("invitation-link")}
        <Copyable label={t("invitation-link")} text={link} />
        {lobby.private && <button onClick={renew}>{t("host-renew")}</button>}
      </div>
      <LocalOnly />
    </div>
  );
}
