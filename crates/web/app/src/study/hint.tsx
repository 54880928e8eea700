import { useState } from "preact/hooks";
import { t } from "../language/messages";
import type { Asking, Decision } from "../play/asking";
import { detailsOf, overlayOf, sentenceOf } from "../play/describe";
import { complain } from "../ui/notice";
import { call } from "../wire/http";
import type { Command, Hint } from "../wire/types";

/** Gives a way to add the Hint button to a decision, and to show the hint in its place. */
export function useHint(table: string): (decision: Decision, asking: Asking) => Decision {
  const [hint, setHint] = useState<Hint>();
  const [shown, setShown] = useState(false);
  const [thinking, setThinking] = useState(false);
  return (decision, asking) => {
    const { prompt, draft } = asking;
    const known = hint?.prompt === prompt.id ? hint : undefined;
    if (known && shown) return suggesting(known.command, asking, () => setShown(false));
    if (!prompt.can_hint || draft.proposal || draft.move || draft.among) return decision;
    const ask = (): void => {
      setShown(true);
      if (known) return;
      setThinking(true);
      call<Hint>("GET", `tables/${table}/hint`)
        .then(setHint, complain)
        .finally(() => setThinking(false));
    };
    const aside = (
      <button class="link" disabled={thinking} onClick={ask}>
        {thinking ? t("suggest-thinking") : t("suggest")}
      </button>
    );
    return { ...decision, aside };
  };
}

function suggesting(command: Command, asking: Asking, dismiss: () => void): Decision {
  const play = (): void => asking.act(command);
  return {
    title: t("suggest-title"),
    body: (
      <>
        <p>
          <strong>{sentenceOf(command, asking)}</strong>
        </p>
        {detailsOf(command, asking).map((it) => (
          <p key={it}>{it}</p>
        ))}
        <p class="hint">{t("suggest-text")}</p>
      </>
    ),
    footer: (
      <>
        <button aria-keyshortcuts="Escape" onClick={dismiss}>
          {t("suggest-dismiss")}
        </button>
        <button class="primary" onClick={play}>
          {t("suggest-play")}
        </button>
      </>
    ),
    overlay: overlayOf(command, asking, play),
  };
}
