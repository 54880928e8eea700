import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Asking, Chooser, Decision, Draft } from "../play/asking";
import { decide } from "../play/decide";
import { draftMove } from "../play/move";
import { SETUP } from "../play/placing";
import type { Names } from "../story/names";
import { lost } from "../wire/socket";
import type { Command, OpenPrompt, Preview, Update, View } from "../wire/types";
import type { LiveTable } from "./live";

/** Whatever takes a player's answers: a table, or an exercise. */
export type Answering = Pick<LiveTable, "act" | "preview" | "undo" | "setAsking" | "refusals">;

/** The player's open decision, if there is one that is not being answered for them. */
export function useDecision(
  live: Answering,
  update: Pick<Update, "prompt" | "seat" | "view" | "can_undo">,
  names: Names,
  quarters: number,
  withAids: (decision: Decision, asking: Asking) => Decision = (decision) => decision,
): Decision | undefined {
  const { prompt, seat, view } = update;
  const [kept, keep] = useState<{ prompt?: number; turn?: number; draft: Draft }>({ draft: {} });
  const board = view?.elevations[view.seats[seat ?? -1]?.elevation ?? -1];
  const turn = board?.turn?.number;
  // The chosen character stays chosen from one action to the next.
  const carried =
    prompt?.kind === "action" && kept.turn === turn ? { token: kept.draft.token } : {};
  const draft = kept.prompt === prompt?.id ? kept.draft : carried;
  const movePreview = usePreview(
    live,
    prompt,
    prompt?.kind === "action" ? draftMove({ draft, prompt }) : undefined,
  );
  const [arranging, arrange] = useArranging(live, prompt, view);
  if (!prompt || !view || !board || seat === null || arranging) return undefined;

  const revise = (draft: Draft): void =>
    keep({ prompt: prompt.id, turn: prompt.kind === "action" ? turn : undefined, draft });
  const act = (command: Command): void => live.act(prompt.id, command);
  const propose = async (command: Command): Promise<void> => {
    const preview = await live.preview(prompt.id, command);
    if (!preview) return;
    // An answer in the middle of an action has been asked for already.
    const weighty = prompt.kind === "action" && (preview.irreversible || preview.combat);
    if (preview.deadly || weighty) revise({ token: draft.token, proposal: { command, preview } });
    else act(command);
  };
  const asking: Asking = {
    prompt,
    seat,
    view,
    board,
    quarters,
    names,
    draft,
    movePreview,
    revise,
    act,
    arrange,
    propose: (command) => void propose(command),
    setAsking: (token, ask) => live.setAsking(token, ask),
    undo: update.can_undo ? () => live.undo(prompt.id) : undefined,
  };
  return withAids(decide(asking), asking);
}

function usePreview(
  live: Answering,
  prompt: OpenPrompt | null,
  command: Command | undefined,
): Preview | undefined {
  const [answer, setAnswer] = useState<{ question: string; preview?: Preview }>();
  const question =
    prompt && command && !lost.value ? JSON.stringify([prompt.id, command]) : undefined;
  useEffect(() => {
    if (!question) return;
    void live
      .preview(...(JSON.parse(question) as [number, Command]))
      .then((preview) => setAnswer({ question, preview }));
  }, [live, question]);
  return answer?.question === question ? answer?.preview : undefined;
}

const atRandom: Chooser = (all) => {
  const options = all.filter(({ type }) => type !== "pass");
  return options[Math.floor(Math.random() * options.length)];
};

/** Answers prompts of the kinds asked for. Setup's come with pauses for the other seats. */
function useArranging(
  live: Answering,
  prompt: OpenPrompt | null,
  view: View | null,
): [boolean, Asking["arrange"]] {
  const [task, setTask] = useState<{ kinds: string[]; choose: Chooser }>();
  const arranging = prompt ? Boolean(task?.kinds.includes(prompt.kind)) : task?.kinds === SETUP;
  // After a refusal the prompt is still open, so it goes back to the player.
  const refusals = live.refusals.value;
  useLayoutEffect(() => setTask(undefined), [refusals]);
  useLayoutEffect(() => {
    if (!task) return;
    if (!arranging) return setTask(undefined);
    if (!prompt || !view) return;
    const option = task.choose(prompt.options, view);
    if (option) live.act(prompt.id, option);
    else setTask(undefined);
  }, [live, prompt, view, task, arranging]);
  return [arranging, (kinds, choose = atRandom) => setTask({ kinds, choose })];
}
