import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { useEffect, useMemo } from "preact/hooks";
import { moment } from "../language/formats";
import { t } from "../language/messages";
import { useFetched } from "../ui/fetched";
import { Wordmark } from "../ui/header";
import { LanguageSwitch } from "../ui/language";
import { complain } from "../ui/notice";
import { PrivacyLink, useTitle } from "../ui/page";
import { storedSignal } from "../ui/stored";
import { useCounter, useTick } from "../ui/tick";
import { call, signedIn } from "../wire/http";
import { line, reconnect, refusal, useMessages } from "../wire/line";
import { forget } from "../wire/session";
import type { ModerationAct, Sanctions } from "../wire/types";
import { kindOf } from "./place";

/** How often a banned player's page asks whether the ban is over. The socket cannot tell it. */
const ASK_MS = 3000;
const OPEN_TO_THE_BANNED = ["/privacy", "/account/data"];

/** The server keeps a mute among the sanctions for as long as it lasts. */
const lastMuteRead = storedSignal("mute-read", "");

/** Shows its children unless the player is banned, with any warning on top of them. */
export function UnlessBanned({ children }: { children: ComponentChildren }): VNode | null {
  const { path } = useLocation();
  const [changes, changed] = useCounter();
  useMessages(({ type }) => type === "sanctions_changed" && changed());
  const [connection, refused] = [line.value, refusal.value?.code === "banned"];
  const count = changes + useTick(refused ? ASK_MS : undefined);
  const version = useMemo(() => ({ connection, refused, count }), [connection, refused, count]);
  const asks = signedIn.value && (connection ?? refused);
  const { value, failure } = useFetched<Sanctions>(asks ? "me/sanctions" : undefined, version);
  // If it cannot ask, the socket finds out why: the token may have been revoked meanwhile.
  useEffect(() => {
    if (refusal.peek()?.code === "banned" && (value?.banned === false || failure)) reconnect();
  }, [value, failure]);

  const acts =
    value?.acts.filter(({ account }) => account?.id === signedIn.value?.account.id) ?? [];
  if (refused && !OPEN_TO_THE_BANNED.includes(path))
    return value?.banned ? <Banned ban={acts.find(({ kind }) => kind === "ban")} /> : null;
  const unread = acts.findLast(({ id, kind }) => kind !== "ban" && id !== lastMuteRead.value);
  return (
    <>
      {children}
      {unread && <Warning act={unread} onRead={changed} />}
    </>
  );
}

function Banned({ ban }: { ban?: ModerationAct }): VNode {
  useTitle(t("banned-title"));
  return (
    <div class="page">
      <header>
        <Wordmark />
        <LanguageSwitch />
      </header>
      <main>
        <section class="sheet door">
          <h1>{t("banned-title")}</h1>
          {ban?.reason && <p dir="auto">{t("mod-reason", { reason: ban.reason })}</p>}
          <p class="warning deadly">
            {ban?.ends_at ? t("banned-until", { moment: moment(ban.ends_at) }) : t("banned-no-end")}
          </p>
          <p class="hint">{t("banned-text")}</p>
          <a href="/account/data">{t("banned-own-data")}</a>
          <button onClick={() => forget(signedIn.value)}>{t("sign-out")}</button>
        </section>
      </main>
      <footer>
        <PrivacyLink />
      </footer>
    </div>
  );
}

function headlineOf(act: ModerationAct): string {
  if (act.kind === "mute") return t("told-mute", { moment: moment(act.ends_at ?? 0) });
  if (act.kind === "rename") return t("told-rename", { name: act.account?.name ?? "" });
  return act.kind === "close" ? t("told-close", { where: kindOf(act) }) : t("told-warn");
}

function Warning({ act, onRead }: { act: ModerationAct; onRead: () => void }): VNode {
  const { id, kind, reason } = act;
  const read = (): void => {
    if (kind === "mute") lastMuteRead.value = id;
    else call("DELETE", `me/sanctions/${id}`).then(onRead, complain);
  };
  return (
    <div class="banner bad sanction" role="alert">
      <b>{headlineOf(act)}</b>
      {reason && <p dir="auto">{t("mod-reason", { reason })}</p>}
      <button onClick={read}>{t("told-read")}</button>
    </div>
  );
}
