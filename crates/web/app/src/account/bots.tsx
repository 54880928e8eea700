import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../ui/fetched";
import { Form } from "../ui/form";
import { Name } from "../ui/name";
import { call } from "../wire/http";
import type { AccountList, Credentials } from "../wire/types";
import { Secret } from "./secret";
import { Tokens } from "./tokens";

/** A person's bot accounts, each with its tokens. */
export function Bots(): VNode {
  const [version, setVersion] = useState(0);
  const [made, setMade] = useState<Credentials>();
  const bots = useFetched<AccountList>("me/bots", version).value?.accounts;
  const make = async (path: string, body: object): Promise<void> => {
    setMade(await call<Credentials>("POST", path, body));
    setVersion((version) => version + 1);
  };
  return (
    <section class="sheet" aria-label="Your bots">
      <h2>Your bots</h2>
      <p class="hint">
        A bot account lets a program of yours play. Bots are rated against each other.
      </p>
      {bots?.map((bot) => (
        <details key={bot.id} class="bot">
          <summary>
            <Name of={bot} />
          </summary>
          <Tokens account={bot.id} version={version} />
          <Form
            class="inline"
            action="New token"
            onSubmit={(field) => make(`accounts/${bot.id}/tokens`, { label: field("label") })}
          >
            <input name="label" aria-label="Token’s label" placeholder="Label" maxLength={60} />
          </Form>
          <a href={`/players/${bot.id}`}>Its games and ratings</a>
        </details>
      ))}
      <Form
        class="inline"
        action="Add a bot"
        onSubmit={(field) => make("me/bots", { name: field("name") })}
      >
        <input name="name" aria-label="Bot’s name" placeholder="Name" required maxLength={40} />
      </Form>
      {made && (
        <Secret title="New token" secret={made.token} onClose={() => setMade(undefined)}>
          Whoever has this token plays as {made.account.name}.
        </Secret>
      )}
    </section>
  );
}
