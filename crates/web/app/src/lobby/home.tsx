import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { NameField, useNamed } from "../account/name-field";
import { Icon } from "../art/icon";
import { Figure, WELCOME } from "../help/figures";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { ChallengeByName } from "../match/challenge";
import { AGAINST_THE_COMPUTER } from "../match/computer";
import { QuickMatch } from "../match/quick-match";
import { Searches } from "../match/searches";
import { levels, USUAL_BOT } from "../terms/levels";
import { useFetched } from "../ui/fetched";
import { Select } from "../ui/fields";
import { Page } from "../ui/page";
import { useTick, REFRESH_MS } from "../ui/tick";
import { call, signedIn } from "../wire/http";
import { ownGames } from "../wire/own-games";
import type { Activity, NewTable, TableInfo, TableList as Tables } from "../wire/types";
import { hasRoom, TableList } from "./table-list";
import { useFreshGames, YourGames } from "./your-games";

const WITH_A_FRIEND: NewTable = {
  scenario: "duel",
  clock: { turn_seconds: 300, answer_seconds: 60 },
  private: true,
};

const list = (kind: "open" | "playing" | "finished", tables: TableInfo[] | undefined): VNode => (
  <TableList title={t(`tables-${kind}`)} tables={tables} empty={t(`tables-${kind}-none`)} />
);

export function HomePage(): VNode {
  const { route } = useLocation();
  const named = useNamed();
  const [bot, setBot] = useState(USUAL_BOT);
  const tick = useTick(REFRESH_MS);
  const all = useFetched<Tables>("tables", tick).value?.tables;
  const playing = all?.filter(({ status }) => status === "playing");
  const activity = useFetched<Activity>("activity", tick).value;
  useFreshGames();
  const gamesFirst = ownGames.value?.tables.some(({ status }) => status === "playing");
  const open = async (table: NewTable): Promise<void> =>
    route(`/tables/${(await call<TableInfo>("POST", "tables", table)).id}`);
  return (
    <Page title="">
      {!signedIn.value && (
        <div class="sheet first-visit">
          <p>{t("learn-offer")}</p>
          <a class="button primary" href="/learn">
            {t("learn")}
          </a>
        </div>
      )}
      {gamesFirst && (
        <div class="games-first">
          <YourGames />
        </div>
      )}
      <section class="hero">
        <form onSubmit={named.submit(() => open({ ...AGAINST_THE_COMPUTER, bots: [bot] }))}>
          <p class="eyebrow">{t("home-eyebrow")}</p>
          <h1>{rich("home-title", { newline: <br /> })}</h1>
          <p class="lead">{t("home-lead")}</p>
          <NameField named={named} />
          <Select label={t("home-level")} value={bot} choices={levels()} onChange={setBot} />
          <div class="row">
            <button class="primary large" disabled={named.busy}>
              <Icon id="ui-attack" /> {t("home-computer")}
            </button>
            <button
              type="button"
              class="large"
              disabled={named.busy}
              onClick={() => named.run(() => open(WITH_A_FRIEND))}
            >
              <Icon id="ui-friend" /> {t("home-friend")}
            </button>
          </div>
          <p class="hint">
            {rich("home-hint", { table: <a href="/new" />, lobby: <a href="/lobbies" /> })}
          </p>
        </form>
        <Figure scene={WELCOME} />
      </section>
      <div class="lists ways">
        <Searches activity={activity} named={named} />
        <QuickMatch named={named} />
        <ChallengeByName named={named} />
      </div>
      <div class="lists">
        {!gamesFirst && <YourGames />}
        {list("open", all?.filter(hasRoom))}
        {list("playing", playing)}
        {list("finished", activity?.finished)}
      </div>
    </Page>
  );
}
