import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { listed } from "../language/formats";
import { capital, t } from "../language/messages";
import { useDialog } from "../ui/dialog";
import { Check } from "../ui/fields";
import { Name, nameWithKind } from "../ui/name";
import type { Entrant, Player } from "../wire/types";
import { Enrol } from "./enrol";
import { EntrantActions } from "./entrant-actions";
import { entrantName } from "./entrant-name";
import { Links, RemakeLinks, useLinks } from "./links";
import { useSearch } from "./search";
import type { TournamentView } from "./view";

function stateOf({ info, terms }: TournamentView, { status, members }: Entrant): string {
  if (status === "active") return terms.check_in ? t("entrant-checked-in") : t("entrant-in");
  if (status !== "registered") return capital(t(`status-${status}`));
  return info.teams && members.length < 2 ? t("entrant-short") : t("entrant-not-checked-in");
}

const isAwaited = ({ status, unclaimed }: Entrant): boolean =>
  status === "registered" || (status === "active" && unclaimed.length > 0);

/** An entrant's name and, for a team, who plays for it. */
export function EntrantName({ entrant }: { entrant: Entrant }): VNode {
  const { name, members, member_names } = entrant;
  // A namesake's number says nothing new about who plays.
  const isOwn = (own: string): boolean => own === name || own === name.replace(/ \(\d+\)$/, "");
  if (members.length === 1 && members[0] && isOwn(members[0].name))
    return <Name of={{ name: entrantName(entrant), kind: members[0].kind }} />;
  const shown = (member: Player, index: number): string => {
    const given = member_names[index] ?? member.name;
    const both = members.length > 1 && given !== member.name;
    return both ? t("entrant-as", { given, account: nameWithKind(member) }) : nameWithKind(member);
  };
  return (
    <>
      <bdi>{entrantName(entrant)}</bdi> <small>{listed(members.map(shown))}</small>
    </>
  );
}

export function Entrants({ view }: { view: TournamentView }): VNode {
  const { info } = view;
  const [links, keep] = useLinks(view);
  const [dialog, open] = useDialog();
  const [narrowed, setNarrowed] = useState(false);
  const awaited = info.entrants.filter(isAwaited);
  const { shown, search, more } = useSearch(narrowed ? awaited : info.entrants, ({ id }) =>
    view.names([id]),
  );
  const managing = view.organising && info.status !== "finished";
  const unused = info.entrants.flatMap(({ unclaimed }) => unclaimed).length;
  return (
    <>
      {managing && <Enrol view={view} onLinks={keep} />}
      {managing && links.length > 0 && <Links links={links} />}
      <div class="toolbar">
        {search}
        {(awaited.length > 0 || narrowed) && (
          <Check
            label={t("entrants-awaited", { count: awaited.length })}
            checked={narrowed}
            onChange={setNarrowed}
          />
        )}
        {managing && unused > 0 && (
          <span class="powers">
            <button onClick={() => open(<RemakeLinks {...{ view, unused }} onLinks={keep} />)}>
              {t("remake")}
            </button>
          </span>
        )}
      </div>
      {info.entrants.length === 0 && <p class="hint">{t("entrants-none")}</p>}
      <ol class="roll" aria-label={t("tab-entrants")}>
        {shown.map((entrant) => (
          <li key={entrant.id} class={view.mark(entrant.id)}>
            <span class="seed">{entrant.id}</span>
            <b>
              <EntrantName entrant={entrant} />
            </b>
            <small>
              {stateOf(view, entrant)}
              {entrant.unclaimed.length > 0 && ` · ${t("entrant-unclaimed")}`}
            </small>
            {view.organising && <EntrantActions {...{ view, entrant, open }} onLinks={keep} />}
          </li>
        ))}
      </ol>
      {more}
      {dialog}
    </>
  );
}
