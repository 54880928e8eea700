import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { t } from "../language/messages";
import { Alert } from "../ui/alert";
import { CloseDialog, Dialog } from "../ui/dialog";
import { useFetched } from "../ui/fetched";
import { Select } from "../ui/fields";
import { Form } from "../ui/form";
import { tell } from "../ui/notice";
import { call } from "../wire/http";
import type { Placer, StandingAnswers } from "../wire/types";
import "../styles/slow.css";

const MOST_CARDS = 8;
const PLACERS: Placer[] = ["me", "opponent", "computer"];

/** What the server answers for the player during other seats' turns. */
export function StandingAnswersDialog({ table, hand }: { table: string; hand: number[] }): VNode {
  const path = `tables/${table}/standing-answers`;
  const { value, failure } = useFetched<StandingAnswers>(path);
  return (
    <Dialog title={t("standing")}>
      <p>{t("standing-text")}</p>
      {value && <Answers path={path} hand={hand} stored={value} />}
      <Alert class="warning deadly">{failure}</Alert>
    </Dialog>
  );
}

/** Whether `hand` has a `card` besides those in `chosen`. The +0 comes back after each combat. */
function isSpare(card: number, chosen: number[], hand: number[]): boolean {
  const count = (cards: number[]): number => cards.filter((other) => other === card).length;
  return card === 0 || count(chosen) < count(hand);
}

function Answers(props: { path: string; hand: number[]; stored: StandingAnswers }): VNode {
  const { path, hand, stored } = props;
  const close = useContext(CloseDialog);
  const [placer, setPlacer] = useState(stored.placer ?? "me");
  // A card may have been played by hand since it was listed.
  const [cards, setCards] = useState(() =>
    (stored.defence_cards ?? []).filter((card, at, all) => isSpare(card, all.slice(0, at), hand)),
  );
  const save = async (): Promise<void> => {
    await call("PUT", path, { defence_cards: cards, placer } satisfies StandingAnswers);
    close();
    tell(t("standing-saved"));
  };
  return (
    <Form class="standing" action={t("standing-save")} controlled onSubmit={save}>
      <h3>{t("standing-cards")}</h3>
      <p class="hint">{t("standing-cards-hint")}</p>
      <div class="cards">
        {[...new Set(hand)].map((card) => (
          <button
            key={card}
            type="button"
            class="card dark"
            aria-label={t("standing-add", { card })}
            disabled={cards.length >= MOST_CARDS || !isSpare(card, cards, hand)}
            onClick={() => setCards([...cards, card])}
          >
            +{card}
          </button>
        ))}
      </div>
      <div aria-live="polite">
        {cards.length === 0 && <p>{t("standing-no-cards")}</p>}
        <ol>
          {cards.map((card, at) => (
            <li key={at}>
              {t("standing-defence", { number: at + 1, card })}
              <button type="button" class="link" onClick={() => setCards(cards.toSpliced(at, 1))}>
                {t("standing-remove")}
              </button>
            </li>
          ))}
        </ol>
      </div>
      <h3>{t("standing-objects")}</h3>
      <p class="hint">{t("standing-objects-hint")}</p>
      <Select
        label={t("standing-who-places")}
        value={placer}
        choices={PLACERS.map((placer) => [placer, t(`placer-${placer}`)])}
        onChange={setPlacer}
      />
    </Form>
  );
}
