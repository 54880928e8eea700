import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { Alert } from "./alert";

/** What the field of that name holds. */
export type Field = (name: string) => string;

export interface FormProps {
  /** The words on its button. */
  action: string;
  class?: string;
  /** Whether its button does something drastic. */
  danger?: boolean;
  /** Whether its fields hold their own state, so that it must not be emptied. */
  controlled?: boolean;
  /** The form is emptied if it succeeds. */
  onSubmit: (field: Field) => Promise<void>;
  children?: ComponentChildren;
}

/** A form that waits for the server, and keeps a refusal in view beside what was typed. */
export function Form(props: FormProps): VNode {
  const { action, class: kind, danger, controlled, onSubmit, children } = props;
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = event.currentTarget;
    const data = new FormData(form);
    setBusy(true);
    setFailure(undefined);
    onSubmit((name) => data.get(name) as string)
      .then(
        () => controlled || form.reset(),
        (error: Error) => setFailure(error.message),
      )
      .finally(() => setBusy(false));
  };
  return (
    <form class={`form ${kind ?? ""}`} onSubmit={submit}>
      {children}
      <button class={danger ? "danger" : "primary"} disabled={busy}>
        {action}
      </button>
      <Alert class="warning deadly">{failure}</Alert>
    </form>
  );
}
