import type { VNode } from "preact";
import { t } from "../language/messages";
import { VacationDays } from "../slow/vacation";
import { Form, type Field } from "../ui/form";
import { Name } from "../ui/name";
import { tell } from "../ui/notice";
import { Page } from "../ui/page";
import { Section } from "../ui/section";
import { useCounter } from "../ui/tick";
import { catalog } from "../wire/catalog";
import { call, signedIn } from "../wire/http";
import type { Account } from "../wire/types";
import { BlockList } from "./block-list";
import { Bots } from "./bots";
import { Mail } from "./mail-settings";
import { OwnData } from "./own-data";
import { Password } from "./password";
import { SignInPage } from "./sign-in";
import { SignOut } from "./sign-out";
import { Tokens } from "./tokens";

export function AccountPage(): VNode {
  const account = signedIn.value?.account;
  if (!account) return <SignInPage />;
  return (
    <Page title={t("your-account")}>
      <div class="heading">
        <h1>
          <Name of={account} />
        </h1>
        <a class="button" href={`/players/${account.id}`}>
          {t("account-profile")}
        </a>
        <a class="button" href="/saved">
          {t("saved")}
        </a>
        <SignOut account={account} />
      </div>
      {account.kind === "guest" ? (
        <div class="lists">
          <Invitation />
          <VacationDays />
          <BlockList />
        </div>
      ) : (
        <Credentials account={account} />
      )}
      <OwnData account={account} />
    </Page>
  );
}

function Invitation(): VNode {
  return (
    <section class="sheet form">
      <h2>{t("guest-title")}</h2>
      <p>{t("guest-text")}</p>
      <div class="row">
        <a class="button primary" href="/register">
          {t("register")}
        </a>
        <a class="button" href="/sign-in">
          {t("header-sign-in")}
        </a>
      </div>
    </section>
  );
}

function Credentials({ account }: { account: Account }): VNode {
  const [changes, changed] = useCounter();
  const change = async (field: Field): Promise<void> => {
    await call("PUT", "me/password", { old: field("old"), new: field("password") });
    changed();
    tell(t("password-changed"));
  };
  return (
    <div class="lists safekeeping">
      {catalog.value.mail && <Mail />}
      <Section class="sheet" title={t("password")}>
        <Form action={t("password-change")} onSubmit={change}>
          <input hidden readOnly autocomplete="username" value={account.name} />
          <Password label={t("password-current")} name="old" current />
          <Password name="password" label={t("password-new")} />
        </Form>
      </Section>
      <Section class="sheet" title={t("sessions")}>
        <Tokens account={account.id} version={changes} />
      </Section>
      <VacationDays />
      <Bots />
      <BlockList />
    </div>
  );
}
