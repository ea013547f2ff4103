import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import {
  gapCount,
  InputError,
  type ModelMetadata,
  type OpenModel,
  openModel,
  printable,
  runtimeNotice,
} from "@islet/core";
import {
  blameSource,
  type Cell,
  type DataSource,
  describeLimits,
  type PatientOptions,
  type Patients,
  readPatients,
} from "@islet/data-prep";
import { checkedPatient } from "./patient.ts";
import { countUnfamiliar, describeUnfamiliar, noUnfamiliarRows, type UnfamiliarRows } from "./unfamiliar.ts";

export interface Prediction {
  /** One for each row, in order. */
  readonly risks: number[];
  /** For each row, its cells in the columns that `keep` names. */
  readonly kept: readonly Cell[][];
  /** Each row's number in the file. An empty row gets no risk, and its number is absent. */
  readonly rows: number[];
  /** Counts of unfamiliar rows, among all rows so far. */
  readonly unfamiliar: { readonly categories: number; readonly values: number };
  /** The same in sentences. */
  readonly notices: readonly string[];
}

export interface Score {
  readonly risk: number;
  /** The columns that had no value. */
  readonly gaps: string[];
  /** The columns with a new category, or a value far outside the training range. */
  readonly unfamiliar: string[];
}

export interface Model {
  readonly metadata: ModelMetadata;
  /** One patient, who must have every column, with null for a gap. It is safe to give it a request's body. */
  score(patient: unknown): Promise<Score>;
  /** A table, read as in training. A string is a path. */
  predict(source: DataSource, options?: PatientOptions): Promise<Prediction>;
  /** The same, a few rows at a time, in constant memory for text formats. */
  stream(source: DataSource, options?: PatientOptions): AsyncGenerator<Prediction>;
  /** Frees the runtime's memory, once the predictions in hand are done. */
  close(): Promise<void>;
}

export async function readModelFile(file: string | Uint8Array): Promise<Uint8Array> {
  return typeof file === "string"
    ? readFile(file).catch((error) => Promise.reject(blameSource(error, file)))
    : file;
}

export async function openModelFile(file: string | Uint8Array): Promise<OpenModel> {
  return openModel(await readModelFile(file), typeof file === "string" ? printable(file) : undefined);
}

/** Opens a model file, from its path or its bytes. */
export async function loadModel(file: string | URL | Uint8Array): Promise<Model> {
  const model = await openModelFile(file instanceof URL ? fileURLToPath(file) : file);
  const { schema } = model.metadata;
  const fallback = await runtimeNotice();

  // The runtime is freed by whoever lets go of it last: the model itself, or a prediction in hand.
  let holders = 1;
  let closed = false;
  async function letGo(): Promise<void> {
    if (--holders === 0) await model.close();
  }

  async function* scored(
    source: DataSource,
    counts: UnfamiliarRows,
    options?: PatientOptions,
  ): AsyncGenerator<Patients & { risks: number[] }> {
    if (closed) throw new Error("The model is closed.");
    holders++;
    try {
      for await (const patients of readPatients(source, schema, options)) {
        const risks = Array.from(await model.run(patients.table));
        if (risks.some(Number.isNaN))
          throw new InputError("A value is so far outside the training range that there is no risk for it.");
        countUnfamiliar(counts, schema.fields, patients.table);
        yield { ...patients, risks };
      }
    } finally {
      await letGo();
    }
  }

  function summary(
    counts: UnfamiliarRows,
    limits: ReadonlySet<string>,
  ): Pick<Prediction, "unfamiliar" | "notices"> {
    return {
      unfamiliar: { categories: counts.category.rows, values: counts.value.rows },
      notices: [
        ...(limits.size > 0 ? [describeLimits(limits)] : []),
        ...describeUnfamiliar(counts),
        ...(fallback ? [fallback] : []),
      ],
    };
  }

  async function* stream(source: DataSource, options?: PatientOptions): AsyncGenerator<Prediction> {
    const [counts, limits] = [noUnfamiliarRows(), new Set<string>()];
    for await (const part of scored(source, counts, options)) {
      for (const name of part.limits) limits.add(name);
      yield {
        risks: part.risks,
        kept: part.kept,
        rows: Array.from(part.rowNumbers),
        ...summary(counts, limits),
      };
    }
  }

  return {
    metadata: model.metadata,
    async score(patient) {
      const counts = noUnfamiliarRows();
      let [risk, gaps]: [number, string[]] = [Number.NaN, []];
      for await (const { risks, table } of scored([checkedPatient(patient, schema.fields)], counts)) {
        [risk] = risks;
        gaps = table.columns.filter((column) => gapCount(column) > 0).map(({ name }) => name);
      }
      return { risk, gaps, unfamiliar: [...counts.category.columns, ...counts.value.columns] };
    },
    async predict(source, options) {
      const [risks, kept, rows]: [number[], Cell[][], number[]] = [[], [], []];
      let last = summary(noUnfamiliarRows(), new Set());
      for await (const part of stream(source, options)) {
        for (const risk of part.risks) risks.push(risk);
        for (const cells of part.kept) kept.push(cells);
        for (const row of part.rows) rows.push(row);
        last = part;
      }
      return { ...last, risks, kept, rows };
    },
    stream,
    async close() {
      if (closed) return;
      closed = true;
      await letGo();
    },
  };
}
