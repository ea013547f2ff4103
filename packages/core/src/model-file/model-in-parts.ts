// A saved model cut before and after its trees and linear scores, so that an explanation can work those out by itself.

import { joinArrays } from "@islet/numeric";
import { readSums, type Sum } from "../onnx/read-sums.ts";
import { openPart, type Part, type Port, readGraph } from "../onnx/saved-graph.ts";
import { layoutOf } from "../outcomes/registry.ts";
import type { Table } from "../table.ts";
import { blocksOf, type Feeder } from "./feeds.ts";
import { readModelMetadata } from "./metadata.ts";
import { summarisedInputs } from "./summarised-inputs.ts";

/** What is left to do once some of the sums are known. */
export interface Remainder {
  /** The positions of the table's columns that it still reads. */
  readonly columns: readonly number[];
  /** `totals` has [periods, rows] for each of those sums. */
  run(table: Table, totals: readonly Float64Array[]): Promise<Float32Array>;
}

export interface ModelInParts {
  readonly sums: readonly Sum[];
  /** For each sum, [rows, periods, width]. Without follow-up there is one period. */
  termsOf(table: Table): Promise<Float64Array[]>;
  /** Takes positions in `sums`. With none, it is the whole model. */
  after(known: readonly number[]): Promise<Remainder>;
  close(): Promise<void>;
}

/** Once summarised, histories need no padding, and more can run at once. */
const SUMMARISED_PER_RUN = 256;

/** From the graph's order of `rows` rows to [rows, periods, width]. */
function byRow(values: ArrayLike<number>, rows: number, sum: Sum): Float64Array {
  const { width } = sum;
  const length = values.length / width;
  const [rowStride, termStride] = "trees" in sum ? [width, 1] : [1, length];
  const terms = new Float64Array(values.length);
  for (let row = 0, to = 0; row < rows; row++)
    for (let from = row; from < length; from += rows)
      for (let term = 0; term < width; term++) terms[to++] = values[from * rowStride + term * termStride];
  return terms;
}

function totalFeeder(totals: Float64Array, rows: number, sum: Sum): Feeder {
  const periods = Array.from(blocksOf(totals.length, rows), ([start, end]) => totals.subarray(start, end));
  return (start, end) => {
    const values = joinArrays(periods.map((period) => period.subarray(start, end)));
    return "trees" in sum
      ? { values: new Float32Array(values), shape: [values.length, 1] }
      : { values, shape: [1, values.length] };
  };
}

/**
 * Every later table must be made from the rows of `table`, whose columns are the model's predictors, in order.
 * `position` says which of the model's risks is wanted.
 */
export async function openInParts(bytes: Uint8Array, table: Table, position = 0): Promise<ModelInParts> {
  const metadata = readModelMetadata(bytes, "The model");
  const rowsPerRun = metadata.schema.visits ? SUMMARISED_PER_RUN : metadata.rowsPerRun;
  const graph = readGraph(bytes);
  const output = graph.outputs[layoutOf(metadata).names.length - 1];
  const inputs = await summarisedInputs(graph, metadata, table);
  const saved = readSums(graph, output);
  const sessions = new Map<string, Promise<Part>>();

  function sessionFor(given: readonly Port[], wanted: readonly Port[]): Promise<Part> {
    const key = JSON.stringify([given.slice(inputs.length), wanted].flat().map(({ name }) => name));
    const session = sessions.get(key) ?? openPart(graph, given, wanted);
    sessions.set(key, session);
    return session;
  }
  const inputFeeder = ({ columns }: Table, at: number): Feeder =>
    inputs[at].feederOf(columns[inputs[at].column]);

  async function termsOf(mixed: Table): Promise<Float64Array[]> {
    const ports = [...new Map(saved.map(({ terms }) => [terms.name, terms])).values()];
    if (ports.length === 0) return [];
    const { run, used } = await sessionFor(inputs, ports);
    const feeders = used.map((at) => inputFeeder(mixed, at));
    const runs: Float64Array[][] = [];
    for (const [start, end] of blocksOf(mixed.rows, rowsPerRun)) {
      const results = await run(feeders.map((feed) => feed(start, end)));
      const named = new Map(ports.map(({ name }, at) => [name, results[at]]));
      runs.push(saved.map(({ sum, terms }) => byRow(named.get(terms.name) ?? [], end - start, sum)));
    }
    return runs.length === 1 ? runs[0] : saved.map((_, at) => joinArrays(runs.map((blocks) => blocks[at])));
  }

  async function after(known: readonly number[]): Promise<Remainder> {
    const { run, used } = await sessionFor([...inputs, ...known.map((at) => saved[at].total)], [output]);
    return {
      columns: [...new Set(used.flatMap((at) => inputs[at]?.column ?? []))],
      async run(mixed, totals) {
        const feeders = used.map((at) =>
          at < inputs.length
            ? inputFeeder(mixed, at)
            : totalFeeder(totals[at - inputs.length], mixed.rows, saved[known[at - inputs.length]].sum),
        );
        const risks = new Float32Array(mixed.rows);
        for (const [start, end] of blocksOf(mixed.rows, rowsPerRun)) {
          const [block] = await run(feeders.map((feed) => feed(start, end)));
          const width = block.length / (end - start);
          for (let row = start; row < end; row++) risks[row] = block[(row - start) * width + position];
        }
        return risks;
      },
    };
  }

  return {
    sums: saved.map(({ sum }) => sum),
    termsOf,
    after,
    async close() {
      for (const session of sessions.values()) await (await session).release();
    },
  };
}
