import type { VNode } from "preact";
import { Clock, Seats } from "../terms/fields";
import { Boxes } from "../terms/forces";
import { Select, Count } from "../ui/fields";
import type { Scenario } from "../wire/types";
import type { Terms } from "./desk";

/** The terms that may differ by round. */
export type Play = Pick<Terms, "scenario" | "settings" | "clock" | "time_limit_seconds">;

const MONTH_MINUTES = 43_200;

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
      {scenario && (
        <Seats
          scenario={scenario}
          settings={settings}
          onChange={(settings) => change({ settings })}
        />
      )}
      {scenario?.forces.length === 0 && (
        <Boxes
          scenario={scenario}
          settings={settings}
          onChange={(settings) => change({ settings })}
        />
      )}
      <Clock clock={clock} onChange={(clock) => change({ clock })} />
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
