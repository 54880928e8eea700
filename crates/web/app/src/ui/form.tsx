import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  /** The words on its button. */
  action: string;
  class?: string;
  /** Whether its button does something drastic. */
  danger?: boolean;
  /** Whether its fields hold their own state, so that it must not be emptied. */
  controlled?: boolean;
  /** Is given what each named field holds. The form is emptied if it succeeds. */
  onSubmit: (field: (name: string) => string) => Promise<void>;
  children?: ComponentChildren;
}

/** A form that waits for the server, and keeps a refusal in view beside what was typed. */
export function Form({
  action,
  class: kind,
  danger,
  controlled,
  onSubmit,
  children,
}: Props): VNode {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const submit = (form: HTMLFormElement): void => {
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
    <form
      class={`form ${kind ?? ""}`}
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      {children}
      <button class={danger ? "danger" : "primary"} disabled={busy}>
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
