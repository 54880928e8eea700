import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../language/messages";
import { CloseDialog, DialogButton, FormDialog } from "../ui/dialog";
import { Input } from "../ui/fields";
import type { Field } from "../ui/form";
import { tell } from "../ui/notice";
import { call, signedIn } from "../wire/http";
import type { Account, NewReport } from "../wire/types";

export function ReportDialog(props: {
  about: Omit<NewReport, "reason">;
  name: string;
  children?: ComponentChildren;
}): VNode {
  const { about, name, children } = props;
  const close = useContext(CloseDialog);
  const send = async (field: Field): Promise<void> => {
    await call("POST", "reports", { ...about, reason: field("reason") });
    tell(t("mod-report-sent"));
    close();
  };
  return (
    <FormDialog
      title={t("mod-report-title", { name })}
      action={t("mod-report-send")}
      onSubmit={send}
    >
      {children}
      <Input label={t("mod-report-why")} name="reason" required maxLength={500} />
      <p class="hint">{t("mod-report-text", { name })}</p>
    </FormDialog>
  );
}

/** Reports someone else from their profile. */
export function ReportButton({ account }: { account: Account }): VNode | null {
  const me = signedIn.value?.account;
  if (!me || me.id === account.id || me.administrator) return null;
  return (
    <DialogButton label={t("mod-report")}>
      <ReportDialog about={{ account: account.id }} name={account.name} />
    </DialogButton>
  );
}
