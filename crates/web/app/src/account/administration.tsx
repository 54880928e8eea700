import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/messages";
import { Activity } from "../moderation/overview";
import { ActRecord } from "../moderation/record";
import { DeadEnd, Page } from "../ui/page";
import { signedIn } from "../wire/http";
import { AccountList, AccountSearch } from "./account-list";
import { Newcomers } from "./newcomers";

export function AdministrationPage(): VNode {
  const [changes, setChanges] = useState(0);
  const changed = (): void => setChanges((count) => count + 1);
  if (!signedIn.value?.account.administrator) return <DeadEnd cause={t("administrators-only")} />;
  return (
    <Page title={t("administration")}>
      <div class="heading">
        <h1>{t("administration")}</h1>
        <p class="hint">{t("administration-hint")}</p>
      </div>
      <div class="lists">
        <Activity version={changes} onChange={changed} />
        <section class="sheet form" aria-label={t("bans")}>
          <h2>{t("bans")}</h2>
          <AccountList key={changes} path="bans" order="id" empty={t("bans-none")} />
        </section>
        <AccountSearch all />
        <Newcomers />
        <ActRecord version={changes} onChange={changed} />
      </div>
    </Page>
  );
}
