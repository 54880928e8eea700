import type { VNode } from "preact";
import { AccountList, AccountSearch } from "../account/account-list";
import { t } from "../language/messages";
import { DeadEnd, Page } from "../ui/page";
import { Section } from "../ui/section";
import { useCounter } from "../ui/tick";
import { signedIn } from "../wire/http";
import { Newcomers } from "./newcomers";
import { Activity } from "./overview";
import { ActRecord } from "./record";

export function AdministrationPage(): VNode {
  const [changes, changed] = useCounter();
  if (!signedIn.value?.account.administrator) return <DeadEnd cause={t("administrators-only")} />;
  return (
    <Page title={t("administration")}>
      <div class="heading">
        <h1>{t("administration")}</h1>
        <p class="hint">{t("administration-hint")}</p>
      </div>
      <div class="lists">
        <Activity version={changes} onChange={changed} />
        <Section class="sheet form" title={t("bans")}>
          <AccountList key={changes} path="bans" order="id" empty={t("bans-none")} />
        </Section>
        <AccountSearch all />
        <Newcomers />
        <ActRecord version={changes} onChange={changed} />
      </div>
    </Page>
  );
}
