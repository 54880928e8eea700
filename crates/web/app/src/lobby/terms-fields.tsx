import type { VNode } from "preact";
import { counted, duration } from "../ui/words";
import type { GameTerms, Scenario, Settings } from "../wire/types";
import { Boxes, Select } from "./fields";

const TURN_SECONDS = [30, 60, 120, 300, 600, 3600, 86_400, 259_200];
const HIGHEST_TARGET = 8;

export type Terms = Required<GameTerms>;

/** `terms`, with the server's own default for what they leave out. */
export const whole = (terms: GameTerms = {}): Terms => ({
  scenario: "duel",
  settings: {},
  clock: { turn_seconds: 120 },
  undo: true,
  rated: true,
  ...terms,
});

interface Props {
  terms: Terms;
  onChange: (terms: Terms) => void;
}

/** The choice of a scenario and of all that goes with it. */
export function TermsFields(props: Props & { scenarios: Scenario[]; seats?: number }): VNode {
  const { terms, onChange, seats } = props;
  const scenarios = props.scenarios.filter((scenario) => !seats || scenario.seats.includes(seats));
  const scenario = scenarios.find(({ id }) => id === terms.scenario);
  const choices = scenarios.map(({ id, name }): [string, string] => [id, name]);
  return (
    <>
      <Select
        label="Scenario"
        value={terms.scenario}
        choices={choices}
        onChange={(scenario) => onChange({ ...terms, scenario, settings: { seats } })}
      />
      {scenario && !seats && <Seats scenario={scenario} terms={terms} onChange={onChange} />}
      {scenario && <Rules scenario={scenario} terms={terms} onChange={onChange} />}
    </>
  );
}

/** The number of players, where `scenario` gives a choice. */
export function Seats({ scenario, terms, onChange }: Props & { scenario: Scenario }): VNode | null {
  if (scenario.seats.length < 2) return null;
  return (
    <Select
      label="Players"
      value={terms.settings.seats ?? scenario.seats[0]}
      choices={scenario.seats.toSorted().map((count) => [count, `${count}`])}
      onChange={(seats) => onChange({ ...terms, settings: { ...terms.settings, seats } })}
    />
  );
}

/** The clock, the target, the boxes and undo. */
export function Rules({ scenario, terms, onChange }: Props & { scenario: Scenario }): VNode {
  const { settings, undo, rated } = terms;
  const set = (settings: Settings): void => onChange({ ...terms, settings });
  const seconds = terms.clock.turn_seconds ?? 0;
  const lengths = [...new Set([...TURN_SECONDS, seconds])].filter(Boolean).sort((a, b) => a - b);
  const targets = Array.from(
    { length: Math.max(1, HIGHEST_TARGET - scenario.target + 1) },
    (_, more) => scenario.target + more,
  );
  return (
    <>
      <Select
        label="Clock"
        value={seconds}
        onChange={(seconds) => onChange({ ...terms, clock: { turn_seconds: seconds || null } })}
        choices={[
          ...lengths.map((length): [number, string] => [length, `${duration(length)} a turn`]),
          [0, "No clock"],
        ]}
      />
      <Select
        label="To win"
        value={settings.target ?? scenario.target}
        choices={targets.map((points) => [points, counted(points, "point")])}
        onChange={(target) => set({ ...settings, target })}
      />
      {scenario.forces.length === 0 && (
        <Boxes scenario={scenario} settings={settings} onChange={set} />
      )}
      <label class="check">
        <input
          type="checkbox"
          checked={undo}
          onChange={() => onChange({ ...terms, undo: !undo })}
        />{" "}
        Actions may be taken back
      </label>
      <label class="check">
        <input
          type="checkbox"
          checked={rated}
          onChange={() => onChange({ ...terms, rated: !rated })}
        />{" "}
        Rated, if all players are registered
      </label>
    </>
  );
}
