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
