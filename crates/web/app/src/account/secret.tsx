import type { ComponentChildren, VNode } from "preact";
import { Dialog } from "../ui/dialog";
import { complain, tell } from "../ui/notice";

interface Props {
  title: string;
  secret: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A token or a password, at the only time that it can be seen. */
export function Secret({ title, secret, onClose, children }: Props): VNode {
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(secret);
    tell("It is copied.");
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="form">
        <p>{children} It is shown only this once.</p>
        <div class="row">
          <input
            aria-label={title}
            readOnly
            value={secret}
            onFocus={(event) => event.currentTarget.select()}
          />
          {isSecureContext && (
            <button class="primary" onClick={() => void copy().catch(complain)}>
              Copy
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
