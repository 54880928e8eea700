import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../language/messages";
import { Copyable, LocalOnly } from "../ui/copy";
import { Dialog } from "../ui/dialog";
import { Check, Select } from "../ui/fields";

type Part = "both" | "standings" | "pairings";

const PARTS: Part[] = ["both", "standings", "pairings"];

interface Props {
  /** The page of a tournament or a season. */
  href: string;
  title: string;
  /** Whether it has pairings besides its standings. */
  paired?: boolean;
  /** Whether its address is the key to it. */
  secret: boolean;
}

/** The way to the projector's page, and the HTML that shows the same in another site. */
export function ShowElsewhere({ href, title, paired, secret }: Props): VNode {
  const [show, setShow] = useState<Part>("both");
  const [light, setLight] = useState(false);
  const query = new URLSearchParams({
    language: language.value,
    ...(show !== "both" && { show }),
    ...(light && { theme: "light" }),
  });
  return (
    <Dialog title={t("elsewhere")}>
      <div class="pile">
        {paired && (
          <Select
            label={t("elsewhere-part")}
            value={show}
            choices={PARTS.map((part) => [part, t(`elsewhere-${part}`)])}
            onChange={setShow}
          />
        )}
        <Check label={t("elsewhere-light")} checked={light} onChange={setLight} />
        <a class="button primary" href={`/projector${href}?${query}`} target="_blank">
          {t("elsewhere-projector")}
        </a>
        <hr />
        <p>{t("elsewhere-embed")}</p>
        <div class="row">
          <Copyable label={t("elsewhere-code")} text={frame(`/embed${href}?${query}`, title)} />
        </div>
        {secret && <p class="warning">{t("elsewhere-private")}</p>}
        <LocalOnly />
      </div>
    </Dialog>
  );
}

/** The browser writes the HTML, so a title stays text in it. */
function frame(path: string, title: string): string {
  const size = { width: "100%", height: "480" };
  const properties = { src: location.origin + path, title, ...size };
  return Object.assign(document.createElement("iframe"), properties).outerHTML;
}
