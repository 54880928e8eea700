import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog";
import { complain } from "../ui/notice";
import { call } from "../wire/http";
import type { PasswordReset, Profile } from "../wire/types";
import { Secret } from "./secret";

/** What an administrator can do to the account of a profile. */
export function Powers({ profile, onChange }: { profile: Profile; onChange: () => void }): VNode {
  const { account, banned } = profile;
  const [asking, setAsking] = useState<"ban" | "reset">();
  const [password, setPassword] = useState<string>();
  const close = (): void => setAsking(undefined);
  const ban = (method: "PUT" | "DELETE"): void =>
    void call(method, `accounts/${account.id}/ban`).then(onChange, complain).finally(close);
  const reset = (): void =>
    void call<PasswordReset>("POST", `accounts/${account.id}/password`)
      .then(({ password }) => setPassword(password), complain)
      .finally(close);
  return (
    <>
      {account.kind === "person" && (
        <button onClick={() => setAsking("reset")}>Reset password</button>
      )}
      {banned ? (
        <button onClick={() => ban("DELETE")}>Lift the ban</button>
      ) : (
        <button class="danger" onClick={() => setAsking("ban")}>
          Ban
        </button>
      )}
      {asking === "ban" && (
        <Dialog title={`Ban ${account.name}?`} onClose={close}>
          <p>The account and its bots are shut out at once, also from the games they are in.</p>
          <footer>
            <button class="danger" onClick={() => ban("PUT")}>
              Ban the account
            </button>
          </footer>
        </Dialog>
      )}
      {asking === "reset" && (
        <Dialog title={`Reset the password of ${account.name}?`} onClose={close}>
          <p>The account is signed out everywhere, and you get a new password to pass on.</p>
          <footer>
            <button class="danger" onClick={reset}>
              Reset it
            </button>
          </footer>
        </Dialog>
      )}
      {password && (
        <Secret title="New password" secret={password} onClose={() => setPassword(undefined)}>
          Pass this on to {account.name}, who should then change it.
        </Secret>
      )}
    </>
  );
}
