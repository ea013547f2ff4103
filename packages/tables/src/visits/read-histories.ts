// Patients and their histories, for a saved model.

import { InputError } from "@islet/core/errors";
import type { Visits } from "@islet/core/schema";
import { range } from "@islet/numeric";
import { missingCodes } from "../cells/missing.ts";
import { collectBatches, columnFinder, namesOf, noRows, type RawTable } from "../cells/raw-table.ts";
import { namesIn } from "../conditions/syntax.ts";
import type { ReadOptions } from "../formats/batch.ts";
import { blameSource, type DataSource, readBatches } from "../formats/source.ts";
import type { FileOptions, VisitOptions } from "../options.ts";
import { type Timeline, timelineOf } from "./timeline.ts";

/** `expected` are names that tell the header from a title above it. */
export async function readRawTable(
  source: DataSource,
  options: FileOptions & VisitOptions & ReadOptions,
  expected: readonly string[],
): Promise<RawTable> {
  const compared = options.where === undefined ? [] : namesIn(options.where);
  try {
    const batches = readBatches(source, { ...options, expected, whole: true });
    const table = await collectBatches(batches, compared);
    if (table.rowNumbers.length === 0 && !options.areVisits) throw noRows();
    return table;
  } catch (error) {
    throw blameSource(error, source, options);
  }
}

/** No visits at all are a table too. */
export async function readVisits(
  source: DataSource,
  options: FileOptions & VisitOptions,
  expected: readonly string[],
): Promise<RawTable> {
  const sheet = options.visitsSheet;
  const visits = await readRawTable(source, { ...options, sheet, areVisits: true }, expected);
  if (visits.rowNumbers.length > 0) return visits;
  const columns = expected.map((name) => ({ name, cells: [], codes: range(0) }));
  return { columns, rowNumbers: range(0), favoursDecimalComma: false };
}

const NO_MOMENT =
  "The model was trained as of a date, which says nothing of these patients. Give their own moment of prediction, as a date or a column of dates, with `asOf`.";

/** The timeline of a saved model's new patients. */
export async function timelineFor(
  whole: RawTable,
  model: Visits,
  options: FileOptions & VisitOptions,
): Promise<Timeline> {
  if (options.visits === undefined && !model.isOneTable)
    throw new InputError("This model also needs the table of these patients' visits. Name it with `visits`.");
  const expected = [model.key, model.time, model.variable, model.value].filter((name) => name !== undefined);
  const visits =
    options.visits === undefined ? undefined : await readVisits(options.visits, options, expected);
  const given = options.asOf ?? model.asOf;
  // With no visits, no moment is needed.
  const needsNone =
    visits?.rowNumbers.length === 0 &&
    options.asOf === undefined &&
    columnFinder(namesOf(whole))(String(given)) < 0;
  if (given === "" && !needsNone) throw new InputError(NO_MOMENT);
  const timeline = timelineOf(
    visits && whole,
    visits ?? whole,
    { ...model, asOf: needsNone ? "0" : String(given) },
    { ...options, timeZone: options.timeZone ?? model.timeZone },
    model,
  );
  if (timeline.isOnCalendar && options.asOf === undefined) throw new InputError(NO_MOMENT);
  return timeline;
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
  const names = [...series.map(({ variable }) => variable), ...unused, value];
  return [...new Set(names.filter((name) => name !== undefined))];
}
