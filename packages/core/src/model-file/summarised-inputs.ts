// A model's inputs for explanations, whose every table mixes the same patients' histories. Those are summarised once.

import { joinArrays } from "@islet/numeric";
import { seriesColumn } from "../histories/feed.ts";
import { openPart, type Port, portAt, type SavedGraph } from "../onnx/saved-graph.ts";
import { type Column, cellsOf, type Table } from "../table.ts";
import { ANY, SEVERAL } from "../tensor/tensor.ts";
import { blocksOf, type Feeder, feederOf } from "./feeds.ts";
import type { ModelMetadata } from "./metadata.ts";

export interface Input extends Port {
  /** The position of the table's column that it is made from. */
  readonly column: number;
  feederOf(column: Column): Feeder;
}

/** Where `seriesGraph` casts its results and splits them into columns, and which input each such block is of. */
function blocksIn({ nodes, inputs }: SavedGraph, fixed: number): Map<string, number> {
  const splitInputs = new Set(nodes.filter(({ op }) => op === "Split").map(({ from }) => from[0]));
  const ownerOf = new Map(inputs.map(({ name }, at) => [name, at] as const).slice(fixed));
  const blocks = new Map<string, number>();
  for (const { from, to, op } of nodes) {
    const owner = from.map((name) => ownerOf.get(name)).find((at) => at !== undefined);
    if (owner === undefined) continue;
    for (const name of to) (op === "Cast" && splitInputs.has(name) ? blocks : ownerOf).set(name, owner);
  }
  return blocks;
}

/** `block` is [patients, width]. A series' values are the positions of its patients. */
function blockFeeder(block: Float32Array, width: number, series: Column): Feeder {
  const positions = cellsOf(series);
  return (start, end) => {
    const values = new Float32Array((end - start) * width);
    for (let row = start, to = 0; row < end; row++)
      for (let from = positions[row] * width, last = from + width; from < last; from++)
        values[to++] = block[from];
    return { values, shape: [end - start, width] };
  };
}

/** The table's columns are in the order of the model's inputs. */
export async function summarisedInputs(
  graph: SavedGraph,
  { schema, rowsPerRun }: ModelMetadata,
  { columns }: Table,
): Promise<Input[]> {
  const fixed = graph.inputs
    .slice(0, schema.fields.length)
    .map((port, column) => ({ ...port, column, feederOf }));
  const blocks = [...blocksIn(graph, fixed.length)];
  if (blocks.length === 0) return fixed;

  const ports = blocks.map(([name]) => portAt(name, { type: "float32", shape: [ANY, SEVERAL] }));
  const { run, used, release } = await openPart(graph, graph.inputs, ports);
  const all = used.flatMap((at) => (columns[at].type === "number" && columns[at].histories) || []);
  const patients = all[0].starts.length - 1;
  const feeders = all.map((histories) => feederOf(seriesColumn("", histories)));
  const runs: Float32Array[][] = [];
  for (const [start, end] of blocksOf(patients, rowsPerRun))
    runs.push(await run(feeders.map((feed) => feed(start, end))));
  await release();
  return fixed.concat(
    blocks.map(([, column], at) => {
      const block = joinArrays(runs.map((results) => results[at]));
      return {
        ...ports[at],
        column,
        feederOf: (series) => blockFeeder(block, block.length / patients, series),
      };
    }),
  );
}
