import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Overlay } from "../board/overlay";
import { KeepSeat } from "../account/keep-seat";
import { colourName } from "../art/seats";
import { t } from "../language/messages";
import { announceTurn } from "../match/turn-news";
import { ReplySwitches } from "../play/replies";
import { ActionPoints } from "../play/turn";
import { SlowGame } from "../slow/at-table";
import { Names } from "../story/names";
import { eventsOf } from "../story/narrate";
import { useHint } from "../study/hint";
import { Origin } from "../study/play-from";
import { isSolo, withFreeUndo } from "../study/solo";
import { aboutClock, isSlow } from "../terms/clock";
import { useWhenAsked } from "../ui/announce";
import { useDialog } from "../ui/dialog";
import { useTitle } from "../ui/page";
import { useShownGame } from "../wire/own-games";
import type { Setup, TableInfo, Update, View } from "../wire/types";
import { EndGame, queued } from "./bot-game";
import { Chat, unreadAt } from "./chat";
import { DrawOffer, ending, useOfferNews } from "./ending";
import { paused, TimeLimit } from "./fixture";
import { Layout, quartersOf } from "./layout";
import type { LiveTable } from "./live";
import { Log, useLog } from "./log";
import { withNextGame } from "./next-game";
import { Panel } from "./panel";
import { useRecap } from "./recap";
import { ForfeitWarning, LowTime } from "./time-warnings";
import { Tools } from "./tools";
import { useDecision } from "./use-decision";
import { waiting } from "./waiting";

interface Props {
  live: LiveTable;
  update: Update;
  view: View;
  setup: Setup;
  info: TableInfo;
}

/** A game in play or just finished, for a player or a spectator. */
export function Game({ live, update, view, setup, info }: Props): VNode {
  const { fixture } = info;
  const { seat, result } = update;
  const [turns, setTurns] = useState(0);
  const [dialog, openDialog] = useDialog();
  const steps = live.steps.value;
  const names = useMemo(
    () =>
      new Names(
        view,
        setup.drawings,
        update.seats.map(({ player }) => player),
        eventsOf(steps),
      ),
    [view, setup, update, steps],
  );
  const log = useLog(steps, names);
  const solo = isSolo(update);
  const own = view.seats[seat ?? -1];
  const board = view.elevations[own?.elevation ?? 0];
  const quarters = quartersOf(view, solo ? 0 : seat, turns);
  const withHint = useHint(update.table);
  const withAids = solo ? withFreeUndo : withHint;
  const asked = useDecision(live, update, names, quarters[own?.elevation ?? 0] ?? 0, withAids);
  const decision = update.paused ? undefined : asked;
  const content = result
    ? ending(result, update, names, live, info)
    : update.paused
      ? paused()
      : update.queued
        ? queued()
        : (decision ?? waiting(view, board, names, log));
  const players = update.seats.map(({ player }) => player);
  const recap = useRecap(update, info.clock, { steps, log, names });
  useWhenAsked(Boolean(decision), () => announceTurn(update.table, players));
  useShownGame(update.table, Boolean(decision) && !solo);
  useTitle(decision ? t("your-move-title") : content.title);
  useRematch(update);
  useOfferNews(update);

  const turn = result ? undefined : board?.turn;
  const phase = result
    ? t("game-over")
    : turn
      ? t("turn-number", { number: turn.number })
      : t("setup");
  const part = turn && turn.seat !== seat ? t("your-answer") : t("your-move");
  const role = decision ? (solo ? colourName(seat) : part) : seat === null && t("watching");
  const hasOpponent = update.seats.some(({ player }, other) => other !== seat && !player?.bot);
  const spin = decision?.overlay?.spin;
  const spun = spin && names.boardOfRoom(spin.room);
  const status = (
    <>
      <span>{[phase, role].filter(Boolean).join(" · ")}</span>
      {!result && <TimeLimit timing={live.timing.value} />}
      {turn?.peace && <span class="peace">{t("peace")}</span>}
      {turn?.card != null && <ActionPoints turn={turn} seat={seat} />}
    </>
  );
  const atLeisure =
    !update.paused && (!update.prompt || ["action_card", "action"].includes(update.prompt.kind));
  const opening = turn
    ? turn.number <= view.seats.length && update.prompt?.kind === "action_card"
    : !result;
  const picking = view.seats.some(({ deciding }) => deciding?.startsWith("pick"));
  const body = (
    <>
      {!result && <ForfeitWarning state={update.seats[seat ?? -1]} />}
      {recap}
      {picking && setup.settings.teams && (
        <p class="tip">{t(`teams-${setup.settings.teams}-method`)}</p>
      )}
      {content.body}
      {opening && (
        <p class="tip">
          <strong>{t("first-to", { points: view.target })}</strong> {setup.scenario.goal}
        </p>
      )}
      {opening && own && info.clock.turn_seconds && <p class="tip">{aboutClock(info.clock)}</p>}
      {update.seq === 1 && <Origin info={info} />}
      {own && !result && !decision && <KeepSeat info={info} />}
      <EndGame info={info} update={update} />
      {turn && board && seat !== null && atLeisure && (
        <ReplySwitches
          board={board}
          seat={seat}
          setAsking={(token, ask) => live.setAsking(token, ask)}
        />
      )}
      {isSlow(info.clock) && !result && (
        <SlowGame update={update} names={names} open={openDialog} />
      )}
    </>
  );
  return (
    <Layout
      title={setup.scenario.name}
      stage={live.stage}
      view={live.stage.view.value ?? view}
      names={names}
      seat={seat}
      quarters={quarters}
      onTurn={() => setTurns(turns + 1)}
      overlay={live.busy.value ? stilled(decision?.overlay) : decision?.overlay}
      front={{
        elevation: spun ?? own?.elevation ?? 0,
        cue: decision && `${update.prompt?.id} ${decision.title}`,
      }}
      gallery={decision?.gallery}
      tools={
        <Tools
          live={live}
          scenario={setup.scenario}
          clock={info.clock}
          fixture={fixture}
          partners={seat === null ? [] : names.partners(seat)}
          playing={Boolean(own && !own.left && !result && !solo)}
          mayClose={!fixture && !info.clock.turn_seconds && hasOpponent}
          mayOffer={!update.seats[seat ?? -1]?.last_offer}
        />
      }
      seats={{ view, names, mine: seat, clocks: live.seats, blockers: setup.scenario.blockers }}
      panel={
        <Panel
          status={status}
          content={{ ...(own && !decision ? withNextGame(content) : content), body }}
          asking={Boolean(decision)}
          busy={live.busy.value}
        />
      }
      alerts={
        <>
          {dialog}
          <DrawOffer update={update} names={names} live={live} />
          {seat !== null && <LowTime live={live} seat={seat} clock={info.clock} />}
        </>
      }
      log={<Log lines={log} />}
      chat={{ pane: <Chat live={live} update={update} />, unread: unreadAt(live, update) }}
    />
  );
}

/** An overlay whose question has been answered: nothing to click, but no jump in the picture. */
const stilled = (overlay: Overlay | undefined): Overlay => ({ ...overlay, targets: [], path: [] });

/** Takes a player to the rematch at the moment that it is agreed. */
function useRematch({ rematch, seat }: Update): void {
  const { route } = useLocation();
  const known = useRef(rematch);
  useEffect(() => {
    if (rematch && rematch !== known.current && seat !== null) route(`/tables/${rematch}`);
    known.current = rematch;
  }, [rematch, seat, route]);
}
