import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../language/messages";
import { CloseDialog, FormDialog } from "../ui/dialog";
import { Input } from "../ui/fields";

/** Asks before an act that goes on the record. */
export function Ruling(props: {
  title: string;
  verb: string;
  danger?: boolean;
  send: (reason: string | null) => Promise<unknown>;
  children?: ComponentChildren;
}): VNode {
  const { title, verb, danger, send } = props;
  const close = useContext(CloseDialog);
  return (
    <FormDialog
      title={title}
      class="pile"
      action={verb}
      danger={danger}
      onSubmit={(field) => send(field("reason").trim() || null).then(close)}
    >
      {props.children}
      <Input label={t("reason")} name="reason" maxLength={200} placeholder={t("reason-prompt")} />
    </FormDialog>
  );
}
