import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { noun, t } from "../language/messages";
import { Action } from "../ui/action";
import { LEVELS } from "../wire/bots";
import { call } from "../wire/http";
import type { NewTable, TableInfo } from "../wire/types";

interface Props {
  table: TableInfo;
  seat: number;
  won: boolean;
}

/** After a game against one level alone, offers the same game a level up, or down after a loss. */
export function NextLevel({ table, seat, won }: Props): VNode | null {
  const { route } = useLocation();
  const others = table.players.filter((_, index) => index !== seat);
  const played = LEVELS.findIndex((bot) => others.every((it) => it?.bot && it.name === bot));
  const next = played + (won ? 1 : -1);
  const bot = LEVELS[next];
  if (played < 0 || !bot || table.fixture || table.from) return null;

  const play = async (): Promise<void> => {
    const { scenario, settings, clock, undo } = table;
    const bots = others.map(() => bot);
    const terms: NewTable = { scenario, settings, clock, undo, seat, bots, private: table.private };
    route(`/tables/${(await call<TableInfo>("POST", "tables", terms)).id}`);
  };
  return (
    <p class="tip">
      {t(won ? "level-up" : "level-down")}{" "}
      <Action run={play}>
        {t("level-play", { number: next + 1, level: noun(`computer-${bot}`) })}
      </Action>
    </p>
  );
}
