import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { Form } from "../ui/form";
import { Page } from "../ui/page";
import { call, signedIn, remember } from "../wire/http";
import type { Credentials } from "../wire/types";

/** The first that the browser names of each list, to tell its token from the others. */
const BROWSERS = { Firefox: "Firefox", Edg: "Edge", Chrome: "Chrome", Safari: "Safari" };
const SYSTEMS = {
  Android: "Android",
  iPhone: "iPhone",
  iPad: "iPad",
  Windows: "Windows",
  Mac: "Mac",
  Linux: "Linux",
};

function label(): string {
  const among = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([sign]) => navigator.userAgent.includes(sign))?.[1];
  return [among(BROWSERS) ?? "A browser", among(SYSTEMS)].filter(Boolean).join(" on ");
}

/** The page of this site that the visitor came from. */
function wayBack(): string {
  const next = new URLSearchParams(location.hash.slice(1)).get("next") ?? "/";
  return /^\/[a-z]/.test(next) ? next : "/";
}

function useEntry(path: string): (field: (name: string) => string) => Promise<void> {
  const { route } = useLocation();
  return async (field) => {
    const body = { name: field("name"), password: field("password"), label: label() };
    remember(await call<Credentials>("POST", path, body));
    route(wayBack(), true);
  };
}

export function NewPassword({ label }: { label: string }): VNode {
  return (
    <label class="field">
      {label}
      <input name="password" type="password" required minLength={8} autocomplete="new-password" />
    </label>
  );
}

export function SignInPage(): VNode {
  const account = signedIn.value?.account;
  return (
    <Page title="Sign in">
      <section class="sheet door">
        <h1>Sign in</h1>
        {account?.kind === "guest" && (
          <p class="tip">
            This browser will forget the guest {account.name}. Register instead to keep that guest’s
            games.
          </p>
        )}
        <Form action="Sign in" onSubmit={useEntry("sessions")}>
          <label class="field">
            Name
            <input name="name" required maxLength={40} autocomplete="username" />
          </label>
          <label class="field">
            Password
            <input name="password" type="password" required autocomplete="current-password" />
          </label>
        </Form>
        <p class="hint">
          New here? <a href={`/register${location.hash}`}>Register</a>. If you have lost your
          password, an administrator can reset it.
        </p>
      </section>
    </Page>
  );
}

export function RegisterPage(): VNode {
  const account = signedIn.value?.account;
  return (
    <Page title="Register">
      <section class="sheet door">
        <h1>Register</h1>
        <p class="hint">
          Make a name your own, play from any browser, and earn a rating.
          {account?.kind === "guest" && " Your games as a guest stay yours."}
        </p>
        <Form action="Register" onSubmit={useEntry("accounts")}>
          <label class="field">
            Name
            <input
              name="name"
              required
              maxLength={40}
              autocomplete="username"
              defaultValue={account?.name}
            />
          </label>
          <NewPassword label="Password, of 8 characters or more" />
        </Form>
        <p class="hint">
          Registered already? <a href={`/sign-in${location.hash}`}>Sign in</a>.
        </p>
      </section>
    </Page>
  );
}
