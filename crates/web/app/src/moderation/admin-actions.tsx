import type { VNode } from "preact";
import { Secret } from "../account/secret";
import { t } from "../language/messages";
import { ConfirmDialog, useDialog } from "../ui/dialog";
import { complain } from "../ui/notice";
import { call } from "../wire/http";
import type { PasswordReset, Profile } from "../wire/types";
import { AccountActs } from "./account-acts";

/** What an administrator can do to the account of a profile. */
export function AdminActions(props: { profile: Profile; onChange: () => void }): VNode {
  const { profile, onChange } = props;
  const { id, name, kind } = profile.account;
  const [dialog, open] = useDialog();
  const show = ({ password }: PasswordReset): void => {
    open(
      <Secret title={t("password-new")} secret={password} text={t("reset-pass-on", { name })} />,
    );
    onChange();
  };
  const reset = (): void =>
    void call<PasswordReset>("POST", `accounts/${id}/password`).then(show, complain);
  const question = (
    <ConfirmDialog title={t("reset-title", { name })} action={t("reset-confirm")} onConfirm={reset}>
      <p>{t("reset-text")}</p>
    </ConfirmDialog>
  );
  return (
    <>
      {kind === "person" && <button onClick={() => open(question)}>{t("reset")}</button>}
      <AccountActs profile={profile} onDone={onChange} />
      {dialog}
    </>
  );
}
