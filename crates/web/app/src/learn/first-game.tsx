import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { t } from "../language/messages";
import { AGAINST_THE_COMPUTER } from "../match/computer";
import { complain } from "../ui/notice";
import { LEVELS } from "../wire/bots";
import { call, remember, signedIn } from "../wire/http";
import type { Credentials, TableInfo } from "../wire/types";

/** One click to a game against the easiest bot. A visitor is given a name, to save asking for one. */
export function FirstGame(): VNode {
  const { route } = useLocation();
  const play = async (): Promise<void> => {
    const name = t("learn-guest-name", { number: String(Date.now() % 10_000) });
    if (!signedIn.value) remember(await call<Credentials>("POST", "guests", { name }));
    const terms = { ...AGAINST_THE_COMPUTER, bots: [LEVELS[0]] };
    route(`/tables/${(await call<TableInfo>("POST", "tables", terms)).id}`);
  };
  return (
    <button class="primary" onClick={() => void play().catch(complain)}>
      {t("learn-first-game")}
    </button>
  );
}
