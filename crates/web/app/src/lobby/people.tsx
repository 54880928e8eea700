import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { alphabetical } from "../language/formats";
import { t } from "../language/messages";
import { ChallengeDialog } from "../match/challenge";
import { ConfirmDialog } from "../ui/dialog";
import { Check } from "../ui/fields";
import { Name } from "../ui/name";
import { complain } from "../ui/notice";
import { usePages, type Paging } from "../ui/pager";
import { useCounter } from "../ui/tick";
import { call, signedIn } from "../wire/http";
import type { Account, LobbyInfo } from "../wire/types";
import type { LiveLobby } from "./live";

const byName = (people: Account[]): Account[] =>
  people.toSorted((a, b) => alphabetical(a.name, b.name));

/** Those who are in the lobby now. */
export function Present({ live, hosting }: { live: LiveLobby; hosting: boolean }): VNode {
  const [rival, setRival] = useState<Account>();
  const [unwanted, setUnwanted] = useState<Account>();
  const { info, content } = live;
  return (
    <section class="sheet table-list people" aria-label={t("people-here")}>
      <h2>
        {t("people-here")} <small>{live.present || ""}</small>
      </h2>
      <ul>
        {byName(live.people).map((person) => (
          <li key={person.id}>
            <div>
              <Name of={person} profile={person.kind === "guest" ? null : person.id} />{" "}
              {person.id === info.host.id && <small>{t("people-host")}</small>}
            </div>
            {person.id !== signedIn.value?.account.id && (
              <>
                {hosting && (
                  <button class="link" onClick={() => setUnwanted(person)}>
                    {t("people-remove")}
                  </button>
                )}
                <button onClick={() => setRival(person)}>{t("challenge")}</button>
              </>
            )}
          </li>
        ))}
      </ul>
      {rival && (
        <ChallengeDialog
          to={rival.id}
          name={rival.name}
          lobby={info}
          content={content}
          onClose={() => setRival(undefined)}
        />
      )}
      {unwanted && (
        <Removal lobby={info} person={unwanted} onClose={() => setUnwanted(undefined)} />
      )}
    </section>
  );
}

/** For the host: everyone who has joined, and everyone who was removed. */
export function Members({ lobby }: { lobby: LobbyInfo }): VNode {
  const [version, refresh] = useCounter();
  const [unwanted, setUnwanted] = useState<Account>();
  const changed = (): void => {
    setUnwanted(undefined);
    refresh();
  };
  const readmit = ({ id }: Account): void =>
    void call("DELETE", `lobbies/${lobby.id}/removed/${id}`).then(changed, complain);
  return (
    <>
      <MemberList lobby={lobby} removed={false} version={version} onPick={setUnwanted} />
      <MemberList lobby={lobby} removed version={version} onPick={readmit} />
      {unwanted && <Removal lobby={lobby} person={unwanted} onClose={changed} />}
    </>
  );
}

const PEOPLE: Paging<Account> = { key: "people", after: ({ id }) => ({ after: id }) };

interface MemberListProps {
  lobby: LobbyInfo;
  removed: boolean;
  version: number;
  onPick: (person: Account) => void;
}

function MemberList({ lobby, removed, version, onPick }: MemberListProps): VNode {
  const title = removed ? t("people-removed") : t("people-members");
  const path = `lobbies/${lobby.id}/members?removed=${removed}`;
  const { lines: people, pager } = usePages(path, PEOPLE, version);
  return (
    <section class="table-list people" aria-label={title}>
      <h3>{title}</h3>
      {people?.length === 0 && <p class="hint">{t("people-none")}</p>}
      <ul>
        {byName(people ?? []).map((person) => (
          <li key={person.id}>
            <div>
              <Name of={person} />
            </div>
            {person.id !== lobby.host.id && (
              <button class="link" onClick={() => onPick(person)}>
                {removed ? t("people-readmit") : t("people-remove")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {pager}
    </section>
  );
}

function Removal({
  lobby,
  person,
  onClose,
}: {
  lobby: LobbyInfo;
  person: Account;
  onClose: () => void;
}): VNode {
  const [renew, setRenew] = useState(lobby.private);
  const remove = async (): Promise<void> => {
    await call("PUT", `lobbies/${lobby.id}/removed/${person.id}`);
    if (renew) await call("POST", `lobbies/${lobby.id}/invitation`);
  };
  return (
    <ConfirmDialog
      title={t("people-remove-title", { name: person.name })}
      action={t("people-remove")}
      onConfirm={() => void remove().then(onClose, complain)}
      onClose={onClose}
    >
      <div class="stack">
        <p>{t("people-remove-text")}</p>
        {lobby.private && (
          <Check label={t("people-remove-renew")} checked={renew} onChange={setRenew} />
        )}
      </div>
    </ConfirmDialog>
  );
}
