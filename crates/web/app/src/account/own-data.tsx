import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { DialogButton, FormDialog } from "../ui/dialog";
import { download } from "../ui/download";
import { Input } from "../ui/fields";
import { Form, type Field } from "../ui/form";
import { complain, tell } from "../ui/notice";
import { DeadEnd, Page } from "../ui/page";
import { Section } from "../ui/section";
import { call, refreshAccount } from "../wire/http";
import { forget, signedIn } from "../wire/session";
import type { Account, AccountExport } from "../wire/types";
import { Password } from "./password";

async function rename(field: Field): Promise<void> {
  const { name } = await call<Account>("PUT", "me/name", { name: field("name") });
  await refreshAccount();
  tell(t("own-name-changed", { name }));
}

async function save(): Promise<void> {
  const json = JSON.stringify(await call<AccountExport>("GET", "me/export"), null, 2);
  download("twister-export.json", new Blob([json], { type: "application/json" }));
}

/** Changing one's name, taking one's data, and leaving. */
export function OwnData({ account }: { account: Account }): VNode {
  return (
    <div class="lists safekeeping own-data">
      <Section class="sheet" title={t("your-name")}>
        <Form action={t("own-name-change")} onSubmit={rename}>
          <p class="hint">{t("own-name-hint")}</p>
          <Input label={t("own-name-new")} name="name" required maxLength={40} autocomplete="off" />
        </Form>
      </Section>
      <Leaving account={account} />
    </div>
  );
}

/** What a banned player can still do. */
export function OwnDataPage(): VNode {
  const account = signedIn.value?.account;
  if (!account) return <DeadEnd cause={t("no-such-page")} />;
  return (
    <Page title={t("own-data")}>
      <div class="heading">
        <h1>{account.name}</h1>
      </div>
      <div class="lists safekeeping">
        <Leaving account={account} />
      </div>
    </Page>
  );
}

function Leaving({ account }: { account: Account }): VNode {
  return (
    <Section class="sheet" title={t("own-data")}>
      <p class="hint">{rich("own-data-hint", { page: <a href="/privacy" /> })}</p>
      <button type="button" onClick={() => void save().catch(complain)}>
        {t("own-data-download")}
      </button>
      <DialogButton label={t("own-delete")} class="danger">
        <Deletion account={account} />
      </DialogButton>
    </Section>
  );
}

function Deletion({ account }: { account: Account }): VNode {
  const { route } = useLocation();
  const hasPassword = account.kind !== "guest";
  const leave = async (field: Field): Promise<void> => {
    const credentials = signedIn.value;
    await call("DELETE", "me", hasPassword ? { password: field("password") } : {});
    forget(credentials);
    route("/");
    tell(t("own-deleted"));
  };
  return (
    <FormDialog
      title={t("own-delete-title", { name: account.name })}
      action={t("own-delete-confirm")}
      danger
      onSubmit={leave}
    >
      <p>{t("own-delete-lost")}</p>
      <p>{t("own-delete-kept")}</p>
      <p class="warning deadly">{t("own-delete-final")}</p>
      {hasPassword && <Password label={t("password")} name="password" current />}
    </FormDialog>
  );
}
