// Each filter's score for one column. Missing values are skipped.

import { type Dataset, numbersOf } from "@islet/core";
import { viewsToServe } from "@islet/core/fitting";
import {
  binnedWeights,
  classWeightsOf,
  extentOf,
  fewValuesOf,
  math,
  momentsOf,
  quantilesOf,
  sumOf,
} from "@islet/numeric";
import type { Feature } from "./selection.ts";

interface Outcomes extends Pick<Dataset, "weights"> {
  readonly classes: readonly Float64Array[];
}

function sumsOfSquares(
  values: Float32Array,
  { classes }: Outcomes,
): { between: number; within: number; weight: number } {
  const [a, b] = classes.map((ofClass) => momentsOf(values, ofClass));
  const between = ((a.weight * b.weight) / (a.weight + b.weight)) * (a.mean - b.mean) ** 2;
  return { between, within: a.weight * a.variance + b.weight * b.variance, weight: a.weight + b.weight };
}

const BINS = 10;
const DECILES = Array.from({ length: BINS - 1 }, (_, at) => (at + 1) / BINS);

/** The deciles, or the values themselves if there are no more than ten. */
function edgesOf(values: Float32Array, weights: Float64Array): number[] {
  return fewValuesOf(values, BINS) ?? quantilesOf(values, DECILES, weights);
}

/** In nats. */
function mutualInformation(values: Float32Array, { classes, weights }: Outcomes): number {
  const edges = edgesOf(values, weights);
  const joint = classes.map((ofClass) => binnedWeights(values, ofClass, edges));
  const totals = joint.map(sumOf);
  const total = totals[0] + totals[1];
  let information = 0;
  joint.forEach((cells, label) => {
    for (const [bin, cell] of cells.entries()) {
      if (cell > 0)
        information +=
          (cell / total) * math.log((cell * total) / (totals[label] * (joint[0][bin] + joint[1][bin])));
    }
  });
  return information;
}

export const FILTERS = {
  anova(values, outcomes) {
    const { between, within, weight } = sumsOfSquares(values, outcomes);
    return between / (within / (weight - 2));
  },
  fisher(values, { classes }) {
    const [a, b] = classes.map((ofClass) => momentsOf(values, ofClass));
    return (a.mean - b.mean) ** 2 / (a.variance + b.variance);
  },
  // On the scale of 0 to 1, since every variance is the same after standardising.
  variance(values, { weights }) {
    const [least, greatest] = extentOf(values);
    return momentsOf(values, weights).variance / (greatest - least) ** 2;
  },
  "point-biserial"(values, outcomes) {
    const { between, within } = sumsOfSquares(values, outcomes);
    return Math.sqrt(between / (between + within));
  },
  "mutual-information": mutualInformation,
} satisfies Record<string, (values: Float32Array, outcomes: Outcomes) => number>;

export type FilterName = keyof typeof FILTERS;

/** A feature scores as its best column does, in the view where that does best. A constant scores zero. */
export function scoreFeatures(filter: FilterName, features: readonly Feature[], data: Dataset): number[] {
  const columns = numbersOf(data.table);
  const views = viewsToServe(data).map((view) => ({ ...view, classes: classWeightsOf(view) }));
  const scoreOf = (at: number): number =>
    Math.min(Math.max(...views.map((view) => FILTERS[filter](columns[at], view) || 0)), Number.MAX_VALUE);
  return features.map(({ positions }) => Math.max(...positions.map(scoreOf)));
}
