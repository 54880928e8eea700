import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Named } from "../account/name-field";
import { t } from "../language/messages";
import { isSlow } from "../terms/clock";
import type { Content } from "../terms/content";
import { TermsFields, whole } from "../terms/fields";
import { FormDialog } from "../ui/dialog";
import { useFetched } from "../ui/fetched";
import { Section } from "../ui/section";
import { catalog } from "../wire/catalog";
import { call } from "../wire/http";
import type { AccountList, LobbyInfo, NewChallenge } from "../wire/types";

const SEATS = 2;
const SUGGESTIONS = 8;

interface Props {
  /** An account's id or registered name. */
  to: string;
  name: string;
  lobby?: LobbyInfo;
  content?: Content;
  onClose: () => void;
}

export function ChallengeDialog({
  to,
  name,
  lobby,
  content = catalog.value,
  onClose,
}: Props): VNode {
  const [terms, setTerms] = useState(() => {
    const usual = whole(lobby?.defaults);
    const seats =
      usual.settings.seats ?? content.scenarios.find(({ id }) => id === usual.scenario)?.seats[0];
    return seats === SEATS
      ? usual
      : { ...usual, scenario: "duel", settings: { pairs: usual.settings.pairs } };
  });
  const challenge: NewChallenge = { to, terms, lobby: lobby?.id };
  const title = t("challenge-title", { name });
  const send = (): Promise<void> => call("POST", "challenges", challenge).then(onClose);
  return (
    <FormDialog
      title={title}
      onClose={onClose}
      action={t("challenge-send")}
      controlled
      onSubmit={send}
    >
      <TermsFields terms={terms} content={content} seats={SEATS} onChange={setTerms} />
      {isSlow(terms.clock) && <p class="hint">{t("challenge-stands")}</p>}
    </FormDialog>
  );
}

export function ChallengeByName({ named }: { named: Named }): VNode {
  const [typed, setTyped] = useState("");
  const [choosing, setChoosing] = useState(false);
  const name = typed.trim();
  const search = name
    ? `accounts?name=${encodeURIComponent(name)}&limit=${SUGGESTIONS}`
    : undefined;
  const found = useFetched<AccountList>(search).value?.accounts;
  return (
    <Section class="sheet stack" title={t("challenge-direct")}>
      <p class="hint">{t("challenge-hint")}</p>
      <form class="row" onSubmit={named.submit(() => setChoosing(true))}>
        <input
          required
          aria-label={t("challenge-opponent")}
          placeholder={t("challenge-prompt")}
          list="opponents"
          autocomplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <datalist id="opponents">
          {found?.map(({ id, name }) => (
            <option key={id} value={name} />
          ))}
        </datalist>
        <button disabled={named.busy}>{t("challenge")}</button>
      </form>
      {choosing && <ChallengeDialog to={name} name={name} onClose={() => setChoosing(false)} />}
    </Section>
  );
}
