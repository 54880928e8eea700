import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { complain } from "./notice";

/** A button that sends one request at a time, and tells of a refusal. */
export function Action(props: {
  class?: string;
  run: () => Promise<unknown>;
  children: ComponentChildren;
}): VNode {
  const [busy, setBusy] = useState(false);
  const press = (): void => {
    setBusy(true);
    void props
      .run()
      .catch(complain)
      .finally(() => setBusy(false));
  };
  return (
    <button type="button" class={props.class} disabled={busy} onClick={press}>
      {props.children}
    </button>
  );
}
