import type { VNode } from "preact";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { CloseButton } from "../ui/close-button";
import { comingBack } from "../ui/fragment";
import { signedOut } from "../wire/session";

/** Tells whoever has lost their sign-in through no act of this browser's. */
export function SignedOut(): VNode | null {
  const account = signedOut.value;
  if (!account) return null;
  const dismiss = (): void => void (signedOut.value = undefined);
  return (
    <div class="banner bad" role="alert">
      {account.kind === "guest" ? (
        <p>{t("guest-unknown", { name: account.name })}</p>
      ) : (
        <p>
          {rich("signed-out", { link: <a href={`/sign-in${comingBack()}`} onClick={dismiss} /> })}
        </p>
      )}
      <CloseButton label={t("dismiss")} onClick={dismiss} />
    </div>
  );
}
