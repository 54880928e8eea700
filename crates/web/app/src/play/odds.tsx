import type { VNode } from "preact";
import { percent } from "../language/formats";
import { t } from "../language/messages";
import type { CardOdds } from "../wire/types";

const RESULTS = ["wins", "ties", "losses"] as const;

function chance(cards: CardOdds[], result: (typeof RESULTS)[number]): string {
  const sum = (count: (card: CardOdds) => number): number =>
    cards.reduce((sum, card) => sum + count(card), 0);
  return percent(
    sum((card) => card[result]) / sum(({ wins, ties, losses }) => wins + ties + losses),
  );
}

/** How each of the player's Combat cards would fare, where the server tells. */
export function Odds({ odds }: { odds: CardOdds[] | undefined }): VNode | null {
  if (!odds?.length) return null;
  const different = odds.filter(({ card }, index) => card !== odds[index - 1]?.card);
  return (
    <table class="odds">
      <caption>{t("odds-caption")}</caption>
      <thead>
        <tr>
          <th scope="row">{t("odds-card")}</th>
          {different.map(({ card }) => (
            <th key={card} scope="col">
              +{card}
            </th>
          ))}
          <th scope="col">{t("odds-any")}</th>
        </tr>
      </thead>
      <tbody>
        {RESULTS.map((result) => (
          <tr key={result}>
            <th scope="row">{t(`odds-${result}`)}</th>
            {different.map((card) => (
              <td key={card.card}>{chance([card], result)}</td>
            ))}
            <td>{chance(odds, result)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
