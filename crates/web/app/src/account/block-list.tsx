import type { VNode } from "preact";
import { t } from "../language/messages";
import { Check } from "../ui/fields";
import { Entries } from "../ui/lists";
import { Name } from "../ui/name";
import { complain } from "../ui/notice";
import { Section } from "../ui/section";
import { call } from "../wire/http";
import { unblock, useBlocks } from "./blocks";

/** The section of the account page. */
export function BlockList(): VNode {
  const blocks = useBlocks();
  const choose = (only: boolean): void =>
    void call("PUT", "me/challengers", { registered_only: only }).catch(complain);
  return (
    <Section class="sheet form" title={t("blocks")}>
      <p class="hint">{t("blocks-hint")}</p>
      <Entries empty={t("blocks-none")}>
        {blocks?.accounts.map((account) => (
          <li key={account.id}>
            <div>
              <Name of={account} profile={account.id} />
            </div>
            <button onClick={() => unblock(account)}>{t("unblock")}</button>
          </li>
        ))}
      </Entries>
      <Check
        label={t("blocks-challengers")}
        checked={blocks?.registered_challengers_only ?? false}
        disabled={!blocks}
        onChange={choose}
      />
    </Section>
  );
}
