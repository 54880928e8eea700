import { t } from "../language/messages";

/* eslint-disable no-restricted-syntax -- These names are the same in every language. */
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
/* eslint-enable no-restricted-syntax */

export function tokenLabel(): string {
  const among = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([sign]) => navigator.userAgent.includes(sign))?.[1];
  const [browser = t("browser-unknown"), system] = [among(BROWSERS), among(SYSTEMS)];
  return system ? t("browser-on", { browser, system }) : browser;
}
