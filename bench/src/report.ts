// The figures as Markdown.

import { markdownTable } from "markdown-table";
import { extent, median } from "simple-statistics";
import { type Figures, OTHERS, type Plan, type Trial } from "./experiment.ts";

/** Other processes that use more cores than this have disturbed a run. */
const CALM = 0.15;

/** The runs of each trial, by its label. */
export type Runs = Map<string, Figures[]>;

export function report({ title, trials, key, upright }: Plan, runs: Runs): string {
  const values = (label: string, figure: string): number[] =>
    (runs.get(label) ?? []).flatMap((figures) => figures[figure] ?? []);
  const compared = ({ against }: Trial): boolean => against !== undefined && runs.has(against);
  const ratio = (trial: Trial, figure: string): string =>
    compared(trial) && figure !== OTHERS
      ? (median(values(trial.label, figure)) / median(values(trial.against!, figure))).toFixed(2)
      : "";
  const cell = ({ label }: Trial, figure: string): string =>
    values(label, figure).length > 0 ? spread(values(label, figure), figure) : "";

  const figures = [...new Set([...runs.values()].flat().flatMap(Object.keys))];
  const across = (figure: string): string[][] => [
    [figure, ...trials.map((trial) => cell(trial, figure))],
    ...([key].flat().includes(figure) && trials.some(compared)
      ? [["Ratio", ...trials.map((trial) => ratio(trial, figure))]]
      : []),
  ];
  const down = (trial: Trial): string[][] => [
    [trial.label, ...figures.map((figure) => cell(trial, figure))],
    ...(compared(trial) ? [["Ratio", ...figures.map((figure) => ratio(trial, figure))]] : []),
  ];
  const columns = upright
    ? [["", ...figures], ...trials.flatMap(down)]
    : [["", ...trials.map(({ label }) => label)], ...figures.flatMap(across)];
  const rows = columns[0]!.map((_, row) => columns.map((column) => column[row]));
  const table = markdownTable(rows, { align: columns.map((_, column) => (column ? "r" : "l")) });

  const disturbed = trials.filter(({ label }) =>
    values(label, OTHERS).some((cores) => cores > CALM),
  );
  const warning = `Other processes used over ${CALM} cores during: ${disturbed.map(({ label }) => label).join("; ")}.`;
  return [`## ${title}`, table, ...(disturbed.length ? [warning] : [])].join("\n\n");
}

/** The median, and the range if there is one. */
function spread(values: number[], figure: string): string {
  const show = (value: number): string => {
    const digits = figure === OTHERS || Math.abs(value) < 10 ? 2 : Math.abs(value) < 100 ? 1 : 0;
    return value.toLocaleString("en", { maximumFractionDigits: digits });
  };
  const [middle, [least, most]] = [show(median(values)), extent(values).map(show)];
  return least === most ? middle : `${middle} (${least}–${most})`;
}
