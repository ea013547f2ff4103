// Each filter's score for one column. Gaps are skipped.
import {
  classMomentsOf,
  countBelow,
  type Dataset,
  extentOf,
  momentsOf,
  numbersOf,
  presentValues,
  quantilesOf,
} from "@islet/core";
import type { Feature } from "./selection.ts";

type Outcomes = Pick<Dataset, "labels" | "weights">;

function sumsOfSquares(
  values: Float32Array,
  { labels, weights }: Outcomes,
): { between: number; within: number } {
  const [a, b] = classMomentsOf(values, labels, weights);
  const between = ((a.weight * b.weight) / (a.weight + b.weight)) * (a.mean - b.mean) ** 2;
  return { between, within: a.weight * a.variance + b.weight * b.variance };
}

const BINS = 10;

/** In nats, over ten quantile bins, or over the values themselves if there are no more than that. */
function mutualInformation(values: Float32Array, { labels, weights }: Outcomes): number {
  const distinct = new Set<number>();
  for (const value of presentValues(values)) if (distinct.add(value).size > BINS) break;
  const deciles = Array.from({ length: BINS - 1 }, (_, at) => (at + 1) / BINS);
  const edges = distinct.size > BINS ? quantilesOf(values, deciles) : [...distinct].sort((a, b) => a - b);
  const joint = [new Float64Array(BINS + 1), new Float64Array(BINS + 1)];
  const totals = [0, 0];
  for (let row = 0; row < values.length; row++) {
    // Gaps have a bin of their own.
    joint[labels[row]][Number.isNaN(values[row]) ? BINS : countBelow(edges, values[row], false)] +=
      weights[row];
    totals[labels[row]] += weights[row];
  }
  const total = totals[0] + totals[1];
  let information = 0;
  joint.forEach((cells, label) => {
    for (const [bin, cell] of cells.entries()) {
      if (cell > 0)
        information +=
          (cell / total) * Math.log((cell * total) / (totals[label] * (joint[0][bin] + joint[1][bin])));
    }
  });
  return information;
}

export const FILTERS = {
  anova(values, outcomes) {
    const { between, within } = sumsOfSquares(values, outcomes);
    return between / (within / (presentValues(values).length - 2));
  },
  fisher(values, { labels, weights }) {
    const [a, b] = classMomentsOf(values, labels, weights);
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

/** A feature scores as its best column does. A constant scores zero. */
export function scoreFeatures(filter: FilterName, features: readonly Feature[], data: Dataset): number[] {
  const columns = numbersOf(data.table);
  const scoreOf = (at: number): number => Math.min(FILTERS[filter](columns[at], data) || 0, Number.MAX_VALUE);
  return features.map(({ positions }) => Math.max(...positions.map(scoreOf)));
}
