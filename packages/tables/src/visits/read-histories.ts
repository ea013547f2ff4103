// Patients and their histories, for a saved model.

import type { NumberColumn } from "@islet/core";
import { countOf, InputError, listOf, quote } from "@islet/core/errors";
import { seriesColumn } from "@islet/core/histories";
import type { Visits } from "@islet/core/schema";
import { range } from "@islet/numeric";
import { cleaningOf } from "../cells/cleaning-of.ts";
import { missingCodes } from "../cells/missing.ts";
import type { RawTable } from "../cells/raw-table.ts";
import { collectBatches, columnFinder, namesOf, positionsOf } from "../cells/raw-table.ts";
import type { Schema } from "../cells/schema-cleaner.ts";
import type { DataSource } from "../formats/source.ts";
import { blameSource, readBatches } from "../formats/source.ts";
import type { FileOptions, VisitOptions } from "../options.ts";
import type { Timeline } from "./timeline.ts";
import { seenBy, timelineOf } from "./timeline.ts";
import { codesForVariable, historiesOf, noHistories, variablesOf } from "./variables.ts";

/** `expected` are names that tell the header from a title above it. */
export async function readRawTable(
  source: DataSource,
  options: FileOptions,
  expected: readonly string[],
): Promise<RawTable> {
  try {
    return await collectBatches(readBatches(source, { ...options, expected, whole: true }));
  } catch (error) {
    throw blameSource(error, source, options);
  }
}

/** A workbook's sheet is named for the patients' table alone. No visits at all are a table too. */
export async function readVisits(
  source: DataSource,
  options: FileOptions,
  expected: readonly string[],
): Promise<RawTable> {
  if (!Array.isArray(source) || source.length > 0)
    return readRawTable(source, { ...options, sheet: undefined }, expected);
  return {
    columns: expected.map((name) => ({ name, cells: [], codes: range(0) })),
    rowNumbers: range(0),
    favoursDecimalComma: false,
  };
}

export async function timelineFor(
  whole: RawTable,
  model: Visits,
  options: FileOptions & VisitOptions,
): Promise<Timeline> {
  const layout = { ...model, asOf: String(options.asOf ?? model.asOf) };
  if (options.visits === undefined) {
    if (model.isOneTable) return timelineOf(undefined, whole, layout, options);
    throw new InputError("This model also needs the table of these patients' visits. Name it with --visits.");
  }
  const expected = [model.key, model.time, model.variable, model.value].filter((name) => name !== undefined);
  return timelineOf(whole, await readVisits(options.visits, options, expected), layout, options);
}

/** The user's codes less those for the visits, which the patients' table would not know. */
export function codesForPatients(
  { missing }: FileOptions,
  names: readonly string[],
  others: readonly string[],
): FileOptions["missing"] {
  const all = [...names, ...others.filter((name) => columnFinder(names)(name) < 0)];
  const { everywhere, byColumn } = missingCodes(missing, all);
  return [
    ...everywhere,
    ...[...byColumn].flatMap(([at, codes]) =>
      at < names.length ? `"${names[at]}"=${codes.map((code) => `"${code}"`)}` : [],
    ),
  ];
}

export function namesInVisits({ series, unused, value }: Visits): string[] {
  return [
    ...new Set([
      ...series.map(({ variable }) => variable),
      ...unused,
      ...(value === undefined ? [] : [value]),
    ]),
  ];
}

/** One column for each of the model's series, for some rows of the patients' table, and what the user should know. */
export function seriesColumnsFor(
  timeline: Timeline,
  rows: Int32Array,
  { visits: model, missing }: Schema & { visits: Visits },
  options: FileOptions,
): { columns: NumberColumn[]; notices: string[] } {
  const lacking = rows.find((row) => Number.isNaN(timeline.asOf[row]));
  if (lacking !== undefined)
    throw new InputError(
      `Row ${timeline.patients.rowNumbers[lacking]} has no moment of prediction, by ${quote(model.asOf)}.`,
    );
  const seen = seenBy(timeline, rows);
  const variables = variablesOf(timeline.visits, model, seen);
  const find = columnFinder(variables.map(({ name }) => name));
  const absent = model.series.filter(({ variable }) => find(variable) < 0);
  if (model.variable === undefined && seen.rows.length > 0)
    positionsOf(
      absent.map(({ variable }) => variable),
      namesOf(timeline.visits),
    );
  const names = [...new Set([...namesOf(timeline.patients), ...namesInVisits(model)])];
  const columns = model.series.map((series) => {
    const variable = variables[find(series.variable)];
    if (!variable) return seriesColumn(series.name, noHistories(rows.length));
    const results = variable.read();
    const codes = [
      ...missing,
      ...(series.missing ?? []),
      ...codesForVariable(series.variable, model, names, options),
    ];
    return seriesColumn(
      series.name,
      historiesOf(
        series,
        results,
        variable.owners,
        rows.length,
        cleaningOf(results.table.columns[0], results.table, options.decimal, codes),
      ),
    );
  });
  // By chance, a few patients may lack a common test, but not many.
  const surprising = absent.filter(({ gaps }) => gaps ** rows.length < 1e-3);
  const notices = [
    seen.later > 0 &&
      `${countOf(seen.later, "row")} of visits came after the moment of prediction, and ${seen.later > 1 ? "were" : "was"} not read.`,
    timeline.unseen > 0 &&
      `${countOf(timeline.unseen, "patient")} had no visit by the moment of prediction, and got no risk.`,
    surprising.length > 0 &&
      `No visit has ${listOf(surprising.map(({ variable }) => quote(variable)))}, which most patients had in training. Check how it is spelled.`,
  ];
  return { columns, notices: notices.filter((notice) => notice !== false) };
}
