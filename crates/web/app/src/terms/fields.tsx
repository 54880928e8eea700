import type { VNode } from "preact";
import { duration } from "../language/formats";
import { t } from "../language/messages";
import { Select, Check, lengths } from "../ui/fields";
import type { GameTerms, Scenario, TimeControl } from "../wire/types";
import { Boxes } from "./boxes";
import { DAY, HOUR, usualAnswer } from "./clock";
import type { Content, SettingsProps } from "./content";
import { Favourites } from "./favourites";
import { Rooms } from "./rooms";

const TURN_SECONDS = [0, 30, 60, 120, 300, 600, HOUR, DAY, 3 * DAY, 7 * DAY];
/** Stands among the lengths of a turn for a slow game without a clock. */
const OVER_DAYS = -1;
const ANSWER_SECONDS = [10, 20, 30, 60, 120, 300, 600, HOUR, DAY];
const USUAL_HIGHEST_TARGET = 8;

type Terms = Required<GameTerms>;

/** `terms`, with the server's own default for what they leave out. */
export const whole = (terms: GameTerms = {}): Terms => ({
  scenario: "duel",
  settings: {},
  clock: { turn_seconds: 120 },
  undo: true,
  rated: true,
  ...terms,
});

export interface TermsProps {
  content: Content;
  terms: Terms;
  onChange: (terms: Terms) => void;
}

/** The choice of a scenario and of all that goes with it. */
export function TermsFields(props: TermsProps & { seats?: number }): VNode {
  const { content, terms, onChange, seats } = props;
  const scenarios = content.scenarios.filter(
    (scenario) => !seats || scenario.seats.includes(seats),
  );
  const scenario = scenarios.find(({ id }) => id === terms.scenario);
  const choices = scenarios.map(({ id, name }): [string, string] => [id, name]);
  return (
    <>
      <Favourites {...{ content, terms, seats }} onChoose={(terms) => onChange(whole(terms))} />
      <Select
        label={t("scenario")}
        value={terms.scenario}
        choices={choices}
        onChange={(scenario) =>
          onChange({ ...terms, scenario, settings: { seats, pairs: terms.settings.pairs } })
        }
      />
      {scenario && !seats && (
        <Seats
          scenario={scenario}
          settings={terms.settings}
          onChange={(settings) => onChange({ ...terms, settings })}
        />
      )}
      {scenario && <Rules {...props} scenario={scenario} />}
    </>
  );
}

/** The number of players, where `scenario` gives a choice. */
export function Seats({ scenario, settings, onChange }: SettingsProps): VNode | null {
  if (scenario.seats.length < 2) return null;
  return (
    <Select
      label={t("players")}
      value={settings.seats ?? scenario.seats[0]}
      choices={scenario.seats.toSorted().map((count) => [count, t("seats-a-table", { count })])}
      onChange={(seats) => onChange({ ...settings, seats })}
    />
  );
}

export function Clock(props: {
  clock: TimeControl;
  onChange: (clock: TimeControl) => void;
}): VNode {
  const { clock, onChange } = props;
  const [turn, answer] = [clock.turn_seconds ?? 0, clock.answer_seconds ?? 0];
  const answers = [0, ...ANSWER_SECONDS.filter((seconds) => seconds <= turn)];
  const chooseTurn = (turn: number): void => {
    if (turn === OVER_DAYS) return onChange({ turn_seconds: null, over_days: true });
    // Minutes for an answer would be no time at all to someone who comes by once a day.
    const fits = answer <= turn && (turn < HOUR || answer >= HOUR);
    onChange({ turn_seconds: turn || null, answer_seconds: (fits && answer) || null });
  };
  return (
    <>
      <Select
        label={t("clock-turn")}
        value={clock.over_days ? OVER_DAYS : turn}
        choices={[
          ...lengths(TURN_SECONDS, turn, t("clock-none")),
          [OVER_DAYS, t("clock-over-days-choice")],
        ]}
        onChange={chooseTurn}
      />
      {turn > 0 && (
        <>
          <Select
            label={t("clock-answer")}
            value={answer}
            choices={lengths(
              answers,
              answer,
              t("clock-usual", { answer: duration(usualAnswer(turn)) }),
            )}
            onChange={(answer) => onChange({ ...clock, answer_seconds: answer || null })}
          />
          <p class="hint">{t("clock-answer-hint")}</p>
        </>
      )}
    </>
  );
}

function Target({ scenario, settings, onChange }: SettingsProps): VNode {
  const highest = scenario.highest_target ?? USUAL_HIGHEST_TARGET;
  const targets = Array.from(
    { length: Math.max(1, highest - scenario.target + 1) },
    (_, more) => scenario.target + more,
  );
  return (
    <Select
      label={t("target")}
      value={settings.target ?? scenario.target}
      choices={targets.map((points) => [points, t("points", { count: points })])}
      onChange={(target) => onChange({ ...settings, target })}
    />
  );
}

/** The target, the boxes and the rooms. */
export function Setup({ content, ...props }: SettingsProps & { content: Content }): VNode {
  return (
    <>
      <Target {...props} />
      {props.scenario.forces.length === 0 && <Boxes {...props} />}
      <Rooms pairs={content.pairs} {...props} />
    </>
  );
}

/** The clock, the setup and undo. */
export function Rules(props: TermsProps & { scenario: Scenario }): VNode {
  const { content, scenario, terms, onChange } = props;
  const { clock, settings, undo, rated } = terms;
  const change = (part: Partial<Terms>): void => onChange({ ...terms, ...part });
  return (
    <>
      <Clock clock={clock} onChange={(clock) => change({ clock })} />
      <Setup {...{ content, scenario, settings }} onChange={(settings) => change({ settings })} />
      <Check label={t("undo-allowed")} checked={undo} onChange={(undo) => change({ undo })} />
      <Check label={t("rated-if")} checked={rated} onChange={(rated) => change({ rated })} />
    </>
  );
}
