import type { VNode } from "preact";
import { t } from "../language/messages";
import { useFetched } from "../ui/fetched";
import { DeadEnd, Page, placeholder } from "../ui/page";
import type { Lesson, LessonList } from "../wire/types";
import { ExerciseScreen, type Frame } from "./exercise";
import { FirstGame } from "./first-game";
import { useSolved } from "./progress";

const PREFIX = "lesson-";

const pathOf = (step = ""): string => `/learn/${step.slice(PREFIX.length)}`;

/** Every lesson, with what has been done of it. */
export function LessonsPage(): VNode {
  const { value, failure } = useFetched<LessonList>("lessons");
  const solved = useSolved();
  if (!value) return placeholder(failure);
  const { lessons } = value;
  const basics = lessons.filter(({ basic }) => basic);
  const steps = basics.flatMap(({ steps }) => steps);
  const next = steps.find((step) => !solved.has(step));
  const list = (lessons: Lesson[]): VNode => (
    <ol class="exercises">
      {lessons.map(({ title, steps }) => {
        const open = steps.filter((step) => !solved.has(step));
        const done = steps.length - open.length;
        return (
          <li key={title}>
            <a class={open.length ? "" : "solved"} href={pathOf(open[0] ?? steps[0])}>
              <b>{title}</b>
              <small>{t("lesson-progress", { done, all: steps.length })}</small>
            </a>
          </li>
        );
      })}
    </ol>
  );
  return (
    <Page title={t("learn")}>
      <div class="learn">
        <h1>{t("learn")}</h1>
        <p>{t("learn-lead")}</p>
        <div class="row">
          {next && (
            <a class="button primary large" href={pathOf(next)}>
              {next === steps[0] ? t("learn-start") : t("learn-continue")}
            </a>
          )}
          {!next && <FirstGame />}
        </div>
        <h2>{t("learn-basics")}</h2>
        {list(basics)}
        <h2>{t("learn-boxes")}</h2>
        {list(lessons.filter(({ basic }) => !basic))}
      </div>
    </Page>
  );
}

/** One step of a lesson. */
export function LessonPage({ step }: { step: string }): VNode {
  const { value, failure } = useFetched<LessonList>("lessons");
  if (!value) return placeholder(failure, t("table-loading"));
  const id = PREFIX + step;
  const lesson = value.lessons.find(({ steps }) => steps.includes(id));
  if (!lesson) return <DeadEnd cause={t("no-such-page")} />;
  const { title, steps } = lesson;
  const frame: Frame = {
    title: t("lesson-step", { title, number: steps.indexOf(id) + 1, all: steps.length }),
    back: <a href="/learn">{t("learn-all")}</a>,
    solution: t("exercise-show"),
    solved: after(id, lesson, value.lessons),
  };
  return <ExerciseScreen key={id} id={id} frame={frame} />;
}

/** Where a solved step leads: to the next step, to the next lesson or, after the basics, to a game. */
function after(id: string, lesson: Lesson, lessons: Lesson[]): Frame["solved"] {
  const link = (path: string, label: string): VNode => (
    <a class="button primary" aria-keyshortcuts="Enter" href={path}>
      {label}
    </a>
  );
  const step = lesson.steps[lesson.steps.indexOf(id) + 1];
  if (step)
    return { title: t("lesson-step-done"), footer: link(pathOf(step), t("lesson-next-step")) };
  const next = lessons[lessons.indexOf(lesson) + 1];
  if (lesson.basic && !next?.basic)
    return { title: t("learn-done"), body: <p>{t("learn-done-text")}</p>, footer: <FirstGame /> };
  return {
    title: t("lesson-done"),
    footer: next ? link(pathOf(next.steps[0]), t("lesson-next")) : link("/puzzles", t("puzzles")),
  };
}
