import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { t } from "../language/messages";
import { ActRecord } from "../moderation/record";
import { Action } from "../ui/action";
import { DialogButton, FormDialog } from "../ui/dialog";
import { useFetched } from "../ui/fetched";
import { Input } from "../ui/fields";
import { BoldName } from "../ui/name";
import { tell } from "../ui/notice";
import { Section } from "../ui/section";
import { signedIn } from "../wire/http";
import type { AccountList } from "../wire/types";
import { EndButton, Reopen } from "./ending";
import { TermsForm } from "./terms-form";
import type { TournamentView, Terms } from "./view";

/** What the tournament waits for an organiser to do. */
export function NextStep({ view }: { view: TournamentView }): VNode | null {
  const { info, latest } = view;
  if (info.status === "open") {
    return (
      <DialogButton class="primary large" label={t("start")}>
        <Start view={view} />
      </DialogButton>
    );
  }
  if (info.held_up && latest?.status === "finished")
    return <EndButton act="finish" view={view} class="large" />;
  if (info.status === "finished" || latest?.status !== "open") return null;
  return (
    <Action class="primary large" run={() => view.change("POST", `/rounds/${latest.number}/start`)}>
      {t("start-round", { round: latest.number })}
    </Action>
  );
}

function Start({ view }: { view: TournamentView }): VNode {
  const { route } = useLocation();
  const { entrants, planned_rounds } = view.info;
  const ready = entrants.filter(({ status }) => status === "active");
  const unready = entrants.filter(({ status }) => status === "registered").length;
  const unclaimed = ready.filter(({ unclaimed }) => unclaimed.length > 0).length;
  const start = async (): Promise<void> => {
    await view.change("POST", "/start");
    // With no tab named, the page shows the tables, and in the end the standings.
    if (location.pathname.startsWith(view.href)) route(view.href);
  };
  return (
    <FormDialog title={t("start-title")} action={t("start-confirm")} onSubmit={start}>
      <p>{t("start-text", { entrants: ready.length, rounds: planned_rounds })}</p>
      {unready > 0 && <p class="warning">{t("start-unready", { count: unready })}</p>}
      {unclaimed > 0 && <p class="warning">{t("start-unclaimed", { count: unclaimed })}</p>}
    </FormDialog>
  );
}

export function Manage({ view }: { view: TournamentView }): VNode {
  const { info, terms } = view;
  const statuses = info.rounds.map(({ status }) => status);
  const between = statuses.includes("finished") && !statuses.includes("playing");
  const save = async (terms: Terms): Promise<void> => {
    await view.change("PUT", "", terms);
    tell(t("terms-saved"));
  };
  return (
    <>
      <Organisers view={view} />
      {info.status !== "finished" && (
        <>
          <TermsForm
            key={JSON.stringify(terms)}
            initial={terms}
            paired={info.rounds.length}
            verb={t("terms-save")}
            send={save}
          />
          <div class="powers">
            {between && <EndButton act="finish" view={view} class="link" />}
            <EndButton act="call-off" view={view} class="link" />
          </div>
        </>
      )}
      {info.status === "finished" && <Reopen view={view} />}
      <ActRecord query={{ tournament: info.id }} />
    </>
  );
}

function Organisers({ view }: { view: TournamentView }): VNode {
  const { live, info, founding } = view;
  const [query, setQuery] = useState("");
  const name = query.trim();
  const found = useFetched<AccountList>(name && `accounts?name=${encodeURIComponent(name)}`).value;
  const others = found?.accounts.filter(({ id }) => info.organisers.every((one) => one.id !== id));
  const add = (account: string): Promise<void> =>
    live.change("POST", "/organisers", { account }).then(() => setQuery(""));
  return (
    <Section class="sheet pile" title={t("organisers")}>
      <ul class="roll">
        {info.organisers.map((account, index) => (
          <li key={account.id}>
            <BoldName of={account} />
            {index === 0 && <small>{t("organiser-founder")}</small>}
            {index > 0 && (founding || account.id === signedIn.value?.account.id) && (
              <Action class="link" run={() => live.change("DELETE", `/organisers/${account.id}`)}>
                {t("remove")}
              </Action>
            )}
          </li>
        ))}
      </ul>
      {founding && (
        <Input
          label={t("organiser-add")}
          class="search"
          placeholder={t("organiser-prompt")}
          value={query}
          onText={setQuery}
        />
      )}
      {name && (
        <div class="row">
          {others?.length === 0 && <p class="hint">{t("organiser-none")}</p>}
          {others?.map((account) => (
            <Action key={account.id} run={() => add(account.id)}>
              {t("organiser-add-named", { name: account.name })}
            </Action>
          ))}
        </div>
      )}
    </Section>
  );
}
