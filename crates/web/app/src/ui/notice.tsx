import { signal } from "@preact/signals";
import type { VNode } from "preact";

const SHOWN_MS = 5000;

const notice = signal<{ text: string; bad: boolean }>();

/** Shows a sentence for a few seconds. */
export function tell(text: string, bad = false): void {
  const shown = { text, bad };
  notice.value = shown;
  setTimeout(() => notice.value === shown && (notice.value = undefined), SHOWN_MS);
}

/** Shows why something failed. */
export function complain(error: unknown): void {
  tell(error instanceof Error ? error.message : String(error), true);
}

export function Notice(): VNode {
  const shown = notice.value;
  return (
    <div role="status">
      {shown && <p class={`notice ${shown.bad ? "bad" : ""}`}>{shown.text}</p>}
    </div>
  );
}
