import type { VNode } from "preact";
import { t } from "../language/messages";
import { DeadEnd, Page } from "../ui/page";
import { signedIn } from "../wire/http";
import { AccountList, AccountSearch } from "./account-list";
import { Newcomers } from "./newcomers";

export function AdministrationPage(): VNode {
  if (!signedIn.value?.account.administrator) return <DeadEnd cause={t("administrators-only")} />;
  return (
    <Page title={t("administration")}>
      <div class="heading">
        <h1>{t("administration")}</h1>
        <p class="hint">{t("administration-hint")}</p>
      </div>
      <div class="lists">
        <AccountSearch all />
        <section class="sheet form" aria-label={t("bans")}>
          <h2>{t("bans")}</h2>
          <AccountList path="bans" order="id" empty={t("bans-none")} />
        </section>
        <Newcomers />
      </div>
    </Page>
  );
}
