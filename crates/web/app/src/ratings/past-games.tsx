import type { VNode } from "preact";
import { Crest } from "../art/seats";
import { dateOf, places } from "../language/formats";
import { t } from "../language/messages";
import { ActButton } from "../moderation/act";
import { scenarioName } from "../terms/words";
import { Entries } from "../ui/lists";
import { Name } from "../ui/name";
import { newestFirst, usePages } from "../ui/pager";
import { Section } from "../ui/section";
import { signedIn } from "../wire/http";
import type { PastGame, RatingChange } from "../wire/types";

function fateOf({ seat, result: { ranks, winners } }: PastGame): string {
  const rank = ranks[seat];
  if (rank === undefined) return t("no-result");
  if (rank === 1) return winners.includes(seat) ? t("past-won") : t("past-drew");
  const sides = ranks.length - Math.max(0, winners.length - 1);
  return sides > 2 ? (places()[rank - 1] ?? t("past-lost")) : t("past-lost");
}

function Change({ change: { before, after } }: { change: RatingChange }): VNode {
  return (
    <p class="change">
      <b>{after}</b>{" "}
      <span class={after < before ? "down" : "up"}>
        {after < before ? "−" : "+"}
        {Math.abs(after - before)}
      </span>
    </p>
  );
}

function Game({ game, onChange }: { game: PastGame; onChange: () => void }): VNode {
  const { players, result, table, change } = game;
  return (
    <li>
      <b class={result.winners.includes(game.seat) ? "fate up" : "fate"}>{fateOf(game)}</b>
      <div>
        <p class="who">
          {players.map((player, seat) => (
            <span key={seat}>
              <Crest seat={seat} /> <Name of={player} profile={player.account} />
            </span>
          ))}
        </p>
        <p class="hint">
          {game.scenario_name ?? scenarioName(game.scenario)} · {result.scores.join("–")} ·{" "}
          {dateOf(game.ended_at)}
        </p>
        {change && table && signedIn.value?.account.administrator && (
          <ActButton class="link" act={{ kind: "annul", table }} onDone={onChange} />
        )}
      </div>
      {change ? <Change change={change} /> : <small class="change">{t("unrated")}</small>}
      {table ? (
        <a class="button" href={`/tables/${table}/replay`}>
          {t("replay")}
        </a>
      ) : (
        <small>{t("past-private")}</small>
      )}
    </li>
  );
}

const GAMES = newestFirst<PastGame>("games", { gaps: true });

export function PastGames(props: { path: string; version: number; onChange: () => void }): VNode {
  const { path, version, onChange } = props;
  const { lines, failure, pager } = usePages(path, GAMES, version);
  return (
    <Section class="sheet past-games" title={t("past-games")}>
      <Entries empty={t("past-none")} failure={failure}>
        {lines?.map((game) => (
          <Game key={game.id} game={game} onChange={onChange} />
        ))}
      </Entries>
      {pager}
    </Section>
  );
}
