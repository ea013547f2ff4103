import { type ModelMetadata, type OpenModel, openModel } from "@islet/core";
import { InputError, listOf, printable, quote } from "@islet/core/errors";
import { createGrowingPool, defineWork } from "@islet/core/executor";
import { predictorsFrom } from "@islet/core/formulas";
import { inputFieldsOf } from "@islet/core/model-file";
import { runtimeNotice } from "@islet/core/onnx";
import {
  type Cell,
  type DataSource,
  type PatientOptions,
  type Patients,
  readBytes,
  readPatients,
} from "@islet/tables";
import { describeLimits } from "@islet/tables/cells";
import { fingerprintOf } from "#platform";
import type { Development } from "./development.ts";
import { type Horizons, predictedBy, resultsFor } from "./outcomes/horizons.ts";
import { joinLists, joinRisks, type Risks, risksOf } from "./risks.ts";
import { type Scorer, scorerOf } from "./scorer.ts";
import {
  countUnfamiliar,
  describeUnfamiliar,
  noUnfamiliarRows,
  type UnfamiliarRows,
  unfamiliarColumns,
} from "./unfamiliar.ts";

export interface Prediction extends Risks {
  /** For each row, its cells in the columns that `keep` names. */
  readonly kept: readonly Cell[][];
  /** Each row's number in the file. An empty row gets no risk, and its number is absent. */
  readonly rows: number[];
  /** Counts of unfamiliar rows, among all rows so far. */
  readonly unfamiliar: { readonly categories: number; readonly values: number };
  /** The same in sentences. */
  readonly notices: readonly string[];
}

export interface PredictOptions extends Omit<PatientOptions, "areApart"> {
  /** The most processes to use on a long table. The default is 1. It never changes a result. */
  readonly jobs?: number;
  /** With follow-up, the times by which risk is wanted. The default is those of training. */
  readonly horizon?: Horizons;
}

const predicting = defineWork({
  name: "predicting",
  module: import.meta.url,
  open: async (bytes: Uint8Array) => (await openModel(bytes)).runWithIntervals,
});

export interface Model extends Scorer, OpenModel {
  /** The SHA-256 of the file, in hexadecimal. */
  readonly fingerprint: string;
  /** A table, read as in training. A string is a path. */
  predict(source: DataSource, options?: PredictOptions): Promise<Prediction>;
  /** The same, a few rows at a time, in constant memory for text formats. */
  stream(source: DataSource, options?: PredictOptions): AsyncGenerator<Prediction>;
  /** Frees the runtime's memory, once the predictions in hand are done. */
  close(): Promise<void>;
}

export async function openModelFile(file: string | Uint8Array): Promise<OpenModel> {
  return openModel(await readBytes(file), typeof file === "string" ? printable(file) : undefined);
}

function overflow(schema: ModelMetadata["schema"], { table, rowNumbers }: Patients, row: number): InputError {
  const columns = unfamiliarColumns(inputFieldsOf(schema), table)[row];
  const message = `Row ${rowNumbers[row]} is so far outside the training range, in ${listOf(columns.map(quote)) || "its values"}, that there is no risk for it. Mend it.`;
  return Object.assign(new InputError(message), { column: columns[0] });
}

/** Opens a model file, from its path or its bytes. */
export async function loadModel(file: string | URL | Uint8Array): Promise<Model> {
  const bytes = await readBytes(file);
  const [fingerprint, model] = await Promise.all([
    fingerprintOf(bytes),
    openModel(bytes, file instanceof Uint8Array ? undefined : printable(String(file))),
  ]);
  const { schema } = model.metadata;
  const inputs = inputFieldsOf(schema);
  const where = (model.metadata.evaluation as Development | undefined)?.where;
  const fallback = await runtimeNotice();

  // The runtime is freed by whoever lets go of it last: the model itself, or a prediction in hand.
  let holders = 1;
  let closed = false;
  async function letGo(): Promise<void> {
    if (--holders === 0) await model.close();
  }

  async function* scored(
    source: DataSource,
    options?: PredictOptions & PatientOptions,
  ): AsyncGenerator<Patients & { all: Risks }> {
    if (closed) throw new Error("The model is closed.");
    const chosen = predictedBy(model.metadata, options?.horizon);
    holders++;
    const pool = createGrowingPool(predicting, bytes, model.runWithIntervals, options?.jobs ?? 1);
    try {
      const parts = readPatients(source, schema, options);
      for await (const [patients, outputs] of pool.map(parts, ({ table }) => table)) {
        const { rows } = patients.table;
        const all = risksOf(chosen, rows, resultsFor(chosen, model.metadata, rows, outputs));
        const broken = all.risks.findIndex(Number.isNaN);
        if (broken >= 0) {
          // Where a formula is at fault, this says how.
          predictorsFrom(schema, patients.table, options?.areApart ? undefined : patients.rowNumbers);
          throw overflow(schema, patients, broken);
        }
        yield { ...patients, all };
      }
    } finally {
      await pool.close();
      await letGo();
    }
  }

  function summary(
    counts: UnfamiliarRows,
    limits: ReadonlySet<string>,
    readings: readonly string[] = [],
  ): Pick<Prediction, "unfamiliar" | "notices"> {
    return {
      unfamiliar: { categories: counts.category.rows, values: counts.value.rows },
      notices: [
        ...readings,
        limits.size > 0 && describeLimits(limits),
        where !== undefined &&
          `The model was developed on rows with ${printable(where)}, and may be wrong for other patients.`,
        ...describeUnfamiliar(counts),
        fallback,
      ].filter((notice) => typeof notice === "string"),
    };
  }

  async function* stream(source: DataSource, options?: PredictOptions): AsyncGenerator<Prediction> {
    const lacksIntervals =
      model.metadata.bootstrap && !predictedBy(model.metadata, options?.horizon).bootstrap;
    const own = lacksIntervals
      ? ["These risks have no intervals, which the model has only for the horizons of its training."]
      : [];
    const [counts, limits] = [noUnfamiliarRows(inputs), new Set<string>()];
    for await (const part of scored(source, options)) {
      countUnfamiliar(counts, inputs, part.table, part.rowNumbers);
      for (const name of part.limits) limits.add(name);
      const rows = Array.from(part.rowNumbers);
      yield {
        ...part.all,
        kept: part.kept,
        rows,
        ...summary(counts, limits, [...own, ...(part.notices ?? [])]),
      };
    }
  }

  return {
    ...model,
    ...scorerOf(schema, scored),
    fingerprint,
    async predict(source, options) {
      const parts: Prediction[] = [];
      for await (const part of stream(source, options)) parts.push(part);
      const { unfamiliar, notices } = parts.at(-1) ?? summary(noUnfamiliarRows(), new Set());
      return {
        ...joinRisks(parts),
        kept: joinLists<Cell[]>(parts.map(({ kept }) => kept)),
        rows: joinLists(parts.map(({ rows }) => rows)),
        unfamiliar,
        notices,
      };
    },
    stream,
    async close() {
      if (closed) return;
      closed = true;
      await letGo();
    },
  };
}
