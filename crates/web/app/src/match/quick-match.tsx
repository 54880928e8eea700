import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Named } from "../account/name-field";
import { duration } from "../language/formats";
import { t } from "../language/messages";
import { DAY } from "../terms/clock";
import { scenarioName } from "../terms/words";
import { complain } from "../ui/notice";
import { Section } from "../ui/section";
import { call } from "../wire/http";
import type { Seek } from "../wire/types";

// Few choices, so that those who wait find each other.
const GAMES = [
  { scenario: "duel", seconds: 120 },
  { scenario: "duel", seconds: 60 },
  { scenario: "duel", seconds: 300 },
  { scenario: "beginner", seconds: 300 },
  { scenario: "three-way", seconds: 120 },
  { scenario: "duel", seconds: DAY },
  { scenario: "duel", seconds: 3 * DAY },
] as const;

/** The slow game that the player seeks. It may take days to find, so only the home page shows it. */
export const slowSeek = signal<Seek>();

export function StopLooking(): VNode {
  return (
    <button onClick={() => void call("DELETE", "queue").catch(complain)}>{t("queue-stop")}</button>
  );
}

export function QuickMatch({ named }: { named: Named }): VNode {
  const [game, setGame] = useState(0);
  const { scenario, seconds } = GAMES[game] ?? GAMES[0];
  const seek: Seek = { scenario, clock: { turn_seconds: seconds } };
  return (
    <Section class="sheet stack" title={t("quick-match")}>
      <p class="hint">{t("quick-hint")}</p>
      <div class="row">
        <select
          aria-label={t("quick-game")}
          value={game}
          onChange={(event) => setGame(event.currentTarget.selectedIndex)}
        >
          {GAMES.map(({ scenario, seconds }, index) => (
            <option key={index} value={index}>
              {t(`quick-${scenario}`, { turn: duration(seconds) })}
            </option>
          ))}
        </select>
        <button disabled={named.busy} onClick={() => named.run(() => call("POST", "queue", seek))}>
          {t("quick-find")}
        </button>
      </div>
      {slowSeek.value && (
        <div class="tip stack">
          <p role="status">
            {t("quick-slow", {
              scenario: scenarioName(slowSeek.value.scenario),
              turn: duration(slowSeek.value.clock?.turn_seconds ?? 0),
            })}
          </p>
          <StopLooking />
        </div>
      )}
    </Section>
  );
}
