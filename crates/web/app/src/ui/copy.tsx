import type { VNode } from "preact";
import { complain, tell } from "./notice";

/** Text to take elsewhere. Browsers lend their clipboard only to secure pages. */
export function Copyable(props: { label: string; text: string; primary?: boolean }): VNode {
  const { label, text, primary } = props;
  const copy = (): void =>
    void navigator.clipboard.writeText(text).then(() => tell("It is copied."), complain);
  return (
    <>
      <input
        aria-label={label}
        readOnly
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {isSecureContext && (
        <button type="button" class={primary ? "primary" : undefined} onClick={copy}>
          Copy
        </button>
      )}
    </>
  );
}

/** Says so where a link to this server would lead nobody else to it. */
export function LocalOnly(): VNode | null {
  if (!/^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname)) return null;
  return (
    <p class="tip">
      Links to {location.hostname} work only on this computer. To let others in, start the server
      with <code>--listen 0.0.0.0:{location.port || 80}</code> and open Twister by this computer’s
      network address.
    </p>
  );
}
