import type { VNode } from "preact";
import { t } from "../language/messages";
import { countingOf, SeasonTable } from "../season/table";
import type { SeasonInfo } from "../wire/types";
import { usePolled } from "./polled";
import { Pane, Screen } from "./screen";

export function SeasonDisplay({ id }: { id: string }): VNode {
  const path = `seasons/${id}`;
  const { value: info, failure } = usePolled<SeasonInfo>(path);
  if (!info) return <main>{failure ?? t("tournament-loading")}</main>;
  const title = info.season.terms.name ?? "";
  return (
    <Screen title={title} stage={t("season")} href={`/${path}`} failure={failure}>
      <Pane title={t("tab-standings")}>
        {info.standings.length > 0 && <SeasonTable info={info} />}
        <p class="hint">{info.standings.length ? countingOf(info) : t("season-no-standings")}</p>
      </Pane>
    </Screen>
  );
}
