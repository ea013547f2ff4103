// Forward selection by score tests in a logistic model. It takes the table as it is read, so later steps need no other column.

import { type Column, type Dataset, defineTransform } from "@islet/core";
import { viewsToServe } from "@islet/core/fitting";
import { namedLevels } from "@islet/core/schema";
import {
  countBelow,
  dot,
  fitLogistic,
  gramOf,
  hasMissing,
  indexOfMaximum,
  linearScores,
  logistic,
  type Matrix,
  quantilesOf,
  range,
  ridgeSolver,
  sumOf,
  variesOver,
  withMatrix,
} from "@islet/numeric";
import { filterOptions } from "./filters.ts";
import { featuresOf, selectionOf, selector } from "./selection.ts";

const MOST_LEVELS = 12;
const RANK_BINS = 32;
const RANK_SHARES = Array.from(range(RANK_BINS + 1), (at) => at / RANK_BINS);
/** Keeps a rare level from seeming to say much. */
const RIDGE = 1;

/** What stands for a column in the tests: its levels, or its rank and a bend in that, and whether it is missing. */
function basisOf(column: Column, data: Dataset): Float32Array[] {
  const flags = (cells: Float32Array | Int32Array, test: (cell: number) => boolean): Float32Array => {
    const values = new Float32Array(cells.length);
    for (let row = 0; row < values.length; row++) values[row] = Number(test(cells[row]));
    return values;
  };
  if (column.type === "category") {
    const { named } = namedLevels(column, data.patients, { most: MOST_LEVELS });
    return [...named.slice(1), ...(column.codes.includes(-1) ? [-1] : [])].map((level) =>
      flags(column.codes, (code) => code === level),
    );
  }
  const { values } = column;
  const cuts = new Float32Array(quantilesOf(values, RANK_SHARES));
  const ranks = values.map((value) =>
    Number.isNaN(value)
      ? 0
      : (2 * (countBelow(cuts, value, false) + countBelow(cuts, value, true))) / RANK_BINS - 2,
  );
  return [
    ranks,
    ...(variesOver(values, 4) ? [ranks.map((rank) => (rank * rank) / 2)] : []),
    ...(hasMissing(values) ? [flags(values, Number.isNaN)] : []),
  ];
}

/** Each candidate's gain in Akaike's criterion, were it added to the chosen. */
function gainsOf(
  bases: readonly Float32Array[][],
  chosen: readonly number[],
  { labels, weights }: Dataset,
  all: Matrix,
): number[] {
  const columns = chosen.flatMap((at) => bases[at]);
  const model = fitLogistic({ columns, labels, weights }, { l1: 0, l2: RIDGE });
  const risks = linearScores(model, columns, labels.length).map(logistic);
  const curvatures = risks.map((risk, row) => weights[row] * risk * (1 - risk));
  const slopes = all.dot(risks.map((risk, row) => weights[row] * (labels[row] - risk)));
  const present = [new Float32Array(labels.length).fill(1), ...columns];
  const solve = ridgeSolver(gramOf(present, curvatures), (at) => (at > 0 ? RIDGE : 0));
  const products = present.map((values) =>
    all.dot(curvatures.map((curvature, row) => curvature * values[row])),
  );
  let end = 0;
  return bases.map((basis, at) => {
    const start = end;
    end += basis.length;
    if (chosen.includes(at) || basis.length === 0) return -Infinity;
    const information = gramOf(basis, curvatures);
    const crossed = basis.map((_, term) => products.map((row) => row[start + term]));
    for (const [i, solved] of crossed.map(solve).entries())
      for (const [j, other] of crossed.entries())
        information.values[i * information.width + j] -= dot(solved, other);
    const score = slopes.subarray(start, end);
    return dot(ridgeSolver(information, () => RIDGE)(score), score) - 2 * basis.length;
  });
}

export const forward = defineTransform({
  ...selector,
  kind: "forward",
  module: import.meta.url,
  summary: "Keeps the features that add most to those before them, one at a time",
  takes: "anything",
  options: filterOptions,
  seconds: ({ k = 10 }, { rows, columns }) => rows * columns * (1e-7 + k * 1e-8),
  fit({ k }, data) {
    const features = featuresOf(data);
    const bases = features.map(({ positions }) =>
      positions.flatMap((at) => basisOf(data.table.columns[at], data)),
    );
    const chosen = [...features.keys()].filter((at) => features[at].always);
    const scores = features.map(() => 0);
    const [columns, views] = [bases.flat(), viewsToServe(data)];
    withMatrix(data.table.rows, columns.length, 0, (all) => {
      for (const [at, values] of columns.entries()) all.column(at).set(values);
      while (chosen.length < (k ?? Math.ceil(features.length / 2))) {
        const byView = views.map((view) => gainsOf(bases, chosen, view, all));
        const gains = features.map((_, at) => sumOf(byView.map((ofView) => ofView[at])));
        const best = indexOfMaximum(gains);
        if (!(gains[best] > -Infinity)) break;
        scores[best] = gains[best];
        chosen.push(best);
      }
    });
    return selectionOf(features, (at) => ({ score: scores[at], selected: chosen.includes(at) }));
  },
});
