import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BlockButton } from "../account/blocks";
import { t } from "../language/messages";
import { Dialog, useDialog } from "../ui/dialog";
import { useFetched } from "../ui/fetched";
import { signedIn } from "../wire/http";
import type { Channel, ModerationActList, TableInfo } from "../wire/types";
import { ActDialog } from "./act";
import type { Place } from "./place";
import { mayEnd } from "./record";
import { ReportDialog } from "./report-form";

/** A line of chat. */
interface Line {
  speaker: { id: string; name: string };
  text: string;
  at: { table?: string; lobby?: string; line: number; channel?: Channel };
}

/** The open menu of a chat, and for each line what opens it. One's own lines have none. */
export function useLineMenu(): [shown: VNode, opener: (line: Line) => (() => void) | undefined] {
  const [shown, open] = useDialog();
  const me = signedIn.value?.account.id;
  return [
    shown,
    (line) => (me && line.speaker.id !== me ? () => open(<LineMenu {...line} />) : undefined),
  ];
}

/** What can be done about a line: by anyone, and by those who moderate its place. */
function LineMenu({ speaker, text, at }: Line): VNode {
  const [chosen, choose] = useState<"report" | "delete_line" | "mute" | "unmute">();
  const { id: account, name } = speaker;
  const here: Record<string, string> = at.table ? { table: at.table } : { lobby: at.lobby ?? "" };
  // Only a place's moderators may read its record.
  const pathOf = (place: Record<string, string>): string =>
    `moderation?${new URLSearchParams({ ...place, account })}`;
  const record = useFetched<ModerationActList>(pathOf(here)).value;
  const tournament = useFetched<TableInfo>(record && at.table && `tables/${at.table}`).value
    ?.fixture?.tournament;
  const wider = useFetched<ModerationActList>(tournament && pathOf({ tournament })).value;
  const place: Place = wider ? { tournament } : here;
  const mutes = [record, wider]
    .flatMap((list) => list?.acts ?? [])
    .filter(({ kind, in_force }) => kind === "mute" && in_force);
  const mute = mutes.find(mayEnd);
  const quote = <blockquote dir="auto">{text}</blockquote>;
  if (chosen === "report")
    return (
      <ReportDialog about={{ account, ...at }} name={name}>
        {quote}
      </ReportDialog>
    );
  if (chosen) {
    const target = { delete_line: at, mute: place, unmute: mute?.tournament ? place : here }[
      chosen
    ];
    return (
      <ActDialog act={{ kind: chosen, account, ...target }} name={name}>
        {quote}
      </ActDialog>
    );
  }
  const mayDelete = at.channel !== "team" || signedIn.value?.account.administrator;
  return (
    <Dialog title={name}>
      <div class="stack">
        {quote}
        <button onClick={() => choose("report")}>{t("mod-report")}</button>
        <BlockButton account={speaker} />
        <a class="button" href={`/players/${account}`}>
          {t("mod-profile")}
        </a>
        {record && mayDelete && (
          <button onClick={() => choose("delete_line")}>{t("mod-delete_line-confirm")}</button>
        )}
        {record && mutes.length === 0 && (
          <button onClick={() => choose("mute")}>{t("mod-mute-here")}</button>
        )}
        {mute && <button onClick={() => choose("unmute")}>{t("mod-unmute")}</button>}
      </div>
    </Dialog>
  );
}
