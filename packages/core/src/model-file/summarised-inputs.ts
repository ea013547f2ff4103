// A model's inputs for explanations, whose every table mixes the same patients' histories. Those are summarised once.

import { joinArrays } from "@islet/numeric";
import type { Derived } from "../formulas/formula.ts";
import { tensorSuffix } from "../formulas/in-graph.ts";
import { seriesColumn } from "../histories/feed.ts";
import { openPart, type Port, portAt, type SavedGraph } from "../onnx/saved-graph.ts";
import { type Column, cellsOf, numberColumn, type Table } from "../table.ts";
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

/** A band is fed as its level's position, which is how the graph has it. */
function derivedFeeder({ levels = [] }: Derived, column: Column): Feeder {
  if (column.type === "number") return feederOf(column);
  const positions = column.levels.map((level) => levels.indexOf(level));
  return feederOf(
    numberColumn(
      "",
      Float32Array.from(column.codes, (code) => positions[code] ?? Number.NaN),
    ),
  );
}

/** The fields that are read as they are, and then the derived ones. An updated model works each of those out more than once. */
function fixedInputs(
  { inputs, nodes }: SavedGraph,
  { fields, derived = [] }: ModelMetadata["schema"],
): Input[] {
  const direct = inputs.filter((_, at) => at < fields.length && !fields[at].indirect);
  const made = nodes.flatMap(({ op, to }) => (op === "Identity" ? to : []));
  const computed = derived
    .filter(({ field }) => field)
    .flatMap((own, at) =>
      made
        .filter((name) => name.replace(/^[_\d]+/, "") === tensorSuffix(own.name))
        .map((name) => ({
          ...portAt(name, { type: "float32", shape: [ANY, 1] }),
          column: direct.length + at,
          feederOf: (column: Column) => derivedFeeder(own, column),
        })),
    );
  return [...direct.map((port, column) => ({ ...port, column, feederOf })), ...computed];
}

/** The table's columns are the model's predictors, as `predictorsFrom` gives them. */
export async function summarisedInputs(
  graph: SavedGraph,
  { schema, rowsPerRun }: ModelMetadata,
  { columns }: Table,
): Promise<Input[]> {
  const fixed = fixedInputs(graph, schema);
  const shift = columns.length - graph.inputs.length;
  const blocks = [...blocksIn(graph, schema.fields.length)];
  if (blocks.length === 0) return fixed;

  const ports = blocks.map(([name]) => portAt(name, { type: "float32", shape: [ANY, SEVERAL] }));
  const { run, used, release } = await openPart(graph, graph.inputs, ports);
  const all = used
    .map((at) => columns[at + shift])
    .flatMap((column) => (column.type === "number" && column.histories) || []);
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
        column: column + shift,
        feederOf: (series) => blockFeeder(block, block.length / patients, series),
      };
    }),
  );
}
