import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { Input } from "../ui/fields";
import { Form, type Field } from "../ui/form";
import { inFragment, wayBack } from "../ui/fragment";
import { Page } from "../ui/page";
import { catalog } from "../wire/catalog";
import { call, signedIn, remember } from "../wire/http";
import type { Credentials } from "../wire/types";
import { Password } from "./password";
import { usePolicy } from "./policy";
import { tokenLabel } from "./token-label";

function useEntry(path: string): (field: Field) => Promise<void> {
  const { route } = useLocation();
  return async (field) => {
    const [name, password] = [field("name"), field("password")];
    // A whole link may have been pasted.
    const invitation = field("invitation")?.split("=").pop();
    // A banned player then gets the page that tells of the ban, and leads to their data.
    const body = { name, password, invitation, label: tokenLabel(), even_if_banned: true };
    remember(await call<Credentials>("POST", path, body));
    route(wayBack(), true);
  };
}

const NAME = { name: "name", required: true, maxLength: 40, autocomplete: "username" };

export function SignInPage(): VNode {
  const account = signedIn.value?.account;
  const register = <a href={`/register${location.hash}`} />;
  return (
    <Page title={t("sign-in")}>
      <section class="sheet door">
        <h1>{t("sign-in")}</h1>
        {account?.kind === "guest" && (
          <p class="tip">{t("sign-in-forgets", { name: account.name })}</p>
        )}
        <Form action={t("sign-in")} onSubmit={useEntry("sessions")}>
          <Input {...NAME} label={t("name")} />
          <Password label={t("password")} name="password" current />
        </Form>
        <p class="hint">
          {catalog.value.mail
            ? rich("mail-sign-in-hint", { register, forgot: <a href="/mail/forgot-password" /> })
            : rich("sign-in-hint", { register })}
        </p>
      </section>
    </Page>
  );
}

export function RegisterPage(): VNode {
  const account = signedIn.value?.account;
  const policy = usePolicy();
  return (
    <Page title={t("register")}>
      <section class="sheet door">
        <h1>{t("register")}</h1>
        <p class="hint">
          {t("register-hint")}
          {account?.kind === "guest" && ` ${t("register-keeps")}`}
        </p>
        <Form action={t("register")} onSubmit={useEntry("accounts")}>
          <Input {...NAME} label={t("name")} defaultValue={account?.name} />
          <Password name="password" label={t("register-password")} />
          {policy?.registration_needs_invitation && (
            <Input
              name="invitation"
              label={t("register-invitation")}
              required
              autocomplete="off"
              defaultValue={inFragment("invitation") ?? ""}
            />
          )}
        </Form>
        <p class="hint">
          {rich("register-already", { link: <a href={`/sign-in${location.hash}`} /> })}
        </p>
      </section>
    </Page>
  );
}
