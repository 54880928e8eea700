import type { VNode } from "preact";
import { eitherOf } from "../language/formats";
import { t } from "../language/messages";
import { DAY, isSlow } from "../terms/clock";
import type { Content } from "../terms/content";
import { Clock, Seats, Setup } from "../terms/fields";
import { Rooms } from "../terms/rooms";
import { Select, Count } from "../ui/fields";
import type { Settings } from "../wire/types";
import { withClock } from "./pace";
import type { Terms } from "./view";

/** The terms that may differ by round. */
export type Play = Pick<Terms, "scenario" | "settings" | "clock" | "time_limit_seconds">;

const IN_MINUTES = { unit: 60, most: 43_200 };
const IN_DAYS = { unit: DAY, most: 365 };

export function PlayFields(props: {
  play: Play;
  content: Content;
  onChange: (play: Play) => void;
}): VNode {
  const { play, content } = props;
  const { scenarios, pairs } = content;
  const { settings, clock, time_limit_seconds: limit } = play;
  const change = (part: Partial<Play>): void => props.onChange({ ...play, ...part });
  const setSettings = (settings: Settings): void => change({ settings });
  const slow = isSlow(clock);
  const { unit, most } = slow ? IN_DAYS : IN_MINUTES;
  const scenario = scenarios.find(({ id }) => id === play.scenario);
  return (
    <>
      <Select
        label={t("scenario")}
        value={play.scenario}
        choices={scenarios.map(({ id, name }) => [id, name])}
        onChange={(scenario) => change({ scenario, settings: { pairs: settings.pairs } })}
      />
      {scenario ? (
        <>
          <p class="hint">
            {t("player-count", { count: eitherOf(scenario.seats.toSorted().map(String)) })}.{" "}
            {scenario.goal}
          </p>
          <Seats scenario={scenario} settings={settings} onChange={setSettings} />
          <Setup content={content} scenario={scenario} settings={settings} onChange={setSettings} />
        </>
      ) : (
        <Rooms pairs={pairs} settings={settings} onChange={setSettings} />
      )}
      <Clock clock={clock} onChange={(clock) => change(withClock(play, clock))} />
      <Count
        label={slow ? t("form-time-limit-days") : t("form-time-limit")}
        blank={t("form-no-limit")}
        range={[1, most]}
        value={limit ? Math.ceil(limit / unit) : null}
        onChange={(count) => change({ time_limit_seconds: count && count * unit })}
      />
    </>
  );
}
