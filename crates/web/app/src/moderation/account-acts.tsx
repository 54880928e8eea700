import type { VNode } from "preact";
import { Secret } from "../account/secret";
import { t } from "../language/messages";
import { ConfirmDialog, useDialog } from "../ui/dialog";
import { complain } from "../ui/notice";
import { call } from "../wire/http";
import type { PasswordReset, Profile } from "../wire/types";
import { ActButton } from "./act";

/** What an administrator can do to an account, from the mildest to the hardest. */
export function AccountActs(props: {
  profile: Profile;
  reason?: string;
  onDone: () => void;
}): VNode {
  const { profile, reason, onDone } = props;
  const { id: account, name } = profile.account;
  return (
    <>
      <ActButton act={{ kind: "warn", account }} {...{ name, reason, onDone }} />
      <ActButton act={{ kind: "mute", account }} {...{ name, reason, onDone }} />
      <ActButton act={{ kind: "rename", account }} {...{ name, onDone }} />
      {profile.banned ? (
        <ActButton key="lift" act={{ kind: "lift_ban", account }} {...{ name, onDone }} />
      ) : (
        <ActButton class="danger" act={{ kind: "ban", account }} {...{ name, reason, onDone }} />
      )}
    </>
  );
}

/** The same on a profile, where a password can be reset too. */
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
