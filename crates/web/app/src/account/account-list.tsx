import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/messages";
import { Entries } from "../ui/lists";
import { Name } from "../ui/name";
import { usePages, type Paging } from "../ui/pager";
import { Section } from "../ui/section";
import type { Account } from "../wire/types";

const BY_NAME: Paging<Account> = { key: "accounts", after: ({ name }) => ({ after: name }) };
const BY_ID: Paging<Account> = { key: "accounts", after: ({ id }) => ({ after: id }) };

/** Accounts, a page at a time, each with the way to its profile. */
export function AccountList(props: { path: string; order: "id" | "name"; empty: string }): VNode {
  const { lines, failure, pager } = usePages(props.path, props.order === "id" ? BY_ID : BY_NAME);
  return (
    <>
      <Entries empty={props.empty} failure={failure}>
        {lines?.map((account) => (
          <li key={account.id}>
            <Name of={account} profile={account.id} />
            {account.administrator && <small>{t("accounts-administrator")}</small>}
          </li>
        ))}
      </Entries>
      {pager}
    </>
  );
}

/** Finds people and bots by the start of their names. With `all`, it lists them before any is typed. */
export function AccountSearch({ all }: { all?: boolean }): VNode {
  const [name, setName] = useState("");
  const path = `accounts?${new URLSearchParams({ name })}`;
  return (
    <Section class="sheet form" title={t("accounts-find")}>
      <input
        aria-label={t("name")}
        placeholder={t("accounts-prompt")}
        maxLength={40}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      {(all === true || name !== "") && (
        <AccountList key={name} path={path} order="name" empty={t("accounts-none")} />
      )}
    </Section>
  );
}
