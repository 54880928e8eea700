import type { VNode } from "preact";
import { t } from "../language/messages";
import { useDialog } from "../ui/dialog";
import { useFetched } from "../ui/fetched";
import { Form } from "../ui/form";
import { Name } from "../ui/name";
import { Section } from "../ui/section";
import { useCounter } from "../ui/tick";
import { call } from "../wire/http";
import type { AccountList, Credentials } from "../wire/types";
import { Secret } from "./secret";
import { Tokens } from "./tokens";

/** A person's bot accounts, each with its tokens. */
export function Bots(): VNode {
  const [version, refresh] = useCounter();
  const [dialog, open] = useDialog();
  const bots = useFetched<AccountList>("me/bots", version).value?.accounts;
  const make = async (path: string, body: object): Promise<void> => {
    const { token, account } = await call<Credentials>("POST", path, body);
    const warning = t("bot-token-warning", { name: account.name });
    open(<Secret title={t("bot-token")} secret={token} text={warning} />);
    refresh();
  };
  return (
    <Section class="sheet" title={t("bots")}>
      <p class="hint">{t("bots-hint")}</p>
      {bots?.map((bot) => (
        <details key={bot.id} class="bot">
          <summary>
            <Name of={bot} />
          </summary>
          <Tokens account={bot.id} version={version} />
          <Form
            class="inline"
            action={t("bot-token")}
            onSubmit={(field) => make(`accounts/${bot.id}/tokens`, { label: field("label") })}
          >
            <input
              name="label"
              aria-label={t("bot-token-label")}
              placeholder={t("bot-token-prompt")}
              maxLength={60}
            />
          </Form>
          <a href={`/players/${bot.id}`}>{t("bot-profile")}</a>
        </details>
      ))}
      <Form
        class="inline"
        action={t("bot-add")}
        onSubmit={(field) => make("me/bots", { name: field("name") })}
      >
        <input
          name="name"
          aria-label={t("bot-name")}
          placeholder={t("name")}
          required
          maxLength={40}
        />
      </Form>
      {dialog}
    </Section>
  );
}
