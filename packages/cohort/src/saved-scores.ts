// `compare` may name a model file, such as a published equation. Its risks for the study's rows are then one more score.

import {
  type Field,
  type ModelMetadata,
  missingCount,
  numberColumn,
  openModel,
  takeTableRows,
} from "@islet/core";
import { InputError, listOf, printable, quote } from "@islet/core/errors";
import { predictorsFrom } from "@islet/core/formulas";
import { layoutOf, risksAt } from "@islet/core/outcomes";
import { MILLISECONDS } from "@islet/core/schema";
import { indicesWhere, take } from "@islet/numeric";
import { cleanedRows, positionsLeft, readBytes } from "@islet/tables";
import { type RawTable, takeRawRows } from "@islet/tables/cells";
import { isSameName } from "@islet/tables/formulas";
import { unitSpelled } from "@islet/tables/time";
import type { RowOptions } from "./apply/study-rows.ts";
import type { Cohort } from "./cohort.ts";
import { positionOfCut } from "./outcomes/levels/levels.ts";

export const isModelFile = (name: string): boolean => /\.onnx$/i.test(name);

/** The options with only columns to compare with, and the model files that were among those. */
export function splitCompared<Options extends RowOptions>(options: Options): [Options, files: string[]] {
  const all = [options.compare ?? []].flat();
  const files = all.filter(isModelFile);
  return [
    files.length > 0 ? { ...options, compare: all.filter((name) => !isModelFile(name)) } : options,
    files,
  ];
}

/** 3652 days are 10 years. */
const SAME_TIME = 0.005;

/** Which of the model's risks answers the study's question. */
function positionFor(metadata: ModelMetadata, { horizons, outcome }: Cohort): number {
  const { outputs, width } = layoutOf(metadata);
  const { times, levels } = metadata;
  if (levels) return positionOfCut(levels, outcome);
  if (!times || !horizons) return width - 1;
  const [theirs, ours] = [metadata.outcome, outcome].map((coding) => unitSpelled(coding?.followUp?.unit));
  const scale = theirs && ours ? MILLISECONDS[theirs] / MILLISECONDS[ours] : 1;
  const isAt = (time: number, wanted: number): boolean =>
    Math.abs(time * scale - wanted) <= SAME_TIME * wanted;
  const [{ horizon, origin = 0 }] = horizons;
  const position = times.findIndex((time) => isAt(time, horizon));
  if (!isAt(metadata.horizons?.[0].origin ?? 0, origin))
    throw new InputError(
      "Its risks count from another time than this study's. Make them agree with `riskFrom`.",
    );
  if (position >= 0 && horizons.length === 1) return position;
  const own = outputs.map((output) => quote(`${output.horizon}${theirs ? ` ${theirs}` : ""}`));
  throw new InputError(
    `It gives the risk by ${listOf(own)}. Name ${own.length > 1 ? "one of those times" : "that time"} alone with \`horizon\`.`,
  );
}

/** A column means to the model what it does in the study. */
function asInStudy(field: Field, { fields, derivation }: Cohort, { zeroIsMissing = [] }: RowOptions): Field {
  const own = [...fields, ...(derivation?.inputs ?? [])].find(({ name }) => isSameName(name, field.name));
  return {
    ...field,
    missing: [...(field.missing ?? []), ...(own?.missing ?? [])],
    ...(zeroIsMissing.some((name) => isSameName(name, field.name)) && { zeroIsMissing: true }),
  };
}

async function withScoreOf<Read extends Cohort>(
  file: string,
  cohort: Read,
  rows: RawTable,
  options: RowOptions,
): Promise<Read> {
  const { metadata, run, close } = await openModel(await readBytes(file), printable(file));
  try {
    if (metadata.schema.visits || options.visits !== undefined || options.visitTime !== undefined)
      throw new InputError(
        'With visits, write its risks with "islet predict", and name their column with `compare`.',
      );
    const position = positionFor(metadata, cohort);
    const schema = {
      ...metadata.schema,
      fields: metadata.schema.fields.map((field) => asInStudy(field, cohort, options)),
    };
    const { table } = cleanedRows(rows, schema, options);
    const risks = risksAt(await run(table), table.rows, position);
    // A row that lacks an input of an equation has no score. Any other with no risk is refused.
    const lacksInput = (row: number): boolean =>
      takeTableRows(table, Int32Array.of(row)).columns.some((column) => missingCount(column) > 0);
    const broken = indicesWhere(
      table.rows,
      (row) => Number.isNaN(risks[row]) && !(schema.equation && lacksInput(row)),
    );
    if (broken.length > 0)
      predictorsFrom(schema, takeTableRows(table, broken), take(rows.rowNumbers, broken));
    const readings = [
      !schema.equation && `If ${quote(file)} was trained on any of these patients, its figures are too good.`,
      Boolean(metadata.horizons) !== Boolean(cohort.horizons) &&
        `Only one of ${quote(file)} and this study has a horizon. Its ${metadata.horizons ? "last " : ""}risk is taken to be for the same period.`,
    ].filter((text) => text !== false);
    return {
      ...cohort,
      scores: [...cohort.scores, { ...numberColumn(file, risks), equationName: schema.equation?.name }],
      readings: [...cohort.readings, ...readings],
    };
  } catch (error) {
    if (!(error instanceof InputError) || error.questions) throw error;
    throw new InputError(`For \`compare\` ${quote(file)}: ${error.message}`);
  } finally {
    await close();
  }
}

/** `whole` is the table that the cohort was read from. */
export async function withSavedScores<Read extends Cohort>(
  cohort: Read,
  whole: RawTable,
  files: readonly string[],
  options: RowOptions,
): Promise<Read> {
  if (files.length === 0) return cohort;
  const rows = takeRawRows(whole, positionsLeft(whole, cohort.rowNumbers));
  let scored = cohort;
  for (const file of files) scored = await withScoreOf(file, scored, rows, options);
  return scored;
}
