// The pages for a link with a key. Each waits for its button, since mail scanners open every link.
import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { Password } from "../account/password";
import { tokenLabel } from "../account/token-label";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { Input } from "../ui/fields";
import { Form, type Field, type FormProps } from "../ui/form";
import { inFragment } from "../ui/fragment";
import { tell } from "../ui/notice";
import { DeadEnd, Page } from "../ui/page";
import { catalog } from "../wire/catalog";
import { call, remember } from "../wire/http";
import type { Credentials } from "../wire/types";

const linkKey = (): string => inFragment("key") ?? "";

/** A page of one form, which gives way to `done` once it has succeeded. */
function FormPage(props: FormProps & { title: string; done?: ComponentChildren }): VNode {
  const { title, done, onSubmit, ...form } = props;
  const [isDone, setDone] = useState(false);
  return (
    <Page title={title}>
      <section class="sheet door" aria-live="polite">
        <h1>{title}</h1>
        {isDone ? (
          <p>{done}</p>
        ) : (
          <Form {...form} onSubmit={(field) => onSubmit(field).then(() => setDone(true))} />
        )}
      </section>
    </Page>
  );
}

export function ConfirmPage(): VNode {
  return (
    <FormPage
      title={t("mail-confirm-title")}
      action={t("mail-confirm")}
      onSubmit={() => call("POST", "mail/confirm", { key: linkKey() })}
      done={rich("mail-confirmed", { account: <a href="/account" /> })}
    >
      <p>{t("mail-confirm-text")}</p>
    </FormPage>
  );
}

export function UnsubscribePage(): VNode {
  return (
    <FormPage
      title={t("mail-unsubscribe")}
      action={t("mail-unsubscribe")}
      onSubmit={() => call("POST", `mail/unsubscribe?${new URLSearchParams({ key: linkKey() })}`)}
      done={rich("mail-unsubscribed", { account: <a href="/account" /> })}
    >
      <p>{t("mail-unsubscribe-text")}</p>
    </FormPage>
  );
}

export function ForgotPasswordPage(): VNode {
  if (!catalog.value.mail) return <DeadEnd cause={t("no-such-page")} />;
  return (
    <FormPage
      title={t("mail-forgot-title")}
      action={t("mail-forgot-send")}
      onSubmit={(field) => call("POST", "mail/forgot-password", { name: field("name") })}
      done={t("mail-forgot-sent")}
    >
      <Input label={t("mail-forgot-name")} name="name" required autocomplete="username" />
    </FormPage>
  );
}

export function ResetPasswordPage(): VNode {
  const { route } = useLocation();
  const reset = async (field: Field): Promise<void> => {
    const body = { key: linkKey(), password: field("password"), label: tokenLabel() };
    remember(await call<Credentials>("POST", "mail/reset-password", body));
    tell(t("password-changed"));
    route("/", true);
  };
  return (
    <FormPage title={t("mail-reset-title")} action={t("password-change")} onSubmit={reset}>
      <Password name="password" label={t("password-new")} />
      <p class="hint">{rich("mail-reset-hint", { again: <a href="/mail/forgot-password" /> })}</p>
    </FormPage>
  );
}
