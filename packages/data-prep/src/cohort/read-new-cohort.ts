import { type CategoryColumn, InputError, type Outcome } from "@islet/core";
import { type Cleaning, gapTest, toCategoryColumn } from "../cells/clean.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import { collectBatches, positionsOf, type RawTable } from "../cells/raw-table.ts";
import { type Schema, schemaCleaner } from "../cells/schema-cleaner.ts";
import { blameSource, type DataSource, readBatches } from "../read/source.ts";
import { groupsOfColumn } from "./groups.ts";
import { labelledRows, readKnownOutcome } from "./outcome.ts";
import type { PatientOptions, Patients } from "./read-patients.ts";
import { readSubgroups } from "./side-columns.ts";

export interface LabelledOptions extends PatientOptions {
  /** The column that tells patients apart, where one has several rows. */
  readonly group?: string;
  readonly subgroup?: string | readonly string[];
}

export interface LabelledPatients extends Patients {
  readonly labels: Uint8Array;
  readonly groups?: Int32Array;
  readonly subgroups: readonly CategoryColumn[];
  /** Rows that were left out for having no outcome. */
  readonly unlabelled: number;
}

function columnsNamed({ columns }: RawTable, wanted: readonly string[]): RawColumn[] {
  return positionsOf(
    wanted,
    columns.map(({ name }) => name),
  ).map((at) => columns[at]);
}

async function withWholeTable<Result>(
  source: DataSource,
  schema: Schema,
  options: PatientOptions,
  use: (whole: RawTable) => Result,
): Promise<Result> {
  try {
    const expected = schema.fields.map(({ name }) => name);
    return use(await collectBatches(readBatches(source, { ...options, expected, whole: true })));
  } catch (error) {
    throw blameSource(error, source, options);
  }
}

function patientsIn(
  raw: RawTable,
  schema: Schema,
  options: PatientOptions,
): Patients & { cleaning: Cleaning } {
  const columns = columnsNamed(
    raw,
    schema.fields.map(({ name }) => name),
  );
  const keptColumns = columnsNamed(raw, options.keep ?? []);
  const kept = Array.from(raw.rowNumbers, (_, row) =>
    keptColumns.map(({ cells, codes }) => cells[codes[row]]),
  );
  return { ...schemaCleaner(schema, options)({ ...raw, columns }), kept, rowNumbers: raw.rowNumbers };
}

export function readAllPatients(
  source: DataSource,
  schema: Schema,
  options: PatientOptions = {},
): Promise<Patients> {
  return withWholeTable(source, schema, options, (whole) => patientsIn(whole, schema, options));
}

/** The rows that have an outcome, labelled as in training. */
export function readLabelledPatients(
  source: DataSource,
  schema: Schema,
  outcome: Outcome | undefined,
  options: LabelledOptions = {},
): Promise<LabelledPatients> {
  if (!outcome) throw new InputError("The model does not say what its outcome is. Save it with its outcome.");
  return withWholeTable(source, schema, options, (whole) => {
    const target = whole.columns.indexOf(columnsNamed(whole, [outcome.name])[0]);
    const raw = labelledRows(whole, target, gapTest([...schema.missing, ...(options.missing ?? [])]));
    const { cleaning, ...patients } = patientsIn(raw, schema, options);
    const [group] = columnsNamed(raw, options.group ? [options.group] : []);
    return {
      ...patients,
      labels: readKnownOutcome(raw.columns[target], cleaning, outcome),
      groups: group && groupsOfColumn(toCategoryColumn(group, cleaning)),
      subgroups: columnsNamed(raw, [options.subgroup ?? []].flat()).map((column) =>
        readSubgroups(column, cleaning),
      ),
      unlabelled: whole.rowNumbers.length - raw.rowNumbers.length,
    };
  });
}

/** A table's column names, from its first rows alone. */
export async function readColumnNames(source: DataSource): Promise<readonly string[]> {
  try {
    for await (const { names } of readBatches(source)) return names;
    return [];
  } catch (error) {
    throw blameSource(error, source);
  }
}
