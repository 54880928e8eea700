import "../styles/saved.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/messages";
import { Alert } from "./alert";
import { tell } from "./notice";

interface Props {
  label: string;
  save: (name: string) => Promise<unknown>;
}

/** Asks for a name to save something under. It stands inside other forms, so it is not one itself. */
export function SaveAs({ label, save }: Props): VNode {
  const [open, setOpen] = useState(false);
  const [name, setName] = useState("");
  const [failure, setFailure] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    setFailure(undefined);
    save(name).then(
      () => {
        setOpen(false);
        tell(t("saved-as", { name: name.trim() }));
      },
      (error: Error) => setFailure(error.message),
    );
  };
  return (
    <details class="save-as" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      {open && (
        <div class="row">
          <input
            aria-label={t("save-name")}
            placeholder={t("save-name")}
            maxLength={40}
            size={10}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && submit(event)}
          />
          <button type="button" disabled={!name.trim()} onClick={submit}>
            {t("save")}
          </button>
        </div>
      )}
      <Alert class="warning deadly">{failure}</Alert>
    </details>
  );
}
