import { useState } from "preact/hooks";
import type { Overlay } from "../board/overlay";
import { percent } from "../language/formats";
import { t } from "../language/messages";
import type { Decision } from "../play/asking";
import { detailsOf, overlayOf, sentenceOf } from "../play/describe";
import type { Names } from "../story/names";
import type { AnalysedTurn, ReplayStep, Seat, View } from "../wire/types";

/** No seat, so that no piece is called "your". */
const READER = -1;

/** What takes the place of the replay's board and panel. */
export interface ShownLine {
  seat: Seat;
  elevation: number;
  view: View;
  overlay: Overlay;
  content: Decision;
}

/** The better line of a turn, one action at a time, while the replay stands at its start. */
export function useBetterLine(
  step: ReplayStep,
  names: Names,
  quarters: number[],
): [ShownLine | undefined, (turn: AnalysedTurn) => void] {
  const [shown, setShown] = useState<{ turn: AnalysedTurn; index: number }>();
  const show = (turn: AnalysedTurn): void => setShown({ turn, index: 0 });
  const action = shown?.turn.better?.actions[shown.index];
  if (!action || shown.turn.better?.seq !== step.seq) return [undefined, show];

  const { turn, index } = shown;
  const { actions } = shown.turn.better;
  const elevation = step.view.seats[turn.seat]?.elevation ?? 0;
  const context = { names, seat: READER, quarters: quarters[elevation] ?? 0 };
  const next = (): void => setShown({ turn, index: (index + 1) % actions.length });
  const content = {
    title: t("analysis-better-title", { number: turn.number, who: names.seat(turn.seat) }),
    body: (
      <>
        <ol class="better-line">
          {actions.map(({ board, command }, at) => (
            <li key={at} aria-current={at === index && "step"}>
              <button class="link" onClick={() => setShown({ turn, index: at })}>
                {[
                  sentenceOf(command, { ...context, board }),
                  ...detailsOf(command, { ...context, board }),
                ].join(" ")}
              </button>
            </li>
          ))}
        </ol>
        <p class="hint">{t("analysis-better-text", { cost: percent(turn.cost) })}</p>
      </>
    ),
    footer: (
      <>
        <button aria-keyshortcuts="Escape" onClick={() => setShown(undefined)}>
          {t("analysis-better-close")}
        </button>
        <button class="primary" aria-keyshortcuts="ArrowRight" onClick={next}>
          {t("analysis-better-next")}
        </button>
      </>
    ),
  };
  const view = { ...step.view, elevations: step.view.elevations.with(elevation, action.board) };
  const drawn = overlayOf(action.command, { ...context, board: action.board }, next);
  const targets = drawn.targets?.map((it) => ({ ...it, label: t("analysis-better-next") }));
  return [{ seat: turn.seat, elevation, view, overlay: { ...drawn, targets }, content }, show];
}
