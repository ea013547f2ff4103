// Whole tables of new patients, for a saved model.

import { type CategoryColumn, type Column, InputError, type Table } from "@islet/core";
import { foldText, type Outcome } from "@islet/core/schema";
import type { FileOptions } from "@islet/tables";
import { type DataSource, withWholeTable } from "@islet/tables";
import type { Schema } from "@islet/tables/cells";
import {
  checkTexts,
  columnFinder,
  missingCodes,
  namesOf,
  parseDateCells,
  positionsOf,
  type RawTable,
  toKnownCategories,
  toNumberColumn,
} from "@islet/tables/cells";
import { type Grouping, groupRows } from "./groups.ts";
import { labelledTable, unmatchedCodes } from "./labelled-table.ts";
import { readKnownOutcome } from "./outcome.ts";
import { readMeasurement, surroundingsOf } from "./roles/measurement.ts";
import { findPatients } from "./roles/patients.ts";
import { readSubgroups } from "./side-columns.ts";

export interface LabelledOptions extends FileOptions {
  /** The column whose rows belong together. False says that each row is a patient. */
  readonly group?: string | false;
  /** The one that training went by, which serves if the table has it. */
  readonly trainingGroup?: string;
  /** Where training cut each measurement into subgroups. */
  readonly cuts?: Readonly<Record<string, readonly number[]>>;
  /** Columns whose numbers are all real. */
  readonly numeric?: readonly string[];
  readonly subgroup?: string | readonly string[];
}

export interface LabelledPatients extends Grouping {
  /** One column for each of the schema's fields, in order. */
  readonly table: Table;
  readonly labels: Uint8Array;
  /** The names of all the table's columns. */
  readonly columns: readonly string[];
  readonly subgroups: readonly CategoryColumn[];
  /** Rows that were left out for having no outcome. */
  readonly unlabelled: number;
  /** How cells were read, where that is not as they are written. */
  readonly readings: readonly string[];
}

function labelledPatientsIn(
  whole: RawTable,
  { fields, missing: remembered }: Schema,
  outcome: Outcome,
  options: LabelledOptions,
): LabelledPatients {
  const names = namesOf(whole);
  const positions = positionsOf(
    fields.map(({ name }) => name),
    names,
  );
  const [target] = positionsOf([outcome.name], names);
  const numeric = positionsOf(options.numeric ?? [], names);
  const given = missingCodes(options.missing, names);
  const byColumn = new Map(given.byColumn);
  for (const [own, { missing = [] }] of [...fields, outcome].entries()) {
    const at = positions[own] ?? target;
    byColumn.set(at, [...missing, ...(given.byColumn.get(at) ?? [])]);
  }
  const { profiles, labels, readings, unlabelled } = labelledTable(whole, {
    target,
    missing: { everywhere: [...remembered, ...given.everywhere], byColumn },
    decimal: options.decimal,
    holdsNumbers: (at) => fields[positions.indexOf(at)]?.type === "number",
    label: (column) => readKnownOutcome(column, outcome, numeric.includes(target)),
  });

  // Another hospital's table has codes and slips of its own, and they would spoil a score as they would a fit.
  const surroundings = surroundingsOf(profiles);
  const read = fields.map((field, own): { column: Column; readings?: readonly string[] } => {
    const { raw, cleaning } = profiles[positions[own]];
    const remedy = "name them with --missing";
    if (field.type === "category") {
      checkTexts(raw, cleaning);
      return { column: toKnownCategories(raw, cleaning, field.categories) };
    }
    if (field.date)
      return { column: toNumberColumn(raw, parseDateCells(raw, cleaning), cleaning, { date: true, remedy }) };
    const wishes = { ...field, remedy, numeric: field.verbatim || numeric.includes(positions[own]) };
    return readMeasurement(profiles[positions[own]], wishes, surroundings);
  });
  const table = {
    rows: labels.length,
    columns: read.map(({ column }, own) => ({ ...column, name: fields[own].name, source: fields[own].name })),
  };

  const {
    group = columnFinder(names)(options.trainingGroup ?? "\0") >= 0 ? options.trainingGroup : undefined,
  } = options;
  const named = typeof group === "string" ? profiles[positionsOf([group], names)[0]] : group;
  const others = profiles.filter((_, at) => at !== target);
  const candidates = profiles.filter((_, at) => at !== target && !positions.includes(at));
  const cuts = new Map(Object.entries(options.cuts ?? {}).map(([name, own]) => [foldText(name), own]));
  const grouping = groupRows(table, findPatients(others, candidates, labels, named), named || undefined);
  return {
    ...grouping,
    table,
    labels,
    columns: names,
    subgroups: positionsOf([options.subgroup ?? []].flat(), names).map((at) =>
      readSubgroups(profiles[at], table, grouping.patients, cuts.get(foldText(names[at]))),
    ),
    unlabelled,
    readings: [...readings, ...read.flatMap((own) => own.readings ?? []), ...unmatchedCodes(whole, given)],
  };
}

/** The rows that have an outcome, labelled and grouped as in training. */
export function readLabelledPatients(
  source: DataSource,
  schema: Schema,
  outcome: Outcome | undefined,
  options: LabelledOptions = {},
): Promise<LabelledPatients> {
  if (!outcome) throw new InputError("The model does not say what its outcome is. Save it with its outcome.");
  return withWholeTable(source, schema, options, (whole) =>
    labelledPatientsIn(whole, schema, outcome, options),
  );
}
