import { Fragment, type ComponentChildren, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../art/icon";
import { Crest } from "../art/seats";
import { Board } from "../board/board";
import { boundsOf, facing, same, turned, UNIT } from "../board/geometry";
import { squareOf, type Overlay } from "../board/overlay";
import { Viewport } from "../board/viewport";
import { t } from "../language/messages";
import { Clash, fightersOf } from "../play/combat";
import { boardName, type Names } from "../story/names";
import type { Stage } from "../story/stage";
import { CloseButton } from "../ui/close-button";
import { Wordmark } from "../ui/header";
import { LanguageSwitch } from "../ui/language";
import { PrivacyLink } from "../ui/page";
import type { Square, TokenId, View } from "../wire/types";
import { Legend, inspect, twinsAt } from "./inspector";
import { SeatTime, Seats, type SeatsProps } from "./seats";

/** The quarter turns of each elevation on screen. A seat looks at the other one as its team-mate does. */
export function quartersOf(view: View, seat: number | null, extra: number): number[] {
  const team = view.seats[seat ?? -1]?.team;
  return view.elevations.map((board) => {
    const own = board.lines.find((line) => view.seats[line.seat]?.team === team);
    return (facing(board, own?.seat ?? null) + extra) & 3;
  });
}

/** Whether any of `tokens` is in the upper half of its board on screen. */
function isHigh(tokens: TokenId[], view: View, quarters: number[]): boolean {
  return view.elevations.some((board, elevation) => {
    const turns = quarters[elevation] ?? 0;
    const { y, height } = boundsOf(board, turns, 0);
    return board.tokens.some(
      ({ id, at }) => tokens.includes(id) && turned(at, turns)[1] * UNIT < y + height / 2,
    );
  });
}

interface Props {
  /** The page's heading, for screen readers. */
  title: string;
  stage: Stage;
  view: View;
  names: Names;
  seat: number | null;
  quarters: number[];
  onTurn: () => void;
  /** For the seat's own elevation. */
  overlay?: Overlay;
  /** The board that a phone shows. Another that the viewer asks for stays until `cue` changes. */
  front: { elevation: number; cue?: unknown };
  gallery?: ComponentChildren;
  /** Shown above the board, where they hide no clock. */
  alerts?: ComponentChildren;
  tools?: ComponentChildren;
  seats: SeatsProps;
  panel: ComponentChildren;
  log: ComponentChildren;
  chat?: { pane: ComponentChildren; unread: number };
}

/** The screen of a game, live or replayed: players, boards, the panel and the journal. */
export function Layout(props: Props): VNode {
  const { stage, view, names, seat, quarters, overlay = {}, chat } = props;
  const home = view.seats[seat ?? -1]?.elevation ?? 0;
  const [chosen, choose] = useState<number>();
  useLayoutEffect(() => choose(undefined), [props.front.elevation, props.front.cue]);
  const front = chosen ?? props.front.elevation;
  const [pointed, setPointed] = useState<{ elevation: number; at: Square; tapped: boolean }>();
  const [tab, open] = useState<"log" | "chat">();
  const unread = chat && tab !== "chat" ? chat.unread : 0;
  const pointedBoard = view.elevations[pointed?.elevation ?? -1];
  const farStar =
    pointed &&
    pointedBoard &&
    overlay.stars?.some((star) => same(star, pointed.at)) &&
    !overlay.targets?.some(
      ({ spot }) => squareOf(pointedBoard, spot)?.join() === pointed.at.join(),
    );
  const inspection =
    pointed &&
    pointedBoard &&
    inspect({ at: pointed.at, board: pointedBoard, secrets: view.secrets, names, farStar });
  const twins =
    pointed && pointedBoard && !overlay.path ? twinsAt(pointed.at, pointedBoard, names) : [];
  const clash = stage.clash.value;
  const dismiss = (): void => void (stage.clash.value = undefined);
  const badge = unread > 0 && <span class="unread">{unread}</span>;

  return (
    <div
      class="game"
      onClick={(event) => {
        dismiss();
        if (!(event.target as Element).closest(".board, .inspector")) setPointed(undefined);
      }}
    >
      <header class="bar">
        <Wordmark />
        <button class="quiet narrow-only" aria-label={t("log")} onClick={() => open("log")}>
          <Icon id="ui-log" />
        </button>
        {chat && (
          <button class="quiet narrow-only" aria-label={t("chat")} onClick={() => open("chat")}>
            <Icon id="ui-chat" />
            {badge}
          </button>
        )}
        {props.tools}
        <LanguageSwitch />
      </header>
      <Seats {...props.seats} />
      <main>
        <h1 class="unseen">{props.title}</h1>
        {props.alerts}
        <div class="boards">
          {props.gallery ??
            view.elevations.map((board, elevation) => {
              const rooms = {
                spin: overlay.spin,
                targets: overlay.targets?.filter(({ spot }) => "room" in spot),
              };
              const own: Overlay = elevation === home ? overlay : rooms;
              const shown = {
                ...own,
                spin: stage.spin.value ?? own.spin,
                swap: stage.swap.value,
                trace: stage.trace.value,
                twins,
                raised: own.raised ?? (board.combat ? fightersOf(board.combat) : []),
              };
              return (
                <section
                  key={elevation}
                  class={elevation === front ? "elevation front" : "elevation"}
                >
                  {view.elevations.length > 1 && (
                    <h2>
                      <b>{boardName(elevation)}</b>
                      {board.lines.map(({ seat }) => (
                        <Fragment key={seat}>
                          <span class={seat === board.turn?.seat ? "who active" : "who"}>
                            <Crest seat={seat} /> <bdi>{names.seat(seat)}</bdi>
                          </span>
                          {view.seats[seat]?.deciding && (
                            <SeatTime clocks={props.seats.clocks} seat={seat} />
                          )}
                        </Fragment>
                      ))}
                      <button
                        class="narrow-only"
                        onClick={() => choose((elevation + 1) % view.elevations.length)}
                      >
                        {t("other-board")}
                      </button>
                    </h2>
                  )}
                  <Viewport
                    board={board}
                    quarters={quarters[elevation] ?? 0}
                    focus={own.focus}
                    onTurn={props.onTurn}
                    onPoint={(at, tapped) => {
                      if (tapped || at?.join() !== pointed?.at.join())
                        setPointed(at && { elevation, at, tapped });
                    }}
                  >
                    <Board
                      board={board}
                      drawings={names.drawings}
                      secrets={view.secrets}
                      overlay={shown}
                    />
                  </Viewport>
                </section>
              );
            })}
          {clash && (
            <Clash
              clash={clash}
              names={names}
              low={isHigh(fightersOf(clash.combat), view, quarters)}
              onClose={dismiss}
            />
          )}
        </div>
      </main>
      <aside
        class={`inspector ${inspection && pointed.tapped ? "tapped" : ""}`}
        aria-label={t("inspector")}
      >
        {inspection ?? <Legend />}
        <CloseButton class="narrow-only" label={t("close")} onClick={() => setPointed(undefined)} />
      </aside>
      {props.panel}
      <section class={`journal ${tab ? "open" : ""}`} aria-label={t("journal")}>
        <div class="tabs">
          <button aria-pressed={tab !== "chat"} onClick={() => open("log")}>
            {t("log")}
          </button>
          {chat && (
            <button aria-pressed={tab === "chat"} onClick={() => open("chat")}>
              {t("chat")}
              {badge}
            </button>
          )}
          <CloseButton class="narrow-only" label={t("close")} onClick={() => open(undefined)} />
        </div>
        {tab === "chat" ? chat?.pane : props.log}
        <PrivacyLink />
      </section>
    </div>
  );
}
