import type { VNode } from "preact";
import { Crest, seatClass } from "../art/seats";
import { BLANK_FACE } from "../language/formats";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import type { Decision } from "../play/asking";
import { isSlow } from "../terms/clock";
import { Role } from "../terms/role";
import { Countdown } from "../ui/countdown";
import { Page } from "../ui/page";
import { playerName } from "../wire/bots";
import type { Fixture, Setup, TableInfo } from "../wire/types";
import type { LiveTable, Timing } from "./live";
import { Plan } from "./plan";

export const paused = (): Decision => ({
  title: t("paused"),
  body: <p>{t("paused-text")}</p>,
});

export function WayBack({ fixture, primary }: { fixture: Fixture; primary?: boolean }): VNode {
  return (
    <a class={primary ? "button primary" : "button"} href={`/tournaments/${fixture.tournament}`}>
      {t("to-tournament")}
    </a>
  );
}

function TimeLeft({ timing, over }: { timing: Timing; over?: string }): VNode {
  const { running, left, at, stale } = timing;
  if (running && stale) return <span role="timer">{BLANK_FACE}</span>;
  return <Countdown until={at + (left ?? 0)} stoppedAt={running ? undefined : at} over={over} />;
}

/** The time limit, for the line above a decision. */
export function TimeLimit({ timing }: { timing: Timing }): VNode | null {
  if (timing.left === null) return null;
  return (
    <span class="time-limit" title={t("time-limit-hint")}>
      <TimeLeft timing={timing} over={t("last-turn")} />
    </span>
  );
}

/** A tournament's table before all its players have come, or once it has been given up. */
export function Arrivals(props: {
  live: LiveTable;
  info: TableInfo;
  fixture: Fixture;
  setup: Setup;
}): VNode {
  const { live, info, fixture, setup } = props;
  const [seats, timing] = [live.seats.value.states, live.timing.value];
  const closed = live.shown.value?.status === "finished";
  return (
    <Page title={t("round", { round: fixture.round })}>
      <div class="antechamber">
        <section class="sheet">
          <p class="eyebrow">{t("round", { round: fixture.round })}</p>
          <h1>{closed ? t("arrivals-closed") : t("arrivals-title")}</h1>
          {closed ? (
            <p>{t("arrivals-closed-text")}</p>
          ) : timing.paused ? (
            <p>{t("arrivals-paused")}</p>
          ) : (
            <p>
              {rich("arrivals-text", {
                time: (
                  <b>
                    <TimeLeft timing={timing} />
                  </b>
                ),
              })}
              {live.shown.value?.seat != null &&
                ` ${isSlow(info.clock) ? t("arrivals-noted") : t("arrivals-stay")}`}
            </p>
          )}
          <ul class="chairs">
            {seats.map(({ player, connected }, seat) => (
              <li key={seat} class={seatClass(seat)}>
                <Crest seat={seat} />
                <b>{player && playerName(player)}</b>
                {!closed && (connected || !isSlow(info.clock)) && (
                  <small>{connected ? t("arrivals-here") : t("arrivals-missing")}</small>
                )}
                <Role scenario={setup.scenario} seat={seat} />
              </li>
            ))}
          </ul>
          <WayBack fixture={fixture} primary={closed} />
        </section>
        <Plan scenario={setup.scenario} info={info} />
      </div>
    </Page>
  );
}
