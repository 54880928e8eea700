import type { VNode } from "preact";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { Alert } from "../ui/alert";
import { useFetched } from "../ui/fetched";
import { Page } from "../ui/page";
import type { PrivacyPage as Published } from "../wire/types";

/** Splitting at it gives the text before the first heading, then each heading and its text. */
const HEADING = /^[^\S\n]*#+[^\S\n]+(\S.*)$/m;

/** The operator's own rules, and what every server stores. */
export function PrivacyPage(): VNode {
  const { value, failure } = useFetched<Published>("privacy");
  const parts = (value?.text ?? "").split(HEADING).map((part) => part.trim());
  return (
    <Page title={t("privacy")}>
      <div class="privacy">
        <h1>{t("privacy")}</h1>
        <Alert class="warning deadly">{failure}</Alert>
        {value && (
          <section class="sheet">
            {value.text
              ? parts.map(
                  (part, index) =>
                    part && (index % 2 ? <h2 dir="auto">{part}</h2> : <p dir="auto">{part}</p>),
                )
              : t("privacy-none")}
          </section>
        )}
        <section class="sheet">
          <h2>{t("privacy-stored-title")}</h2>
          <p>{t("privacy-stored")}</p>
          <p>{t("privacy-browser")}</p>
          <p>{rich("privacy-rights", { account: <a href="/account" /> })}</p>
        </section>
      </div>
    </Page>
  );
}
