import { InputError, listOf, quote } from "../errors.ts";
import { openSession } from "../onnx/runtime.ts";
import { layoutOf } from "../outcomes/registry.ts";
import type { Column, Table } from "../table.ts";
import { blocksOf, feederOf } from "./feeds.ts";
import { damagedModel, inputFieldsOf, type ModelMetadata, readModelMetadata } from "./metadata.ts";

export interface OpenModel {
  readonly metadata: ModelMetadata;
  /** Risks for canonical values. Columns are matched by name, and others are ignored. All the rows' risks at each position come in turn: with follow-up, at each of `times`. */
  run(table: Table): Promise<Float32Array>;
  /** The same, with any intervals. Those are for each output in turn, and any hazard ratios for each cause in turn. */
  runWithIntervals(
    table: Table,
  ): Promise<{ risks: Float32Array; low?: Float32Array; high?: Float32Array; ratios?: Float32Array }>;
  close(): Promise<void>;
}

export async function openModel(bytes: Uint8Array, name = "The model"): Promise<OpenModel> {
  const metadata = readModelMetadata(bytes, name);
  const fields = inputFieldsOf(metadata.schema);
  const { names } = layoutOf(metadata);
  const session = await openSession(bytes).catch((cause) => {
    throw Object.assign(damagedModel(name), { cause });
  });

  async function runWithIntervals(table: Table): ReturnType<OpenModel["runWithIntervals"]> {
    const columns = new Map(table.columns.map((column) => [column.name, column]));
    const absent = fields.filter((field) => columns.get(field.name)?.type !== field.type);
    if (absent.length > 0) {
      throw new InputError(
        `${name} needs ${listOf(absent.map((field) => `the ${field.type} ${quote(field.name)}`))}.`,
      );
    }
    const feeders = fields.map((field) => feederOf(columns.get(field.name) as Column));
    const outputs: Float32Array[] = [];
    for (const [start, end] of blocksOf(table.rows, metadata.rowsPerRun)) {
      const feeds = feeders.map((feed) => feed(start, end));
      for (const [at, block] of (await session.run(feeds)).entries()) {
        const width = block.length / (end - start);
        outputs[at] ??= new Float32Array(width * table.rows);
        for (let column = 0; column < width; column++)
          for (let row = start; row < end; row++)
            outputs[at][column * table.rows + row] = block[(row - start) * width + column];
      }
    }
    const ratios = metadata.baseline && outputs.pop();
    const [risks = new Float32Array(), low, high] = outputs.slice(names.length - 1);
    return { risks, low, high, ratios };
  }

  return {
    metadata,
    runWithIntervals,
    run: async (table) => (await runWithIntervals(table)).risks,
    close: () => session.release(),
  };
}
