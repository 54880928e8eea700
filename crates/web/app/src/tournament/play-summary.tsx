import type { VNode } from "preact";
import { duration } from "../language/formats";
import { t } from "../language/messages";
import { clockOf, isSlow } from "../terms/clock";
import { useScenarioName } from "../terms/content";
import { settingsOf } from "../terms/words";
import type { Play } from "./play-fields";
import type { TournamentView } from "./view";

/** How a round is played, in a line. */
export function PlaySummary({ view, play }: { view: TournamentView; play: Play }): VNode {
  const { scenario, settings, clock, time_limit_seconds: limit } = play;
  const parts = [
    useScenarioName(scenario, view.terms.lobby),
    settings.seats && t("player-count", { count: settings.seats }),
    ...settingsOf(settings),
    clockOf(clock),
    limit && t("terms-time-limit", { limit: duration(limit) }),
    isSlow(clock) && !view.terms.vacation && t("terms-no-vacation"),
  ];
  return <>{parts.filter(Boolean).join(" · ")}</>;
}
