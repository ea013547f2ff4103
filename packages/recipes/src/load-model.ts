import { readFile } from "node:fs/promises";
import {
  InputError,
  type ModelMetadata,
  type OpenModel,
  openModel,
  printable,
  runtimeNotice,
} from "@islet/core";
import { blameSource, type Cell, type DataSource, type PatientOptions, readPatients } from "@islet/data-prep";
import { countUnfamiliar, describeUnfamiliar, noUnfamiliarRows } from "./unfamiliar.ts";

export interface Prediction {
  /** One for each row, in order. */
  readonly risks: number[];
  /** For each row, its cells in the columns that `keep` names. */
  readonly kept: readonly Cell[][];
  /** Counts of unfamiliar rows, among all rows so far. */
  readonly unfamiliar: { readonly categories: number; readonly values: number };
  /** The same in sentences. */
  readonly notices: readonly string[];
}

export interface Model {
  readonly metadata: ModelMetadata;
  predict(source: DataSource, options?: PatientOptions): Promise<Prediction>;
  /** The same, a few rows at a time, in constant memory for text formats. */
  stream(source: DataSource, options?: PatientOptions): AsyncGenerator<Prediction>;
  /** Frees the runtime's memory. */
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

/** Many times as fast as `flat`. */
function joined<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const all: Item[] = [];
  for (const list of lists) for (const item of list) all.push(item);
  return all;
}

/** Opens a model file, from its path or its bytes. */
export async function loadModel(file: string | Uint8Array): Promise<Model> {
  const model = await openModelFile(file);
  const { schema } = model.metadata;
  const fallback = await runtimeNotice();

  async function* stream(source: DataSource, options?: PatientOptions): AsyncGenerator<Prediction> {
    const counts = noUnfamiliarRows();
    for await (const { table, kept } of readPatients(source, schema, options)) {
      const risks = Array.from(await model.run(table));
      if (risks.some(Number.isNaN))
        throw new InputError("A value is so far outside the training range that there is no risk for it.");
      countUnfamiliar(counts, schema.fields, table);
      const unfamiliar = { categories: counts.category.rows, values: counts.value.rows };
      yield {
        risks,
        kept,
        unfamiliar,
        notices: [...describeUnfamiliar(counts), ...(fallback ? [fallback] : [])],
      };
    }
  }

  async function predict(source: DataSource, options?: PatientOptions): Promise<Prediction> {
    const parts: Prediction[] = [];
    for await (const part of stream(source, options)) parts.push(part);
    return {
      ...parts[parts.length - 1],
      risks: joined(parts.map(({ risks }) => risks)),
      kept: joined(parts.map(({ kept }) => kept)),
    };
  }

  return { metadata: model.metadata, predict, stream, close: model.close };
}
