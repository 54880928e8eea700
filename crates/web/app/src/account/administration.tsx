import type { VNode } from "preact";
import { DeadEnd, Page } from "../ui/page";
import { signedIn } from "../wire/http";
import { AccountList, AccountSearch } from "./account-list";

export function AdministrationPage(): VNode {
  if (!signedIn.value?.account.administrator)
    return <DeadEnd cause="This page is for administrators. Sign in as one." />;
  return (
    <Page title="Administration">
      <div class="heading">
        <h1>Administration</h1>
        <p class="hint">
          Open a profile to ban the account or reset its password. A guest’s profile is linked from
          their games.
        </p>
      </div>
      <div class="lists">
        <AccountSearch all />
        <section class="sheet form" aria-label="Banned">
          <h2>Banned</h2>
          <AccountList path="bans?" order="id" empty="Nobody is banned." />
        </section>
      </div>
    </Page>
  );
}
