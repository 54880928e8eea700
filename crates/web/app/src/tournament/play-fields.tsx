import type { VNode } from "preact";
import { Boxes, Select } from "../lobby/fields";
import { duration } from "../ui/words";
import type { Scenario } from "../wire/types";
import { Count } from "./controls";
import type { Terms } from "./desk";

/** The terms that may differ by round. */
export type Play = Pick<Terms, "scenario" | "settings" | "clock" | "time_limit_seconds">;

const TURN_SECONDS = [30, 60, 120, 300, 600, 3600, 86_400, 259_200];
const MONTH_MINUTES = 43_200;

/** The usual lengths of time, and the one in force if it is none of them. */
export function lengths(usual: number[], value: number, none: string): [number, string][] {
  const all = [...new Set([...usual, value])].toSorted((a, b) => a - b);
  return all.map((seconds) => [seconds, seconds ? duration(seconds) : none]);
}

export function PlayFields(props: {
  play: Play;
  scenarios: Scenario[];
  onChange: (play: Play) => void;
}): VNode {
  const { play, scenarios } = props;
  const { settings, clock, time_limit_seconds: limit } = play;
  const change = (part: Partial<Play>): void => props.onChange({ ...play, ...part });
  const scenario = scenarios.find(({ id }) => id === play.scenario);
  return (
    <>
      <Select
        label="Scenario"
        value={play.scenario}
        choices={scenarios.map(({ id, name }) => [id, name])}
        onChange={(scenario) => change({ scenario, settings: {} })}
      />
      {scenario && (
        <p class="hint">
          {scenario.seats.toSorted().join(" or ")} players. {scenario.goal}
        </p>
      )}
      {scenario && scenario.seats.length > 1 && (
        <Select
          label="Players"
          value={settings.seats ?? scenario.seats[0]}
          choices={scenario.seats.toSorted().map((seats) => [seats, `${seats} a table`])}
          onChange={(seats) => change({ settings: { ...settings, seats } })}
        />
      )}
      {scenario?.forces.length === 0 && (
        <Boxes
          scenario={scenario}
          settings={settings}
          onChange={(settings) => change({ settings })}
        />
      )}
      <Select
        label="Each turn"
        value={clock.turn_seconds ?? 0}
        choices={lengths([0, ...TURN_SECONDS], clock.turn_seconds ?? 0, "No clock")}
        onChange={(seconds) => change({ clock: { turn_seconds: seconds || null } })}
      />
      <Count
        label="Time limit, in minutes"
        blank="None"
        range={[1, MONTH_MINUTES]}
        value={limit ? Math.ceil(limit / 60) : null}
        onChange={(minutes) => change({ time_limit_seconds: minutes && minutes * 60 })}
      />
    </>
  );
}
