import { computed, effect } from "@preact/signals";
import type { VNode } from "preact";
import languages from "virtual:languages";
import { preferred } from "../language/known";
import { language, setLanguage, t } from "../language/messages";
import { call } from "../wire/http";
import { remember, signedIn, stored } from "../wire/session";
import { complain } from "./notice";
import { storedSignal } from "./stored";

/** The last choice made on this device, or by an account that was signed in here. */
const chosen = storedSignal<string | null>("language", null);

/** The language to be in, which may not have loaded yet. */
const wanted = computed(() => preferred(chosen.value));

async function load(): Promise<void> {
  const next = wanted.value;
  const source = await next?.load();
  if (!next || !source || next !== wanted.value) return;
  setLanguage(next, source);
  document.documentElement.lang = next.tag;
  document.querySelector("meta[name=description]")?.setAttribute("content", t("description"));
}

async function saveWithAccount(language: string): Promise<void> {
  const token = signedIn.value?.token;
  if (!token) return;
  await call("PUT", "me/language", { language });
  const now = stored();
  if (now?.token !== token || chosen.value !== language) return;
  const account = { ...now.account, language };
  remember({ token, account });
}

/** Loads the account's language, or else the device's or the browser's, and keeps to it from then on. */
export async function followLanguage(): Promise<void> {
  effect(() => {
    const [account, own] = [signedIn.value?.account, chosen.peek()];
    if (account?.language) chosen.value = account.language;
    else if (account && own) saveWithAccount(own).catch(complain);
  });
  await load();
  wanted.subscribe((next) => next?.tag !== language.value && void load().catch(complain));
}

/** The tag of the language in use, with an unseen list over it, since a phone has little room. */
export function LanguageSwitch(): VNode {
  const choose = (tag: string): void => {
    chosen.value = tag;
    saveWithAccount(tag).catch(complain);
  };
  return (
    <span class="button quiet language">
      <span aria-hidden="true" translate={false}>
        {language.value}
      </span>
      <select
        aria-label={t("language")}
        title={t("language")}
        value={language.value}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {languages.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag} translate={false}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
