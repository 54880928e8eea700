import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { alphabetical, places } from "../language/formats";
import { t } from "../language/messages";
import { HOUR, isSlow } from "../terms/clock";
import { Select, Check, Count } from "../ui/fields";
import { playerName } from "../wire/bots";
import type { Pairing, Round, TableInfo } from "../wire/types";
import { Ruling } from "./ruling";
import type { TournamentView } from "./view";

/** What an organiser acts on: a whole round, or one of its tables. */
interface Target {
  view: TournamentView;
  round: Round;
  table?: Pairing;
  game?: TableInfo | undefined;
}

const titleOf = (act: "pause" | "resume" | "add-time", { round, table }: Target): string =>
  table ? t(`${act}-table`, { table: table.number }) : t(`${act}-round`, { round: round.number });

const order = ({ view, round }: Target, path: string, body: object): Promise<void> =>
  view.change("POST", `/rounds/${round.number}/${path}`, body);

export function Pause(target: Target): VNode {
  const { round, table } = target;
  const verb = (table ?? round).paused ? "resume" : "pause";
  return (
    <Ruling
      title={titleOf(verb, target)}
      verb={t(verb)}
      send={(reason) => order(target, verb, { table: table?.number, reason })}
    >
      <p>
        {round.status === "open" ? t("pause-break") : t("pause-text")}
        {!table && round.status !== "open" && ` ${t("pause-own")}`}
      </p>
    </Ruling>
  );
}

/** What time can be added to: the time limit, which has no seat, and each seat's clock. */
export function timesOf({ round, game }: Target): [number | null, string][] {
  const { clock, time_limit_seconds } = round;
  const times: [number | null, string][] = time_limit_seconds ? [[null, t("add-time-limit")]] : [];
  const players = (clock.turn_seconds && game?.players) || [];
  return times.concat(
    players.map((player, seat) => [
      seat,
      t("add-time-clock", { name: player ? playerName(player) : "" }),
    ]),
  );
}

export function AddTime(target: Target): VNode {
  const { table } = target;
  const slow = isSlow(target.round.clock);
  const [count, setCount] = useState<number | null>(slow ? 24 : 5);
  const choices = timesOf(target);
  const [seat, setSeat] = useState(choices[0]?.[0] ?? null);
  const body = { table: table?.number, seat, seconds: (count ?? 0) * (slow ? HOUR : 60) };
  return (
    <Ruling
      title={titleOf("add-time", target)}
      verb={t("add-time")}
      send={(reason) => order(target, "time", { ...body, reason })}
    >
      <Select label={t("add-time-to")} value={seat} choices={choices} onChange={setSeat} />
      <Count
        label={slow ? t("add-time-hours") : t("add-time-minutes")}
        range={[1, slow ? 720 : 1440]}
        value={count}
        onChange={setCount}
      />
    </Ruling>
  );
}

/** Adjudicates a game in play, or amends a result. */
export function SetResult(target: Target & { table: Pairing }): VNode {
  const { view, round, table } = target;
  const { entrants, result } = table;
  const [ranks, setRanks] = useState(entrants.map((_, index) => result?.ranks[index] ?? 1));
  const [scores, setScores] = useState(entrants.map((_, index) => result?.scores[index] ?? null));
  const [annulled, setAnnulled] = useState(false);
  const scored = scores.some((score) => score !== null);
  const body = {
    table: table.number,
    // Two who share first place are followed by the third.
    ranks: annulled ? [] : ranks.map((own) => 1 + ranks.filter((other) => other < own).length),
    scores: scored && !annulled ? scores : null,
  };
  const verb = result ? "amend" : "adjudicate";
  return (
    <Ruling
      title={t(`${verb}-table`, { table: table.number })}
      verb={t(verb)}
      send={(reason) => order(target, "result", { ...body, reason })}
    >
      <p class="hint">
        {result ? t("amend-text") : t("adjudicate-text")} {t("result-draw")}
        {round !== view.latest && ` ${t("amend-earlier")}`}
      </p>
      {entrants.map((id, index) => (
        <fieldset key={id} disabled={annulled}>
          <legend>{view.name(id)}</legend>
          <Select
            label={t("place")}
            value={ranks[index] ?? 1}
            choices={places()
              .slice(0, entrants.length)
              .map((place, above) => [above + 1, place])}
            onChange={(rank) => setRanks(ranks.with(index, rank))}
          />
          <Count
            label={t("result-points")}
            blank={scored ? undefined : t("result-points-blank")}
            range={[0, 99]}
            value={scores[index] ?? null}
            onChange={(score) => setScores(scores.with(index, score))}
          />
        </fieldset>
      ))}
      <Check label={t("result-annulled")} checked={annulled} onChange={setAnnulled} />
    </Ruling>
  );
}

export function Swap(target: Target): VNode {
  const { view, round } = target;
  const seated = [
    ...round.tables.flatMap(({ entrants, number, result }) =>
      result
        ? []
        : entrants.map((id) => ({
            id,
            label: t("swap-at-table", { name: view.name(id), table: number }),
          })),
    ),
    ...round.byes.map((id) => ({ id, label: t("swap-with-bye", { name: view.name(id) }) })),
  ];
  const choices = seated
    .map(({ id, label }): [number, string] => [id, label])
    .toSorted(([, a], [, b]) => alphabetical(a, b));
  const [entrants, setEntrants] = useState([seated[0]?.id ?? 0, seated.at(-1)?.id ?? 0]);
  return (
    <Ruling
      title={t("swap-title")}
      verb={t("swap-confirm")}
      send={(reason) => order(target, "swap", { entrants, reason })}
    >
      <p>{t("swap-text")}</p>
      {[t("swap-one"), t("swap-other")].map((label, index) => (
        <Select
          key={label}
          label={label}
          value={entrants[index] ?? 0}
          choices={choices}
          onChange={(id) => setEntrants(entrants.with(index, id))}
        />
      ))}
    </Ruling>
  );
}
