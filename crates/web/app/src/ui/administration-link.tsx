import type { VNode } from "preact";
import { t } from "../language/messages";
import type { Overview } from "../wire/types";
import { useFetched } from "./fetched";
import { useTick } from "./tick";

const ASK_MS = 30_000;

/** The way to the administration page, with the number of reports that wait there. */
export function AdministrationLink(): VNode {
  const waiting = useFetched<Overview>("administration", useTick(ASK_MS)).value?.open_reports ?? 0;
  return (
    <a href="/administration">
      {t("administration")}
      {waiting > 0 && (
        <b class="waiting-reports" title={t("mod-reports")}>
          {waiting}
        </b>
      )}
    </a>
  );
}
