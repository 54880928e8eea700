import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { squareName } from "../board/geometry";
import { t } from "../language/messages";
import { actorOf } from "../play/asking";
import type { Names } from "../story/names";
import { useFetched } from "../ui/fetched";
import { complain } from "../ui/notice";
import { DeadEnd, Page, placeholder } from "../ui/page";
import { nameOf } from "../wire/catalog";
import { call } from "../wire/http";
import type { Puzzle, PuzzleList } from "../wire/types";
import type { LiveAttempt } from "./attempt";
import { ExerciseScreen, type Frame } from "./exercise";
import { useSolved } from "./progress";

const PREFIX = "puzzle-";
const GRADES = ["easy", "medium", "hard"] as const;
const PAGE = 200;

const pathOf = ({ id }: Puzzle): string => `/puzzles/${id.slice(PREFIX.length)}`;
const gradeOf = ({ grade }: Puzzle): string => t(`puzzle-${GRADES[grade - 1] ?? "hard"}`);

async function everyPage(path: string, after?: Puzzle): Promise<Puzzle[]> {
  const query = `limit=${PAGE}${after ? `&after=${after.id}` : ""}`;
  const { puzzles } = await call<PuzzleList>("GET", `${path}?${query}`);
  return puzzles.length < PAGE ? puzzles : [...puzzles, ...(await everyPage(path, puzzles.at(-1)))];
}

/** The puzzle of the day, and all the others by grade. */
export function PuzzlesPage(): VNode {
  const { value: puzzles, failure } = useFetched("puzzles", undefined, everyPage);
  const daily = useFetched<Puzzle>("puzzles/daily").value;
  const solved = useSolved();
  if (!puzzles) return placeholder(failure);
  const done = puzzles.filter(({ id }) => solved.has(id)).length;
  return (
    <Page title={t("puzzles")}>
      <div class="learn">
        <h1>{t("puzzles")}</h1>
        <p>{t("puzzles-lead")}</p>
        <div class="row">
          {daily && (
            <a class="button primary large" href={pathOf(daily)}>
              {solved.has(daily.id) ? t("puzzle-daily-solved") : t("puzzle-daily")}
            </a>
          )}
          <span class="hint">{t("puzzles-progress", { done, all: puzzles.length })}</span>
        </div>
        {GRADES.map((grade, index) => (
          <section key={grade}>
            <h2>{t(`puzzle-${grade}`)}</h2>
            <ul class="exercises small">
              {puzzles.map(
                (puzzle, place) =>
                  puzzle.grade === index + 1 && (
                    <li key={puzzle.id}>
                      <a class={solved.has(puzzle.id) ? "solved" : ""} href={pathOf(puzzle)}>
                        <b>{t("puzzle-number", { number: place + 1 })}</b>
                        <small>
                          {solved.has(puzzle.id) ? t("puzzle-solved") : nameOf(puzzle.box)}
                        </small>
                      </a>
                    </li>
                  ),
              )}
            </ul>
          </section>
        ))}
      </div>
    </Page>
  );
}

export function PuzzlePage({ name }: { name: string }): VNode {
  const { value: puzzles, failure } = useFetched("puzzles", undefined, everyPage);
  const solved = useSolved();
  if (!puzzles) return placeholder(failure, t("table-loading"));
  const place = puzzles.findIndex(({ id }) => id === PREFIX + name);
  const puzzle = puzzles[place];
  if (!puzzle) return <DeadEnd cause={t("no-such-page")} />;
  const others = [...puzzles.slice(place + 1), ...puzzles.slice(0, place)];
  const next = others.find(({ id }) => !solved.has(id));
  const frame: Frame = {
    title: t("puzzle-title", { number: place + 1, grade: gradeOf(puzzle) }),
    back: <a href="/puzzles">{t("puzzles-all")}</a>,
    task: t("puzzle-task", { points: puzzle.points }),
    aids: (attempt, names) => <Hint attempt={attempt} names={names} />,
    solution: t("puzzle-solution"),
    solved: {
      title: t("puzzle-solved"),
      body: <p class="outcome solved">{t("puzzle-solved-text")}</p>,
      footer: (
        <a class="button primary" aria-keyshortcuts="Enter" href={next ? pathOf(next) : "/puzzles"}>
          {next ? t("puzzle-next") : t("puzzles-all")}
        </a>
      ),
    },
  };
  return <ExerciseScreen key={puzzle.id} id={puzzle.id} frame={frame} />;
}

/** Goes back to the start, and tells who acts first in the solution. */
function Hint({ attempt, names }: { attempt: LiveAttempt; names: Names }): VNode {
  const [first, setFirst] = useState<{ id: number; at: string }>();
  const ask = async (): Promise<void> => {
    const [[command]] = await Promise.all([attempt.solution(), attempt.goTo([])]);
    const tokens = attempt.state.value?.view.elevations[0]?.tokens;
    const actor = tokens?.find(({ id }) => command && id === actorOf(command));
    setFirst(actor && { id: actor.id, at: squareName(actor.at) });
  };
  return (
    <span role="status">
      {first ? (
        t("puzzle-hint-text", { token: names.token(first.id, 0), at: first.at })
      ) : (
        <button class="link" onClick={() => void ask().catch(complain)}>
          {t("puzzle-hint")}
        </button>
      )}
    </span>
  );
}
