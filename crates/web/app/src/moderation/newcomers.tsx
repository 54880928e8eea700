import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Secret } from "../account/secret";
import { dateOf } from "../language/formats";
import { t } from "../language/messages";
import { useDialog } from "../ui/dialog";
import { useFetched } from "../ui/fetched";
import { Check, Input } from "../ui/fields";
import { Form, type Field } from "../ui/form";
import { Entries } from "../ui/lists";
import { complain } from "../ui/notice";
import { Section } from "../ui/section";
import { useCounter } from "../ui/tick";
import { call } from "../wire/http";
import type { Policy, ServerInvitation, ServerInvitationList } from "../wire/types";

/** The section of the administration page that sets what the server asks of newcomers. */
export function Newcomers(): VNode {
  const [changed, setChanged] = useState<Policy>();
  const { value, failure } = useFetched<Policy>("policy");
  const policy = changed ?? value;
  const rule = (name: keyof Policy, label: string): VNode => (
    <Check
      label={label}
      checked={policy?.[name] ?? false}
      disabled={!policy}
      onChange={(on) =>
        void call<Policy>("PATCH", "policy", { [name]: on }).then(setChanged, complain)
      }
    />
  );
  return (
    <Section class="sheet form" title={t("newcomers")}>
      <p class="hint">{failure ?? t("newcomers-hint")}</p>
      {rule("chat_needs_registration", t("newcomers-chat"))}
      {rule("public_tables_need_registration", t("newcomers-public"))}
      {rule("registration_needs_invitation", t("newcomers-invited"))}
      {policy?.registration_needs_invitation && <Invitations />}
    </Section>
  );
}

function Invitations(): VNode {
  const [changes, changed] = useCounter();
  const [dialog, open] = useDialog();
  const { value, failure } = useFetched<ServerInvitationList>("invitations", changes);
  const invite = async (field: Field): Promise<void> => {
    const uses = Number(field("uses"));
    const { key } = await call<ServerInvitation>("POST", "invitations", { uses });
    const link = `${location.origin}/register#invitation=${key}`;
    open(<Secret title={t("invitation-link")} secret={link} text={t("invite-pass-on")} />);
    changed();
  };
  const revoke = (id: string): void =>
    void call("DELETE", `invitations/${id}`).then(changed, complain);
  return (
    <>
      <Form action={t("invite-make")} onSubmit={invite}>
        <Input
          label={t("invite-uses")}
          name="uses"
          type="number"
          inline
          required
          min={1}
          max={1000}
          defaultValue="1"
        />
      </Form>
      <Entries empty={t("invite-none")} failure={failure}>
        {value?.invitations.map(({ id, uses_left, expires_at }) => (
          <li key={id}>
            <div>{t("invite-left", { count: uses_left, date: dateOf(expires_at) })}</div>
            <button onClick={() => revoke(id)}>{t("invite-revoke")}</button>
          </li>
        ))}
      </Entries>
      {dialog}
    </>
  );
}
