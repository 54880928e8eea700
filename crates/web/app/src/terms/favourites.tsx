import type { VNode } from "preact";
import { t } from "../language/messages";
import { useFetched } from "../ui/fetched";
import { Select } from "../ui/fields";
import { SaveAs } from "../ui/save-as";
import { useCounter } from "../ui/tick";
import { call, signedIn } from "../wire/http";
import type { GameTerms, SavedTermsList } from "../wire/types";
import type { Content } from "./content";

interface Props {
  content: Content;
  /** What the form holds now. */
  terms: GameTerms;
  /** The only number of seats that the form takes, if it has one. */
  seats?: number;
  onChoose: (terms: GameTerms) => void;
}

/** Fills a form with the account's favourite terms, or saves what it holds as one. */
export function Favourites({ content, terms, seats, onChoose }: Props): VNode | null {
  const me = signedIn.value?.account.id;
  const [saves, refresh] = useCounter();
  const saved = useFetched<SavedTermsList>(me && "me/terms", `${me} ${saves}`).value?.terms ?? [];
  if (!me) return null;

  const fits = ({ scenario: id, settings }: GameTerms): boolean => {
    const scenario = content.scenarios.find((scenario) => scenario.id === id);
    return Boolean(scenario) && (!seats || seats === (settings?.seats ?? scenario?.seats[0]));
  };
  const save = (name: string): Promise<void> =>
    call("POST", "me/terms", { name, terms }).then(refresh);
  return (
    <>
      {saved.length > 0 && (
        // It shows no choice afterwards, since the fields below may be changed.
        <Select<GameTerms | undefined>
          label={t("favourites")}
          value={undefined}
          choices={[
            [undefined, t("favourites-choose")],
            ...saved.map(({ name, terms }): [GameTerms, string] => [terms, name]),
          ]}
          disabled={saved.map(({ terms }) => terms).filter((terms) => !fits(terms))}
          onChange={(terms) => terms && onChoose(terms)}
        />
      )}
      <SaveAs label={t("favourites-save")} save={save} />
    </>
  );
}
