import type { VNode } from "preact";
import { signedIn } from "../wire/http";
import { Name } from "./name";

export function Wordmark(): VNode {
  return (
    <a class="wordmark" href="/">
      <img src="/icon.svg" alt="" />
      Twister
    </a>
  );
}

/** Brings a visitor back here after signing in. It may hold a key, so it is a fragment, which no server is sent. */
export const comingBack = (): string =>
  `#${new URLSearchParams({ next: location.pathname + location.search + location.hash })}`;

/** The way to every other page, and to one's own account. */
export function Header(): VNode {
  const account = signedIn.value?.account;
  const atTheDoor = ["/sign-in", "/register"].includes(location.pathname);
  return (
    <header>
      <Wordmark />
      <nav>
        <a href="/new">New table</a>
        <a href="/lobbies">Lobbies</a>
        <a href="/tournaments">Tournaments</a>
        <a href="/leaderboard">Leaderboard</a>
        <a href="/help">How to play</a>
        {account?.administrator && <a href="/administration">Administration</a>}
      </nav>
      {account ? (
        <a class="button self" href="/account" title="Your account">
          <Name of={account} />
        </a>
      ) : (
        <a class="button self" href={`/sign-in${atTheDoor ? location.hash : comingBack()}`}>
          Sign in
        </a>
      )}
    </header>
  );
}
