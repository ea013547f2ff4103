import { InputError, type Outcome } from "@islet/core";
import { type Cleaning, gapTest } from "../cells/clean.ts";
import { collectBatches, positionsOf, type RawColumn, type RawTable } from "../cells/raw-table.ts";
import { blameSource, type DataSource, readBatches } from "../read/source.ts";
import { labelledRows, readKnownOutcome } from "./outcome.ts";
import { type PatientOptions, type Patients, type Schema, schemaCleaner } from "./read-patients.ts";

export interface LabelledPatients extends Patients {
  readonly labels: Uint8Array;
  /** Rows that were left out for having no outcome. */
  readonly unlabelled: number;
}

/** Reads a whole table, and hands `use` its patients, and the raw columns that `others` names. */
async function readWhole<Result>(
  source: DataSource,
  schema: Schema,
  options: PatientOptions,
  target: string | undefined,
  use: (patients: Patients, whole: RawTable, cleaning: Cleaning, raw: RawTable) => Result,
): Promise<Result> {
  const expected = [...schema.fields.map(({ name }) => name), ...(options.keep ?? [])];
  try {
    const whole = await collectBatches(readBatches(source, { ...options, expected, whole: true }));
    const names = whole.columns.map(({ name }) => name);
    const isGap = gapTest([...schema.missing, ...(options.missing ?? [])]);
    const raw = target === undefined ? whole : labelledRows(whole, positionsOf([target], names)[0], isGap);
    const columns = positionsOf(expected, names).map((at) => raw.columns[at]);
    const { table, cleaning } = schemaCleaner(schema, options)({ ...raw, columns });
    const keptColumns = columns.slice(schema.fields.length);
    const kept = Array.from(raw.rowNumbers, (_, row) =>
      keptColumns.map(({ cells, codes }) => cells[codes[row]]),
    );
    return use({ table, kept, rowNumbers: raw.rowNumbers }, whole, cleaning, raw);
  } catch (error) {
    throw blameSource(error, source, options);
  }
}

export function readAllPatients(
  source: DataSource,
  schema: Schema,
  options: PatientOptions = {},
): Promise<Patients> {
  return readWhole(source, schema, options, undefined, (patients) => patients);
}

/** The rows that have an outcome, labelled as in training. */
export function readLabelledPatients(
  source: DataSource,
  schema: Schema,
  outcome: Outcome | undefined,
  options: PatientOptions = {},
): Promise<LabelledPatients> {
  if (!outcome) throw new InputError("The model does not say what its outcome is. Save it with its outcome.");
  return readWhole(source, schema, options, outcome.name, (patients, whole, cleaning, raw) => {
    const [target] = positionsOf(
      [outcome.name],
      raw.columns.map(({ name }: RawColumn) => name),
    );
    const labels = readKnownOutcome(raw.columns[target], cleaning, outcome);
    return { ...patients, labels, unlabelled: whole.rowNumbers.length - labels.length };
  });
}
