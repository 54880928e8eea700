import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/messages";
import { Alert } from "../ui/alert";
import { useFetched } from "../ui/fetched";
import { Check, Input } from "../ui/fields";
import { Form, type Field } from "../ui/form";
import { complain } from "../ui/notice";
import { Section } from "../ui/section";
import { useCounter } from "../ui/tick";
import { call } from "../wire/http";
import type { MailSettings } from "../wire/types";
import { Password } from "./password";

const TOPICS = ["turns", "clocks", "challenges", "rounds"] as const;

/** A person's address, and what they are told of there. */
export function Mail(): VNode {
  const [version, refresh] = useCounter();
  const [editing, setEditing] = useState(false);
  const { value: settings, failure } = useFetched<MailSettings>("me/mail", version);
  // The address is confirmed in another tab.
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [refresh]);
  const change = (method: "PATCH" | "DELETE", body?: object): void =>
    void call(method, "me/mail", body).catch(complain).finally(refresh);
  const save = async (field: Field): Promise<void> => {
    await call("PUT", "me/mail", { address: field("address"), password: field("password") });
    setEditing(false);
    refresh();
  };
  const { address, confirmed, refused } = settings ?? {};
  return (
    <Section class="sheet" title={t("mail")}>
      <Alert class="warning deadly">{failure}</Alert>
      {address ? (
        <p class="named">{confirmed ? t("mail-to", { address }) : t("mail-sent", { address })}</p>
      ) : (
        <p class="hint">{t("mail-hint")}</p>
      )}
      {refused && <p class="warning">{t("mail-refused")}</p>}
      {settings?.confirmed &&
        TOPICS.map((topic) => (
          <Check
            key={topic}
            label={t(`mail-topic-${topic}`)}
            checked={settings[topic]}
            onChange={(wanted) => change("PATCH", { [topic]: wanted })}
          />
        ))}
      {settings && (!address || editing) && (
        <Form action={t("mail-save")} onSubmit={save}>
          <Input
            label={t("mail-address")}
            name="address"
            type="email"
            autocomplete="email"
            required
            maxLength={254}
            defaultValue={address ?? ""}
          />
          <Password label={t("mail-password")} name="password" current />
        </Form>
      )}
      {address && (
        <div class="row">
          <button onClick={() => setEditing(!editing)}>
            {editing ? t("cancel") : confirmed ? t("mail-change") : t("mail-again")}
          </button>
          <button onClick={() => change("DELETE")}>{t("mail-remove")}</button>
        </div>
      )}
    </Section>
  );
}
