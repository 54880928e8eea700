import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../ui/form";
import { Name } from "../ui/name";
import { tell } from "../ui/notice";
import { Page } from "../ui/page";
import { call, signedIn } from "../wire/http";
import type { Account } from "../wire/types";
import { Bots } from "./bots";
import { NewPassword, SignInPage } from "./sign-in";
import { SignOut } from "./sign-out";
import { Tokens } from "./tokens";

export function AccountPage(): VNode {
  const account = signedIn.value?.account;
  if (!account) return <SignInPage />;
  return (
    <Page title="Your account">
      <div class="heading">
        <h1>
          <Name of={account} />
        </h1>
        <a class="button" href={`/players/${account.id}`}>
          Games and ratings
        </a>
        <SignOut account={account} />
      </div>
      {account.kind === "guest" ? <Invitation /> : <Keys account={account} />}
    </Page>
  );
}

function Invitation(): VNode {
  return (
    <section class="sheet form">
      <h2>You are a guest</h2>
      <p>
        Only this browser knows you, and your games are unrated. Register to keep them, make a name
        your own and earn a rating.
      </p>
      <div class="row">
        <a class="button primary" href="/register">
          Register
        </a>
        <a class="button" href="/sign-in">
          Sign in
        </a>
      </div>
    </section>
  );
}

function Keys({ account }: { account: Account }): VNode {
  const [changes, setChanges] = useState(0);
  const change = async (field: (name: string) => string): Promise<void> => {
    await call("PUT", "me/password", { old: field("old"), new: field("password") });
    setChanges((count) => count + 1);
    tell("Your password is changed, and you are signed out everywhere else.");
  };
  return (
    <div class="lists safekeeping">
      <section class="sheet" aria-label="Password">
        <h2>Password</h2>
        <Form action="Change password" onSubmit={change}>
          <input hidden readOnly autocomplete="username" value={account.name} />
          <label class="field">
            Current password
            <input name="old" type="password" required autocomplete="current-password" />
          </label>
          <NewPassword label="New password" />
        </Form>
      </section>
      <section class="sheet" aria-label="Where you are signed in">
        <h2>Where you are signed in</h2>
        <Tokens account={account.id} version={changes} />
      </section>
      <Bots />
    </div>
  );
}
