import type { VNode } from "preact";
import { Sketch } from "../terms/sketch";
import { termsOf } from "../terms/words";
import { duration } from "../ui/words";
import type { Scenario, TableInfo } from "../wire/types";

/** What will be played, for those who wait at a table. */
export function Plan({ scenario, info }: { scenario: Scenario; info: TableInfo }): VNode {
  const limit = info.fixture?.time_limit_seconds;
  return (
    <section class="sheet plan">
      <Sketch scenario={scenario} seats={info.players.length} />
      <h2>{scenario.name}</h2>
      <p>{scenario.goal}</p>
      <p class="hint">
        {termsOf(info)}
        {limit ? ` · ${duration(limit)} a game` : ""}
      </p>
    </section>
  );
}
