// What a model reads of each patient's history. Results are not checked one by one as fixed columns are, so both forms tame wild values.

import { type Column, type Dataset, defineTransform, type NumberColumn } from "@islet/core";
import type { KeptColumns } from "@islet/core/fitting";
import { isStep } from "@islet/core/histories";
import { disclosedLimits, holdsOnlyCodes, medianOfPatients } from "@islet/core/schema";
import { add, cast, clamp, div, isMissing, mul, sqrt, sub, type Tensor, where } from "@islet/core/tensor";
import { bounded } from "@islet/numeric";
import { z } from "zod";

/** A step's value is measured in robust standard deviations, and never lies further out than this. */
const FURTHEST = 4;
const TAIL = 0.005;

type Change =
  { readonly bounds: readonly number[] } | { readonly centre: number; readonly spread: number } | undefined;

interface HistoriesState extends KeptColumns {
  readonly changes: readonly Change[];
}

/** One scale for all of a variable's steps, from its last. */
function scaleOf(values: Float32Array, data: Dataset): Change {
  const [least, greatest] = disclosedLimits(values, TAIL, data);
  const [low, high] = disclosedLimits(values, 0.16, data);
  const centre = medianOfPatients(values, data.patients, data.weights);
  return {
    centre: Math.fround(centre) || 0,
    spread: Math.fround((high - low) / 2 || (greatest - least) / 2 || 1),
  };
}

function changed(column: Column, change: Change): Column {
  if (!change || column.type !== "number") return column;
  const values = column.values.slice();
  if ("bounds" in change) {
    const [low, high] = change.bounds;
    for (let row = 0; row < values.length; row++) values[row] = bounded(values[row], low, high);
    return { ...column, values };
  }
  for (let row = 0; row < values.length; row++) {
    const score = (values[row] - change.centre) / change.spread || 0;
    values[row] = score / Math.sqrt(1 + (score * score) / FURTHEST ** 2);
  }
  // So that no later step scales it again.
  return { ...column, values, discrete: true };
}

function changedGraph(x: Tensor, change: Change): Tensor {
  if (!change) return x;
  if ("bounds" in change) return clamp(x, change.bounds[0], change.bounds[1]);
  const filled = where(isMissing(x), change.centre, x);
  const score = cast(div(sub(filled, change.centre), change.spread), "float64");
  return cast(div(score, sqrt(add(div(mul(score, score), FURTHEST ** 2), 1))), "float32");
}

export const histories = defineTransform({
  kind: "histories",
  module: import.meta.url,
  monotone: true,
  series: "arranges",
  summary: "Keeps the summaries of each series, clipped, or its steps in time, scaled",
  options: z.object({
    form: z.enum(["summaries", "steps"]).default("summaries").describe("What the model reads of a series"),
  }),
  takes: "anything",
  fit({ form }, data): HistoriesState {
    const columns = data.table.columns as NumberColumn[];
    const kept = [...columns.keys()].filter((at) =>
      isStep(columns[at]) ? form === "steps" : form === "summaries" || !columns[at].summary,
    );
    const isValue = (column: NumberColumn): boolean => isStep(column) && !column.discrete;
    const steps = kept.map((at) => columns[at]).filter(isValue);
    const lasts = new Map(steps.map(({ source, values }) => [source, values]));
    const scales = new Map(Array.from(lasts, ([source, values]) => [source, scaleOf(values, data)]));
    const changes = kept.map((at): Change => {
      const { source, summary, values } = columns[at];
      if (isValue(columns[at])) return scales.get(source);
      if (!summary) return undefined;
      const bounds = disclosedLimits(values, TAIL, data).map(Math.fround);
      // A rare event is not a wild value, and its count gives no one away.
      return bounds[0] === bounds[1] && holdsOnlyCodes(values) ? undefined : { bounds };
    });
    return { kept, changes };
  },
  apply: ({ kept, changes }, { rows, columns }) => ({
    rows,
    columns: kept.map((at, output) => changed(columns[at], changes[output])),
  }),
  terms: ({ kept, changes }, inputs) =>
    kept.map((at, output) => {
      const change = changes[output];
      return change && "bounds" in change
        ? { ...inputs[at], expression: { type: "clipped", of: inputs[at].expression, bounds: change.bounds } }
        : inputs[at];
    }),
  toGraph: ({ kept, changes }, columns) =>
    kept.map((at, output) => changedGraph(columns[at], changes[output])),
});
