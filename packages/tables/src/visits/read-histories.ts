// Patients and their histories, for a saved model.

import { InputError } from "@islet/core/errors";
import type { Visits } from "@islet/core/schema";
import { range } from "@islet/numeric";
import { missingCodes } from "../cells/missing.ts";
import type { RawTable } from "../cells/raw-table.ts";
import { collectBatches, columnFinder } from "../cells/raw-table.ts";
import type { ReadOptions } from "../formats/batch.ts";
import type { DataSource } from "../formats/source.ts";
import { blameSource, readBatches } from "../formats/source.ts";
import type { FileOptions, VisitOptions } from "../options.ts";
import type { Timeline } from "./timeline.ts";
import { timelineOf } from "./timeline.ts";

/** `expected` are names that tell the header from a title above it. */
export async function readRawTable(
  source: DataSource,
  options: FileOptions & ReadOptions,
  expected: readonly string[],
): Promise<RawTable> {
  try {
    return await collectBatches(readBatches(source, { ...options, expected, whole: true }));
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
  if (!Array.isArray(source) || source.length > 0)
    return readRawTable(source, { ...options, sheet: options.visitsSheet, areVisits: true }, expected);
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
