import type { ComponentChildren, VNode } from "preact";
import { moment } from "../language/formats";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { Entries } from "../ui/lists";
import { Name } from "../ui/name";
import { newestFirst, usePages } from "../ui/pager";
import { Section } from "../ui/section";
import { useCounter } from "../ui/tick";
import { signedIn } from "../wire/http";
import type { Account, ModerationAct } from "../wire/types";
import { ActButton } from "./act";
import { kindOf } from "./place";

const ACTS = newestFirst<ModerationAct>("acts");

/** A link to an account's profile, unless the account is gone. */
export const Who = ({ of }: { of?: Account | null }): VNode =>
  of ? (
    <span class="in-sentence">
      <Name of={of} profile={of.id} />
    </span>
  ) : (
    <i>{t("mod-someone")}</i>
  );

/** What moderators have done, narrowed by `query`. A mute or a ban can be ended from here. */
export function ActRecord(props: {
  query?: Record<string, string>;
  version?: number;
  onChange?: () => void;
}): VNode {
  const { query, version = 0, onChange } = props;
  const [changes, refresh] = useCounter();
  const path = `moderation?${new URLSearchParams(query)}`;
  const { lines, failure, pager } = usePages(path, ACTS, version + changes);
  const changed = (): void => {
    refresh();
    onChange?.();
  };
  return (
    <Section class="sheet form act-record" title={t("mod-record")}>
      <Entries empty={t("mod-record-none")} failure={failure}>
        {lines?.map((act) => (
          <Entry key={act.id} act={act} onChange={changed} />
        ))}
      </Entries>
      {pager}
    </Section>
  );
}

function sentenceOf(act: ModerationAct): ComponentChildren {
  const isUnnamed = act.by_administrator && !act.moderator;
  const by = isUnnamed ? t("mod-an-administrator") : <Who of={act.moderator} />;
  const [name, where] = [<Who of={act.account} />, kindOf(act)];
  const place = <a href={`/${where}s/${act.table ?? act.lobby ?? act.tournament}`} />;
  switch (act.kind) {
    case "mute":
    case "close":
      return rich(`mod-did-${act.kind}`, { by, name, where, place });
    case "delete_line":
      return rich("mod-did-delete_line", { by, name, place });
    case "annul":
      return rich("mod-did-annul", { by, place });
    default:
      return rich(`mod-did-${act.kind}`, { by, name });
  }
}

/** Whether the act still holds, and the viewer has the rank to end it. */
export const mayEnd = (act: ModerationAct): boolean =>
  act.in_force && (!act.by_administrator || signedIn.value?.account.administrator === true);

function Entry({ act, onChange }: { act: ModerationAct; onChange: () => void }): VNode {
  const { kind, account, table, lobby, tournament, ends_at, in_force } = act;
  const undo = kind === "mute" ? "unmute" : kind === "ban" ? "lift_ban" : undefined;
  return (
    <li>
      <div>
        <p>{sentenceOf(act)}</p>
        {act.deleted_text && <blockquote dir="auto">{act.deleted_text}</blockquote>}
        {act.reason && <p dir="auto">{t("mod-reason", { reason: act.reason })}</p>}
        <p class="hint">
          {moment(act.created_at)}
          {in_force && ends_at && ` · ${t("mod-ends", { moment: moment(ends_at) })}`}
        </p>
      </div>
      {undo && mayEnd(act) && account && (
        <ActButton
          act={{ kind: undo, account: account.id, table, lobby, tournament }}
          name={account.name}
          onDone={onChange}
        />
      )}
    </li>
  );
}
