import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { moment } from "../language/formats";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { useFetched } from "../ui/fetched";
import { Entries } from "../ui/lists";
import { complain } from "../ui/notice";
import { Page, placeholder } from "../ui/page";
import { useCounter } from "../ui/tick";
import { call } from "../wire/http";
import type { Profile, Report, ReportLine, TableInfo } from "../wire/types";
import { AccountActs } from "./account-acts";
import { ActButton } from "./act";
import { ActRecord, Who } from "./record";

/** As much of a line as leaves room for the rest of a reason. */
const QUOTED = 120;

/** One report, with all that is needed to deal with it. */
export function ReportPage({ id }: { id: string }): VNode {
  const { route } = useLocation();
  const [version, onDone] = useCounter();
  const path = `reports/${encodeURIComponent(id)}`;
  const { value: report, failure } = useFetched<Report>(path, version);
  const reportedAccount = useFetched<Profile>(report && `accounts/${report.account.id}`, version);
  const profile = reportedAccount.value;
  if (!report || !profile) return placeholder(failure ?? reportedAccount.failure);

  const { account, lines, closed_at } = report;
  const title = t("mod-about", { name: account.name });
  const close = (): void =>
    void call("DELETE", path).then(() => route("/administration"), complain);
  const reported = lines.find(({ reported }) => reported);
  const text = reported && Array.from(reported.text).slice(0, QUOTED).join("");
  const reason = text && t("mod-reason-line", { text });
  const shown = (line: ReportLine): VNode => (
    <Line key={`${line.channel}${line.number}`} {...{ report, line, reason, onDone }} />
  );
  return (
    <Page title={title}>
      <div class="heading">
        <h1>
          {title} {profile.banned && <span class="kind banned">{t("profile-banned")}</span>}
        </h1>
      </div>
      <div class="lists">
        <section class="sheet form" aria-label={title}>
          <p>
            {rich("mod-reported", { by: <Who of={report.reporter} />, name: <Who of={account} /> })}{" "}
            <small>{moment(report.created_at)}</small>
          </p>
          <blockquote dir="auto">{report.reason}</blockquote>
          {reported && <ul class="entries">{shown(reported)}</ul>}
          {!account.administrator && (
            <div class="account-acts">
              <AccountActs {...{ profile, reason, onDone }} />
            </div>
          )}
          {closed_at ? (
            <p class="tip">{t("mod-report-closed", { moment: moment(closed_at) })}</p>
          ) : (
            <button class="primary" onClick={close}>
              {t("mod-report-close")}
            </button>
          )}
        </section>
        <ActRecord query={{ account: account.id }} version={version} onChange={onDone} />
        <section class="sheet form" aria-label={t("chat")}>
          <h2>{t("mod-chat")}</h2>
          <Where report={report} version={version} onDone={onDone} />
          <Entries empty={t("mod-chat-none")}>{lines.map(shown)}</Entries>
        </section>
      </div>
    </Page>
  );
}

function Line(props: {
  report: Report;
  line: ReportLine;
  reason?: string;
  onDone: () => void;
}): VNode {
  const { report, line, reason, onDone } = props;
  const { table, lobby, account } = report;
  const { speaker, channel, number, text } = line;
  const act = { table, lobby, channel, line: number, account: account.id };
  return (
    <li class={line.reported ? "reported" : ""}>
      <div>
        <b>
          <Who of={speaker} />
        </b>
        <blockquote dir="auto">{text}</blockquote>
      </div>
      {line.deleted ? (
        <small>{t("mod-line-deleted")}</small>
      ) : (
        speaker?.id === account.id && (
          <ActButton
            act={{ kind: "delete_line", ...act }}
            name={account.name}
            {...{ reason, onDone }}
          >
            <blockquote dir="auto">{text}</blockquote>
          </ActButton>
        )
      )}
    </li>
  );
}

/** The way to the report's table or lobby, and what can be done to it. */
function Where(props: { report: Report; version: number; onDone: () => void }): VNode | null {
  const { report, version, onDone } = props;
  const { table, lobby } = report;
  const info = useFetched<TableInfo>(table ? `tables/${table}` : undefined, version).value;
  if (!table && !lobby) return null;
  const isOver = info?.status === "finished" || Boolean(info?.fixture);
  return (
    <div class="row">
      <a class="button" href={table ? `/tables/${table}` : `/lobbies/${lobby}`}>
        {table ? t("mod-see-table") : t("mod-see-lobby")}
      </a>
      {info?.rated && <ActButton act={{ kind: "annul", table }} onDone={onDone} />}
      {!isOver && <ActButton act={{ kind: "close", table, lobby }} onDone={onDone} />}
    </div>
  );
}
