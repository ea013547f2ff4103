// A saved model's series, for new patients.
import type { NumberColumn } from "@islet/core";
import { countOf, InputError, listOf, quote, rowsText } from "@islet/core/errors";
import { seriesColumn } from "@islet/core/histories";
import type { Visits } from "@islet/core/schema";
import { toKnownCategories } from "../cells/category-cells.ts";
import { cleaningOf } from "../cells/cleaning.ts";
import { columnFinder, namesOf, positionsOf } from "../cells/raw-table.ts";
import type { Schema } from "../cells/schema-cleaner.ts";
import { askAboutNewCodes, type CodeOptions } from "../codes/new-codes.ts";
import type { FileOptions, VisitOptions } from "../options.ts";
import { namesInVisits } from "./read-histories.ts";
import { MANY_PATIENTS, seenBy, type Timeline } from "./timeline.ts";
import { codesForVariable, historiesOf, noHistories, resultsOf, variablesOf } from "./variables.ts";

/** Nearly all of training's results lay within one window of the moment of prediction. */
const STALE_WINDOWS = 3;

function notRead(rows: number, reason: string): string | false {
  return (
    rows > 0 && `${countOf(rows, "row")} of visits ${reason}, and ${rows > 1 ? "were" : "was"} not read.`
  );
}

/** One column for each of the model's series, for some rows of the patients' table, and what the user should know. */
export function seriesColumnsFor(
  timeline: Timeline,
  rows: Int32Array,
  { visits: model, missing }: Schema & { visits: Visits },
  options: FileOptions & VisitOptions & CodeOptions,
): { columns: NumberColumn[]; notices: string[] } {
  const { rowNumbers } = timeline.patients;
  const asOf = String(options.asOf ?? model.asOf);
  const lacking = rows.find(
    (row) => Number.isNaN(timeline.asOf.values[row]) && timeline.visitsOf(row).length > 0,
  );
  if (lacking !== undefined)
    throw new InputError(`Row ${rowNumbers[lacking]} has no moment of prediction, by ${quote(asOf)}.`);
  const seen = seenBy(timeline, rows);
  const variables = variablesOf(timeline.visits, model, seen);
  const find = columnFinder(variables.map(({ name }) => name));
  const absent = model.series.filter(({ variable }) => find(variable) < 0);
  const absentNames = absent.map(({ variable }) => variable);
  if (model.variable === undefined && seen.rows.length > 0 && rows.length >= MANY_PATIENTS)
    positionsOf(absentNames, namesOf(timeline.visits));

  const names = [...new Set([...namesOf(timeline.patients), ...namesInVisits(model)])];
  const unlisted = new Set<string>();
  const columns = model.series.map((series) => {
    const variable = variables[find(series.variable)];
    if (!variable) return seriesColumn(series.name, noHistories(rows.length));
    const results = variable.read();
    const codes = [
      ...missing,
      ...(series.missing ?? []),
      ...codesForVariable(series.variable, model, names, options),
    ];
    const [raw] = results.table.columns;
    const cleaning = cleaningOf(raw, results.table, options.decimal, codes);
    const { levels } = series;
    const field = { ...series, name: series.variable };
    if (!levels) askAboutNewCodes(resultsOf(raw, cleaning), field, cleaning.rowNumbers, options);
    else if (toKnownCategories(raw, cleaning, levels).levels.some((level) => !levels.includes(level)))
      unlisted.add(series.variable);
    return seriesColumn(series.name, historiesOf(series, results, variable.owners, rows.length, cleaning));
  });

  const known = columnFinder(namesInVisits(model));
  // A single table's other columns describe the patients.
  const unknown = (options.visits === undefined ? [] : variables).filter(
    ({ name, read }) =>
      known(name) < 0 &&
      !asOf.includes(name) &&
      (model.variable !== undefined || read().table.columns[0].cells.some((cell) => cell !== "")),
  );
  // By chance, a few patients may lack a common test, but not many.
  const surprising = absent.filter(({ gaps }) => rows.length > 1 && gaps ** rows.length < 1e-3);
  const visited = new Set(seen.owners);
  const recent = new Set(seen.owners.filter((_, at) => -seen.times[at] <= STALE_WINDOWS * model.window));
  function patientsWho(test: (owner: number) => boolean, text: string): string | false {
    const found = [...rows].filter((_, owner) => test(owner)).map((row) => rowNumbers[row]);
    return (
      found.length > 0 &&
      `${countOf(found.length, "patient")} ${text}${rowNumbers.length > 1 ? ` (${rowsText(found)})` : ""}.`
    );
  }
  const notices = [
    notRead(
      seen.later,
      `came after the moment of prediction${timeline.clock.type === "instants" ? ", or may have" : ""}`,
    ),
    notRead(seen.undated, "had no time, or a placeholder such as 1900-01-01"),
    notRead(timeline.strays, `had a value of ${quote(model.key)} that no patient has`),
    patientsWho((owner) => !visited.has(owner), "had no visit by the moment of prediction"),
    patientsWho(
      (owner) => visited.has(owner) && !recent.has(owner),
      "had only results far older than training saw, so trust that risk less",
    ),
    unknown.length > 0 &&
      `The model does not know ${listOf(unknown.map(({ name }) => quote(name)))}, so those results were not read.`,
    unlisted.size > 0 &&
      `Some results of ${listOf([...unlisted].map(quote))} have a value that training saw rarely or never. Trust those risks less.`,
    timeline.unseen > 0 &&
      `${countOf(timeline.unseen, "patient")} had no visit by the moment of prediction, and got no risk.`,
    surprising.length > 0 &&
      `No visit has ${listOf(surprising.map(({ variable }) => quote(variable)))}, which most patients had in training. Check how it is spelled.`,
  ];
  return { columns, notices: notices.filter((notice) => notice !== false) };
}
