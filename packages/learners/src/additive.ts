// A Bayesian additive logistic model. Each predictor has a straight part and a curved one, and each part a prior variance that the
// evidence sets, pooled across predictors. So it shrinks weak effects far and strong ones little, with no inner folds.

import {
  type Dataset,
  defineComposite,
  defineLearner,
  numbersOf,
  pipeline,
  renumberGroups,
} from "@islet/core";
import { signsOf } from "@islet/core/fitting";
import { clip, logSkewed, splines, standardize } from "@islet/data-prep/steps";
import {
  dot,
  gramOf,
  groupBy,
  indicesWhere,
  type LinearModel,
  linearScores,
  math,
  momentsOf,
  prevalenceOf,
  ridgesByEvidence,
  rowOfGram,
  sumOf,
  withLogisticSolver,
} from "@islet/numeric";
import { z } from "zod";
import { linearRisks } from "./linear.ts";

const [STRAIGHT, CURVED] = [0, 1];
const MOST_EFFECTS = [400, 60];
/** Each further curve of a spline is so much less likely. */
const DECAY = 0.5;
const RIDGES = [0.05, 1e5] as const;

/** A column of the design, as a weighted sum of the table's. */
interface Basis {
  readonly values: Float32Array;
  readonly parts: ReadonlyMap<number, number>;
}

interface Effect {
  readonly family: number;
  readonly terms: readonly Basis[];
  /** The score statistic for its terms alone, with no other predictor. */
  readonly score: number;
}

/** Each curve less what the terms before it explain, and scaled, so that the straight part keeps its meaning. */
function curvesOf(
  positions: readonly number[],
  columns: readonly Float32Array[],
  weights: Float64Array,
): Basis[] {
  const design = [new Float32Array(weights.length).fill(1), ...positions.map((at) => columns[at])];
  const gram = gramOf(design, weights);
  const timesGram = (vector: Float64Array): Float64Array =>
    vector.map((_, i) => dot(vector, rowOfGram(gram, i)));
  const product = (a: Float64Array, b: Float64Array): number => dot(a, timesGram(b)) / gram.values[0];
  const bases: Float64Array[] = [];
  for (const at of design.keys()) {
    const unit = Float64Array.from(design, (_, other) => Number(other === at));
    const rest = bases.reduce((before, basis) => {
      const overlap = product(before, basis);
      return before.map((value, i) => value - overlap * basis[i]);
    }, unit);
    const norm = Math.sqrt(product(rest, rest));
    if (norm > 1e-3 * Math.sqrt(product(unit, unit))) bases.push(rest.map((value) => value / norm));
  }
  return bases.slice(2).map((basis, order) => {
    const coefficients = basis.slice(1).map((value) => value * math.pow(DECAY, order));
    return {
      values: new Float32Array(linearScores({ intercept: 0, coefficients }, design.slice(1), weights.length)),
      parts: new Map(positions.map((at, i) => [at, coefficients[i]])),
    };
  });
}

function effectsIn(data: Dataset): Effect[] {
  const { labels, weights, table } = data;
  const columns = numbersOf(table);
  const prevalence = prevalenceOf(data);
  const residuals = weights.map((weight, row) => weight * (labels[row] - prevalence));
  const partOf = (family: number, terms: Basis[]): Effect => ({
    family,
    terms,
    score: sumOf(
      terms.map(({ values }) => dot(values, residuals) ** 2 / momentsOf(values, weights).variance || 0),
    ),
  });
  const byName = groupBy(columns.keys(), (at) => table.columns[at].name.replace(/'+$/, ""));
  return [...byName.values()].flatMap((positions) => [
    partOf(STRAIGHT, [{ values: columns[positions[0]], parts: new Map([[positions[0], 1]]) }]),
    ...(positions.length > 1 ? [partOf(CURVED, curvesOf(positions, columns, weights))] : []),
  ]);
}

/** The work grows with the cube of the terms, so a wide table keeps its best-scoring parts. Equal columns have equal scores, and one serves. */
function screened(parts: readonly Effect[]): Effect[] {
  const distinct = [...new Map(parts.map((part) => [part.score, part])).values()].sort(
    (a, b) => b.score - a.score,
  );
  return [STRAIGHT, CURVED].flatMap((family) =>
    distinct.filter((part) => part.family === family).slice(0, MOST_EFFECTS[family]),
  );
}

/** Rows of one group with one outcome, such as copies or a patient's recordings, say little more than one row. Patient-periods each count. */
function shareOfEvidence({ groups, labels }: Dataset): number {
  const { ids, count } = renumberGroups(groups);
  const [sizes, events] = [new Int32Array(count), new Int32Array(count)];
  for (let row = 0; row < ids.length; row++) {
    sizes[ids[row]]++;
    events[ids[row]] += labels[row];
  }
  const repeated = indicesWhere(count, (group) => sizes[group] > 1 && events[group] > 0);
  const alike = repeated.filter((group) => events[group] === sizes[group]);
  return alike.length > 0.8 * repeated.length ? count / ids.length : 1;
}

const options = z.object({
  pooling: z
    .number()
    .positive()
    .default(10)
    .describe("How alike the predictors' prior variances are; less lets a few stand out"),
});

const additiveRegression = defineLearner({
  kind: "additive-regression",
  module: import.meta.url,
  monotone: true,
  summary:
    "Logistic regression on scaled columns and their splines, with a ridge for each that the evidence sets",
  options,
  countsRows: true,
  seconds: (_options, { rows, columns }) =>
    rows * (1e-6 + columns * 1e-7 + Math.min(columns, 450) ** 2 * 3e-10),

  fit({ pooling }, data): LinearModel {
    const parts = screened(effectsIn(data));
    const terms = parts.flatMap((part) => part.terms);
    let count = 0;
    const groups = parts.map((part) => ({ family: part.family, columns: part.terms.map(() => count++) }));
    const share = shareOfEvidence(data);
    const signs = signsOf(data);
    const problem = {
      labels: data.labels,
      weights: data.weights.map((weight) => weight * share),
      columns: terms.map(({ values }) => values),
      needsGram: true,
      // A column with a sign has no curve, and so is a term by itself.
      signs: signs && terms.map(({ parts: own }) => sumOf(Array.from(own.keys(), (at) => signs[at]))),
    };
    const first = parts.flatMap((part) =>
      part.terms.map(() => (part.family === CURVED ? 4 : 1) * parts.length),
    );
    const evidence = { rounds: 3, pooling, bounds: RIDGES };
    const fit = withLogisticSolver(problem, ({ solve, hessian }) => {
      let ridges: Float64Array = new Float64Array(first);
      for (let pass = 0; pass < 2 && hessian; pass++) {
        const rough = solve({ l1: 0, l2: 0, leastL2: ridges }, 1e-2);
        ridges = ridgesByEvidence(rough, ridges, hessian(), groups, evidence);
      }
      return solve({ l1: 0, l2: 0, leastL2: ridges }, 1e-4);
    });
    const coefficients = new Float64Array(data.table.columns.length);
    for (const [term, basis] of terms.entries())
      for (const [at, weight] of basis.parts) coefficients[at] += weight * fit.coefficients[term];
    return { intercept: fit.intercept, coefficients };
  },
  ...linearRisks,
});

export const additive = defineComposite({
  kind: "additive",
  module: import.meta.url,
  summary: "A Bayesian logistic model with a smooth curve for each measurement",
  options: z.object({
    knots: z.int().min(3).max(12).default(4).describe("Knots of each curve"),
    ...options.shape,
  }),
  space: { knots: { type: "integer", low: 3, high: 6 }, pooling: { type: "log", low: 1, high: 100 } },
  expand: ({ knots, pooling }) =>
    pipeline(
      [logSkewed(), clip({ rule: "sigma" }), standardize(), splines({ knots })],
      additiveRegression({ pooling }),
    ),
});
