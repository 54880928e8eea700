import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  /** The words on its button. */
  action: string;
  class?: string;
  /** Is given what each named field holds. The form is emptied if it succeeds. */
  onSubmit: (field: (name: string) => string) => Promise<void>;
  children?: ComponentChildren;
}

/** A form that waits for the server, and keeps a refusal in view beside what was typed. */
export function Form({ action, class: kind, onSubmit, children }: Props): VNode {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const submit = (form: HTMLFormElement): void => {
    const data = new FormData(form);
    setBusy(true);
    setFailure(undefined);
    onSubmit((name) => data.get(name) as string)
      .then(
        () => form.reset(),
        (error: Error) => setFailure(error.message),
      )
      .finally(() => setBusy(false));
  };
  return (
    <form
      class={`form ${kind ?? ""}`}
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      {children}
      <button class="primary" disabled={busy}>
        {action}
      </button>
      {failure && (
        <p class="warning deadly" role="alert">
          {failure}
        </p>
      )}
    </form>
  );
}
