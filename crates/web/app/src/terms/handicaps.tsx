import type { VNode } from "preact";
import { colourName } from "../art/seats";
import { t } from "../language/messages";
import { Check, Select } from "../ui/fields";
import type { Handicap } from "../wire/types";

const CARDS_GIVEN_UP = [[], [6], [5, 6], [4, 5, 6]];

/** What each seat gives up. */
export function Handicaps(props: {
  seats: number;
  handicaps: Handicap[];
  onChange: (handicaps: Handicap[]) => void;
}): VNode {
  const { seats, handicaps, onChange } = props;
  return (
    <details>
      <summary>{t("handicaps")}</summary>
      {Array.from({ length: seats }, (_, seat) => {
        const own = handicaps.find((handicap) => handicap.seat === seat) ?? { seat };
        const change = (part: Partial<Handicap>): void => {
          const all = [...handicaps.filter((other) => other !== own), { ...own, ...part }];
          onChange(all.filter(({ characters, cards }) => characters || cards?.length));
        };
        return (
          <fieldset key={seat}>
            <legend>{t("handicap-of", { colour: colourName(seat) })}</legend>
            <Select
              label={t("handicap-characters")}
              value={own.characters ?? 0}
              onChange={(characters) => change({ characters })}
              choices={[0, 1, 2, 3, 4].map((count) => [count, t("handicap-count", { count })])}
            />
            <Select
              label={t("handicap-cards")}
              value={own.cards?.length ?? 0}
              onChange={(count) => change({ cards: CARDS_GIVEN_UP[count] })}
              choices={CARDS_GIVEN_UP.map((cards) => [
                cards.length,
                cards.map((card) => `+${card}`).join(", ") || t("handicap-no-cards"),
              ])}
            />
            {Boolean(own.characters) && (
              <Check
                label={t("handicap-banned")}
                checked={own.banned ?? false}
                onChange={(banned) => change({ banned })}
              />
            )}
          </fieldset>
        );
      })}
    </details>
  );
}
