import { LANGUAGES, sourceOf } from "../locales";
import { setLanguage } from "../src/language/messages";
import { PSEUDO } from "../src/language/pseudo";

// Node.js has none. In a browser it fails the test too, as a script error.
globalThis.reportError = (error) => {
  throw error;
};

/** Sets the language of the client's modules that a test imports. */
export function speak(tag: string): void {
  const own = tag === PSEUDO ? "en" : tag;
  const language = LANGUAGES.find((language) => language.tag === own);
  if (!language) throw new Error(`There is no folder locales/${tag}.`);
  setLanguage({ ...language, tag }, sourceOf(own));
}
