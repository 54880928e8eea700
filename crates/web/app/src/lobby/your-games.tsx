import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../language/messages";
import { canNotify, notifying, setNotifying } from "../ui/announce";
import { muted } from "../ui/chime";
import { Check } from "../ui/fields";
import { complain } from "../ui/notice";
import { signedIn } from "../wire/http";
import { ownGames, refreshGames } from "../wire/own-games";
import { TableList } from "./table-list";

/** Messages tell of turns. This is for the rest, such as a seat taken at an open table. */
const REFRESH_MS = 20_000;

export function useFreshGames(): void {
  useEffect(() => {
    // The first list comes with the connection.
    if (ownGames.peek()) refreshGames();
    const timer = setInterval(() => document.hidden || refreshGames(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
}

export function YourGames(): VNode {
  return (
    <TableList
      title={t("tables-yours")}
      tables={signedIn.value ? ownGames.value?.tables : []}
      empty={t("tables-yours-none")}
      footer={signedIn.value && <Alerts />}
    />
  );
}

function Alerts(): VNode {
  return (
    <div class="row alert-choices" role="group" aria-label={t("alerts")}>
      <span class="hint">{t("alerts")}</span>
      <Check
        label={t("alerts-sound")}
        checked={!muted.value}
        onChange={(on) => (muted.value = !on)}
      />
      {canNotify() && (
        <Check
          label={t("alerts-notification")}
          checked={notifying.value}
          onChange={(on) => void setNotifying(on).catch(complain)}
        />
      )}
    </div>
  );
}
