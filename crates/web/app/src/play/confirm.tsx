import type { VNode } from "preact";
import { onBoard } from "../board/geometry";
import { t } from "../language/messages";
import { narrate } from "../story/narrate";
import type { Command, Preview } from "../wire/types";
import { actorOf, type Asking, type Decision } from "./asking";
import { CombatSheet, fightersOf } from "./combat";
import { aimsOf, deedOf, isAway, labelOf } from "./describe";
import { Odds } from "./odds";

const GRAVE = ["died", "gone", "scored", "wounded", "discarded"];

/** What a player should know of a preview before acting on it. */
export function Consequences({
  preview,
  asking,
}: {
  preview: Preview;
  asking: Asking;
}): VNode | null {
  const events = preview.events.filter(({ type }) => GRAVE.includes(type));
  const grave = narrate([{ events }], asking.names);
  const warning = preview.deadly
    ? t("confirm-deadly")
    : preview.irreversible && t("confirm-irreversible");
  if (grave.length === 0 && !warning) return null;
  return (
    <p class={preview.deadly ? "warning deadly" : "warning"}>
      {grave.map(({ text }) => `${text} `)}
      <strong>{warning}</strong>
    </p>
  );
}

/** Drops the draft, but keeps its character chosen. */
export function CancelButton({ asking: { draft, revise } }: { asking: Asking }): VNode {
  return (
    <button aria-keyshortcuts="Escape" onClick={() => revise({ token: draft.token })}>
      {t("cancel")}
    </button>
  );
}

interface ButtonsProps {
  label: string;
  preview: Preview | undefined;
  asking: Asking;
  /** None while the draft cannot be played. */
  onConfirm: (() => void) | undefined;
}

export function ConfirmButtons({ label, preview, asking, onConfirm }: ButtonsProps): VNode {
  return (
    <>
      <CancelButton asking={asking} />
      <button
        class={preview?.deadly ? "danger" : "primary"}
        aria-keyshortcuts="Enter"
        disabled={!onConfirm}
        onClick={onConfirm}
      >
        {label}
        {preview && ` · ${t("ap", { count: preview.cost })}`}
      </button>
    </>
  );
}

/** Asks before a command that is deadly, cannot be undone or throws AP away. */
export function confirming(
  command: Command,
  preview: Preview | undefined,
  asking: Asking,
): Decision {
  const { board, names, view } = asking;
  const { name, text } = deedOf(command, asking);
  const confirm = (): void => asking.act(command);
  const actor = onBoard(board).find(({ id }) => id === actorOf(command));
  const spot = aimsOf(command, asking).findLast((aim) => aim.spot)?.spot;
  const spin = command.type === "rotate" ? command : undefined;
  const label = t("confirm-target", { deed: name });
  const tone = preview?.combat ? "danger" : "aim";
  return {
    title: t("confirm-title", { action: labelOf(command, asking) }),
    body: (
      <>
        {command.type === "end_turn" && (
          <p class="warning">{t("confirm-waste", { points: board.turn?.ap ?? 0 })}</p>
        )}
        {text && (
          <p class="hint">
            {text} {spin && t("confirm-spin")}
          </p>
        )}
        {spin && isAway(spin.room, asking) && <p class="warning">{t("confirm-away")}</p>}
        {preview?.combat ? (
          <CombatSheet combat={preview.combat} names={names} view={view} />
        ) : (
          preview && <Consequences preview={preview} asking={asking} />
        )}
        <Odds odds={preview?.odds} />
      </>
    ),
    footer: <ConfirmButtons label={name} preview={preview} asking={asking} onConfirm={confirm} />,
    overlay: {
      spin,
      raised: preview?.combat ? fightersOf(preview.combat) : actor && [actor.id],
      targets: spot && !spin ? [{ spot, label, tone, pick: confirm }] : [],
      focus: spin ? undefined : actor?.at,
    },
  };
}
