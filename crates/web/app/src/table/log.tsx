import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Crest, seatClass } from "../art/seats";
import { language, t } from "../language/messages";
import { narrate, type Line, type Step } from "../story/narrate";
import { boardName, type Names } from "../story/names";
import { Scroll } from "../ui/scroll";

const MOST_LINES = 400;

export function useLog(steps: Step[], names: Names): Line[] {
  const tag = language.value;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- The sentences depend on the language.
  return useMemo(() => narrate(steps, names), [steps, names, tag]);
}

/** The game so far, in sentences. */
export function Log({ lines, label = t("log") }: { lines: Line[]; label?: string }): VNode {
  const shown = useMemo(
    () =>
      lines
        .map(({ text, seat, weight, board }, index) => (
          <p key={index} class={`${weight ?? ""} ${seatClass(seat)}`}>
            {board !== undefined && <small class={`on-board-${board}`}>{boardName(board)}</small>}
            {weight === "turn" && <Crest seat={seat} />}
            {text}
          </p>
        ))
        .slice(-MOST_LINES),
    [lines],
  );
  return (
    <Scroll label={label}>{shown.length ? shown : <p class="hint">{t("log-empty")}</p>}</Scroll>
  );
}
