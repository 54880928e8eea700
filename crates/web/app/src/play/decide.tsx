import { squareOf } from "../board/overlay";
import { optional, t } from "../language/messages";
import { only } from "../wire/types";
import { Actions, actionsIn, aiming } from "./actions";
import type { Asking, Decision } from "./asking";
import { CombatSheet, fightersOf } from "./combat";
import { confirming } from "./confirm";
import { Odds } from "./odds";
import { picking } from "./picking";
import { SETUP, putting, settingUp } from "./placing";
import { silencer } from "./replies";
import { taking } from "./turn";

/** The commands that have a screen of their own. */
const SCREENS: [string[], (asking: Asking) => Decision][] = [
  [["pick", "pick_rooms"], picking],
  [SETUP, settingUp],
  [["put"], putting],
  [["action_card"], openingTurn],
  [["combat_card"], fighting],
];

/** How to put a prompt to the player. Every option ends up on a button, whatever its type. */
export function decide(asking: Asking): Decision {
  const { prompt, draft } = asking;
  const [first, ...others] = draft.among ?? [];
  if (draft.proposal) return confirming(draft.proposal.command, draft.proposal.preview, asking);
  if (first) return aiming([first, ...others], asking);
  if (prompt.kind === "action") return taking(asking);

  const [pass] = only(prompt.options, "pass");
  const decline = pass && (
    <>
      {silencer(asking)}
      <button onClick={() => asking.act(pass)}>
        {optional(`pass-${prompt.kind}`)?.text ?? t("pass")}
      </button>
    </>
  );
  // A question that is only about where to aim goes straight to the board.
  const [sole, another] = actionsIn(prompt.options.filter((option) => option !== pass));
  if (sole?.[0].type === "use" && !another && (prompt.kind === "spread" || (!pass && sole[1])))
    return { ...aiming(sole, asking), footer: decline };

  const offers = (types: string[]): boolean =>
    prompt.options.some(({ type }) => types.includes(type));
  const [shown, screen] = SCREENS.find(([types]) => offers(types)) ?? [[] as string[], reacting];
  const decision = screen(asking);
  const rest = prompt.options.filter(({ type }) => type !== "pass" && !shown.includes(type));
  return {
    ...decision,
    body: (
      <>
        {decision.body}
        <Actions options={rest} asking={asking} />
      </>
    ),
    footer: (pass ?? decision.footer) && (
      <>
        {decline}
        {decision.footer}
      </>
    ),
  };
}

function openingTurn({ prompt, view, seat, act }: Asking): Decision {
  const options = only(prompt.options, "action_card");
  const hand = view.seats[seat]?.action_cards ?? [];
  return {
    title: t("action-card-title"),
    body: (
      <>
        <div class="cards">
          {hand.map((card) => {
            const option = options.find((option) => option.card === card);
            return (
              <button
                key={card}
                class="card large"
                disabled={!option}
                aria-label={t("action-card-play", { card })}
                onClick={() => option && act(option)}
              >
                {card}
                <small>{t("ap-unit")}</small>
              </button>
            );
          })}
        </div>
        <p class="hint">
          {t("action-card-hint")}
          {options.length < hand.length && ` ${t("action-card-locked")}`}
        </p>
      </>
    ),
  };
}

function fighting(asking: Asking): Decision {
  const { prompt, view, seat, act } = asking;
  const options = only(prompt.options, "combat_card");
  const hand = view.seats[seat]?.combat_cards ?? [];
  const copies = (card: number): number => Math.max(1, hand.filter((held) => held === card).length);
  const cards = options.flatMap((option) =>
    Array.from({ length: copies(option.card) }, () => option),
  );
  const sheet = reacting(asking);
  return {
    ...sheet,
    title: t("combat-card-title"),
    body: (
      <>
        {sheet.body}
        <p class="hint">{t("combat-card-hint")}</p>
      </>
    ),
    footer: (
      <div class="cards combat-cards">
        {cards.map((option, index) => (
          <button
            key={index}
            class="card"
            aria-label={t("combat-card-play", { card: option.card })}
            onClick={() => act(option)}
          >
            +{option.card}
          </button>
        ))}
      </div>
    ),
  };
}

/** Any other question, in or out of a combat. */
function reacting({ prompt, board, names, view }: Asking): Decision {
  const { combat } = board;
  const hint = optional(`hint-${prompt.kind}`)?.text;
  return {
    title: optional(`question-${prompt.kind}`)?.text ?? t("question"),
    body: (
      <>
        {combat && <CombatSheet combat={combat} names={names} view={view} />}
        <Odds odds={prompt.odds} />
        {hint && <p class="hint">{hint}</p>}
      </>
    ),
    overlay: combat
      ? { raised: fightersOf(combat), focus: squareOf(board, { token: combat.target }) }
      : undefined,
  };
}
