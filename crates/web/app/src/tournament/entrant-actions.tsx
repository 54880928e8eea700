import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/messages";
import { Action } from "../ui/action";
import { Input, Select } from "../ui/fields";
import type { Entrant, PersonalLink } from "../wire/types";
import { costOfLeaving, liveTable } from "./news";
import { Ruling } from "./ruling";
import type { TournamentView } from "./view";

type Verb = "withdraw" | "disqualify" | "reinstate";

interface Target {
  view: TournamentView;
  entrant: Entrant;
}

function effectOf(verb: Verb, { view, entrant }: Target): string {
  const over = view.info.status === "finished";
  if (verb === "withdraw") return costOfLeaving(view, entrant);
  if (verb === "disqualify") {
    if (over) return t("disqualify-over");
    return liveTable(view, entrant) ? t("disqualify-playing") : t("disqualify-text");
  }
  const back = over ? t("reinstate-over") : t("reinstate-text");
  if (entrant.status === "withdrawn" && !view.knockout) return back;
  return `${back} ${t("reinstate-game")}`;
}

/** What an organiser can do to one entrant. */
export function EntrantActions(
  props: Target & {
    open: (dialog: VNode) => void;
    onLinks: (links: PersonalLink[]) => void;
  },
): VNode {
  const { view, entrant, open, onLinks } = props;
  const { id, status, member_names } = entrant;
  const [path, running] = [`/entrants/${id}`, view.info.status !== "finished"];
  const out = status === "withdrawn" || status === "disqualified";
  const verbs: (Verb | false)[] = [
    out ? "reinstate" : running && "withdraw",
    status !== "disqualified" && "disqualify",
  ];
  const rule = (verb: Verb): void =>
    open(
      <Ruling
        title={t(`entrant-${verb}-title`, { name: view.name(id) })}
        verb={t(`entrant-${verb}`)}
        danger={verb !== "reinstate"}
        send={(reason) => view.change("POST", `${path}/${verb}`, { reason })}
      >
        <p>{effectOf(verb, props)}</p>
      </Ruling>,
    );
  const relink = async (member: number): Promise<void> =>
    onLinks([await view.ask<PersonalLink>(`${path}/link`, { member })]);
  return (
    <span class="powers">
      {running && status === "registered" && view.terms.check_in && (
        <Action class="link" run={() => view.change("POST", `${path}/check-in`)}>
          {t("check-in")}
        </Action>
      )}
      {running &&
        entrant.invited.map((member) => (
          <Action key={member} class="link" run={() => relink(member)}>
            {view.info.teams
              ? t("relink-member", { name: member_names[member] ?? "" })
              : t("relink")}
          </Action>
        ))}
      <button class="link" onClick={() => open(<Rename view={view} entrant={entrant} />)}>
        {t("rename")}
      </button>
      {verbs.map(
        (verb) =>
          verb && (
            <button key={verb} class="link" onClick={() => rule(verb)}>
              {t(`entrant-${verb}`)}
            </button>
          ),
      )}
    </span>
  );
}

function Rename({ view, entrant }: Target): VNode {
  const [member, setMember] = useState<number | null>(null);
  const [name, setName] = useState(entrant.name);
  const members = entrant.member_names.map((name, index): [number, string] => [index, name]);
  const choose = (member: number | null): void => {
    setMember(member);
    setName(entrant.member_names[member ?? -1] ?? entrant.name);
  };
  return (
    <Ruling
      title={t("rename-title", { name: view.name(entrant.id) })}
      verb={t("rename")}
      send={(reason) =>
        view.change("POST", `/entrants/${entrant.id}/name`, { name, member, reason })
      }
    >
      {view.info.teams && (
        <Select<number | null>
          label={t("rename-whom")}
          value={member}
          choices={[[null, t("rename-team")], ...members]}
          onChange={choose}
        />
      )}
      <Input
        label={t("rename-name")}
        required
        autofocus
        maxLength={40}
        value={name}
        onText={setName}
      />
    </Ruling>
  );
}
