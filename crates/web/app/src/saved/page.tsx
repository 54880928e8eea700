import "../styles/saved.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SignInPage } from "../account/sign-in";
import { listed } from "../language/formats";
import { t } from "../language/messages";
import { scenarioName, termsOf } from "../terms/words";
import { Action } from "../ui/action";
import { useFetched } from "../ui/fetched";
import { Entries } from "../ui/lists";
import { Page } from "../ui/page";
import { Section } from "../ui/section";
import { useCounter } from "../ui/tick";
import { nameOf } from "../wire/catalog";
import { call, signedIn } from "../wire/http";
import type { SavedTeam, SavedTeamList, SavedTermsList } from "../wire/types";
import { TeamEditor } from "./team-editor";

/** The teams and terms that the account has saved. */
export function SavedPage(): VNode {
  const me = signedIn.value?.account.id;
  return me ? <Saved key={me} /> : <SignInPage />;
}

function Saved(): VNode {
  const [changes, changed] = useCounter();
  const [editing, setEditing] = useState<SavedTeam>();
  const teams = useFetched<SavedTeamList>("me/teams", changes);
  const terms = useFetched<SavedTermsList>("me/terms", changes);
  const deleter = (path: string, name: string): VNode => (
    <Action
      class="link"
      run={() => call("DELETE", `${path}?${new URLSearchParams({ name })}`).then(changed)}
    >
      {t("delete")}
    </Action>
  );
  return (
    <Page title={t("saved")}>
      <div class="heading">
        <h1>{t("saved")}</h1>
      </div>
      <div class="lists">
        <Section class="sheet pile" title={t("saved-teams")}>
          <Entries empty={t("saved-teams-none")} failure={teams.failure}>
            {teams.value?.teams.map((team) => (
              <li key={team.name}>
                <div>
                  <b>{team.name}</b>
                  <p class="hint">{listed(team.pieces.map(nameOf))}</p>
                  <p class="row">
                    <button class="link" onClick={() => setEditing(team)}>
                      {t("team-change")}
                    </button>
                    {deleter("me/teams", team.name)}
                  </p>
                </div>
              </li>
            ))}
          </Entries>
          <button onClick={() => setEditing({ name: "", pieces: [] })}>{t("team-new")}</button>
          {editing && (
            <TeamEditor
              initial={editing}
              save={(team) => call("POST", "me/teams", team).then(changed)}
              onClose={() => setEditing(undefined)}
            />
          )}
        </Section>
        <Section class="sheet pile" title={t("favourites-title")}>
          <Entries empty={t("favourites-none")} failure={terms.failure}>
            {terms.value?.terms.map(({ name, terms }) => (
              <li key={name}>
                <div>
                  <b>{name}</b>
                  <p class="hint">
                    {scenarioName(terms.scenario)} · {termsOf(terms)}
                  </p>
                  {deleter("me/terms", name)}
                </div>
              </li>
            ))}
          </Entries>
        </Section>
      </div>
    </Page>
  );
}
