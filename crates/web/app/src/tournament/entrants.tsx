import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Check } from "../ui/fields";
import { Name, nameWithKind } from "../ui/name";
import { capital, listed } from "../ui/words";
import type { Entrant, PersonalLink } from "../wire/types";
import { Action, Ruling, useDialog } from "./controls";
import type { Desk } from "./desk";
import { Enrol } from "./enrol";
import { Links, useLinks } from "./links";
import { useSieve } from "./sieve";

const RULINGS = {
  withdraw: "They will not be paired again, but may come back by themselves.",
  disqualify: "They forfeit a game in play, and only an organiser can bring them back.",
  reinstate: "They will be paired again, as far as the format allows.",
};

type Verb = keyof typeof RULINGS;

function stateOf({ info, terms }: Desk, { status, members }: Entrant): string {
  if (status === "active") return terms.check_in ? "Checked in" : "In";
  if (status !== "registered") return capital(status);
  return info.teams && members.length < 2 ? "Needs a team mate" : "Not checked in";
}

const isAwaited = ({ status, unclaimed }: Entrant): boolean =>
  status === "registered" || (status === "active" && unclaimed.length > 0);

/** An entrant's name and, for a team, who plays for it. */
export function EntrantName({ entrant }: { entrant: Entrant }): VNode {
  const { name, members } = entrant;
  if (members.length === 1 && members[0]?.name === name) return <Name of={members[0]} />;
  return (
    <>
      <bdi>{name}</bdi> <small>{listed(members.map(nameWithKind))}</small>
    </>
  );
}

export function Entrants({ desk }: { desk: Desk }): VNode {
  const { info, live } = desk;
  const [links, keep] = useLinks(desk);
  const [dialog, open] = useDialog();
  const [narrowed, setNarrowed] = useState(false);
  const awaited = info.entrants.filter(isAwaited);
  const { shown, search, more } = useSieve(narrowed ? awaited : info.entrants, ({ id }) =>
    desk.names([id]),
  );
  const managing = desk.organising && info.status !== "finished";
  const rule = ({ id }: Entrant, verb: Verb): void =>
    open((close) => (
      <Ruling
        title={`${capital(verb)} ${desk.name(id)}?`}
        verb={capital(verb)}
        danger={verb !== "reinstate"}
        send={(reason) => live.change("POST", `/entrants/${id}/${verb}`, { reason })}
        onClose={close}
      >
        <p>{RULINGS[verb]}</p>
      </Ruling>
    ));
  return (
    <>
      {managing && <Enrol desk={desk} onLinks={keep} />}
      {managing && links.length > 0 && <Links links={links} />}
      <div class="toolbar">
        {search}
        {(awaited.length > 0 || narrowed) && (
          <Check
            label={`Only the ${awaited.length} still awaited`}
            checked={narrowed}
            onChange={setNarrowed}
          />
        )}
      </div>
      {info.entrants.length === 0 && <p class="hint">Nobody has entered yet.</p>}
      <ol class="roll" aria-label="Entrants">
        {shown.map((entrant) => (
          <li key={entrant.id} class={desk.mark(entrant.id)}>
            <span class="seed">{entrant.id}</span>
            <b>
              <EntrantName entrant={entrant} />
            </b>
            <small>
              {stateOf(desk, entrant)}
              {entrant.unclaimed.length > 0 && " · Link not used yet"}
            </small>
            {managing && <Powers desk={desk} entrant={entrant} rule={rule} onLinks={keep} />}
          </li>
        ))}
      </ol>
      {more}
      {dialog}
    </>
  );
}

function Powers(props: {
  desk: Desk;
  entrant: Entrant;
  rule: (entrant: Entrant, verb: Verb) => void;
  onLinks: (links: PersonalLink[]) => void;
}): VNode {
  const { desk, entrant, rule, onLinks } = props;
  const { id, status, members } = entrant;
  const path = `/entrants/${id}`;
  const verbs: Verb[] =
    status === "disqualified"
      ? ["reinstate"]
      : [status === "withdrawn" ? "reinstate" : "withdraw", "disqualify"];
  const relink = async (member: number): Promise<void> =>
    onLinks([await desk.live.ask<PersonalLink>(`${path}/link`, { member })]);
  return (
    <span class="powers">
      {status === "registered" && desk.terms.check_in && (
        <Action class="link" run={() => desk.live.change("POST", `${path}/check-in`)}>
          Check in
        </Action>
      )}
      {entrant.invited.map((member) => (
        <Action key={member} class="link" run={() => relink(member)}>
          New link{desk.info.teams && ` for ${members[member]?.name}`}
        </Action>
      ))}
      {verbs.map((verb) => (
        <button key={verb} class="link" onClick={() => rule(entrant, verb)}>
          {capital(verb)}
        </button>
      ))}
    </span>
  );
}
