import type { VNode } from "preact";
import { t } from "../language/messages";
import { signedIn } from "../wire/http";
import { AdministrationLink } from "./administration-link";
import { comingBack } from "./fragment";
import { LanguageSwitch } from "./language";
import { Name } from "./name";

export function Wordmark(): VNode {
  return (
    <a class="wordmark" href="/">
      <img src="/icon.svg" alt="" /> <span>{t("product")}</span>
    </a>
  );
}

/** The way to every other page, and to one's own account. */
export function Header(): VNode {
  const account = signedIn.value?.account;
  const atTheDoor = ["/sign-in", "/register"].includes(location.pathname);
  return (
    <header>
      <Wordmark />
      <nav>
        <a href="/new">{t("new-table")}</a>
        <a href="/lobbies">{t("lobbies")}</a>
        <a href="/tournaments">{t("tournaments")}</a>
        <a href="/leaderboard">{t("leaderboard")}</a>
        <a href="/learn">{t("lessons")}</a>
        <a href="/puzzles">{t("puzzles")}</a>
        <a href="/help">{t("how-to-play")}</a>
        {account?.administrator && <AdministrationLink />}
      </nav>
      <LanguageSwitch />
      {account ? (
        <a class="button self" href="/account" title={t("your-account")}>
          <Name of={account} />
        </a>
      ) : (
        <a class="button self" href={`/sign-in${atTheDoor ? location.hash : comingBack()}`}>
          {t("header-sign-in")}
        </a>
      )}
    </header>
  );
}
