import type { VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { moment } from "../language/formats";
import { t } from "../language/messages";
import { markRead, useAnnouncements } from "../match/unread";
import { ReasonField } from "../moderation/act";
import { Action } from "../ui/action";
import { CloseDialog, DialogButton, FormDialog } from "../ui/dialog";
import type { Field } from "../ui/form";
import { Name } from "../ui/name";
import { call, signedIn } from "../wire/http";
import type { Announcement } from "../wire/types";
import type { TournamentView } from "./view";

const SHOWN_AT_FIRST = 2;

/** What the organisers have announced, the newest first. */
export function Announcements({ view }: { view: TournamentView }): VNode | null {
  const path = `${view.live.path}/announcements`;
  const all = useAnnouncements(path);
  useEffect(() => markRead(all ?? []), [all]);
  if (!all?.length) return null;
  const overseeing = !view.organising && signedIn.value?.account.administrator;
  const item = ({ id, text, by, at }: Announcement): VNode => (
    <li key={id}>
      <p dir="auto">{text}</p>
      <small>
        <Name of={by} /> · {moment(at)}{" "}
        {view.organising && (
          <Action class="link" run={() => call("DELETE", `${path}/${id}`)}>
            {t("delete")}
          </Action>
        )}
      </small>
      {overseeing && (
        <DialogButton class="link" label={t("delete")}>
          <FormDialog
            title={t("mod-delete_line-title", { name: by.name })}
            action={t("mod-delete_line-confirm")}
            danger
            onSubmit={(field) => call("DELETE", `${path}/${id}`, { reason: field("reason") })}
          >
            <blockquote dir="auto">{text}</blockquote>
            <ReasonField />
          </FormDialog>
        </DialogButton>
      )}
    </li>
  );
  const earlier = all.slice(SHOWN_AT_FIRST);
  return (
    <section class="sheet announcements" aria-label={t("announcements")}>
      <h2 class="eyebrow">{t("announcements")}</h2>
      <ul>{all.slice(0, SHOWN_AT_FIRST).map(item)}</ul>
      {earlier.length > 0 && (
        <details>
          <summary>{t("announcements-earlier", { count: earlier.length })}</summary>
          <ul>{earlier.map(item)}</ul>
        </details>
      )}
    </section>
  );
}

export function Announce({ view }: { view: TournamentView }): VNode {
  const close = useContext(CloseDialog);
  const post = (field: Field): Promise<void> => {
    const text = field("text").replaceAll(/\s+/g, " ");
    return call("POST", `${view.live.path}/announcements`, { text }).then(close);
  };
  return (
    <FormDialog title={t("announce")} class="pile" action={t("announce-send")} onSubmit={post}>
      <label class="field">
        {t("message")}
        <textarea name="text" rows={4} required maxLength={500} />
      </label>
      <p class="hint">{t("announce-hint")}</p>
    </FormDialog>
  );
}
