import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/messages";
import { computers } from "../terms/levels";
import { Copyable, LocalOnly } from "../ui/copy";
import { Input, Select } from "../ui/fields";
import { Form, type Field } from "../ui/form";
import type { Entered, PersonalLink } from "../wire/types";
import { TeamField, teamIn } from "./entry";
import { Import } from "./import";
import type { TournamentView } from "./view";

interface Props {
  view: TournamentView;
  onLinks: (links: PersonalLink[]) => void;
}

/** The organiser's ways to enter people. */
export function Enrol(props: Props): VNode {
  const { view } = props;
  return (
    <details open={!view.latest}>
      <summary>{t("enrol")}</summary>
      <div class="columns">
        <Import {...props} />
        <AddOne {...props} />
        {view.admitting && (
          <section class="sheet pile">
            <b>{t("enrol-open")}</b>
            <p class="hint">{t("enrol-open-hint")}</p>
            <div class="row">
              <Copyable label={t("invitation-link")} text={location.origin + view.href} />
            </div>
          </section>
        )}
      </div>
      <LocalOnly />
    </details>
  );
}

/** Who is added: a person, the organiser, or the built-in bot of that name. */
const [PERSON, SELF] = [" person", " self"];

function AddOne({ view, onLinks }: Props): VNode {
  const [who, setWho] = useState(PERSON);
  const [name, setName] = useState("");
  const send = async (field: Field): Promise<void> => {
    const entrant = who === PERSON ? { name: name.trim() } : who === SELF ? {} : { bot: who };
    const body = { ...entrant, team: teamIn(view, field) };
    const { link } = await view.live.ask<Entered>("/entrants", body);
    if (link) onLinks([link]);
    if (who === SELF) setWho(PERSON);
    setName("");
  };
  const choices: [string, string][] = [
    [PERSON, t("enrol-person")],
    [SELF, t("enrol-self")],
    ...computers(),
  ];
  return (
    <Form class="sheet pile" action={t("enrol-add")} controlled onSubmit={send}>
      <Select
        label={<b>{t("enrol-one")}</b>}
        value={who}
        choices={choices.filter(([choice]) => choice !== SELF || !view.own)}
        onChange={setWho}
      />
      {who === PERSON && (
        <Input label={t("name")} inline required maxLength={40} value={name} onText={setName} />
      )}
      {view.info.teams && <TeamField view={view} />}
    </Form>
  );
}
