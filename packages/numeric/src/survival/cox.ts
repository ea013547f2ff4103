// Cox's proportional hazards regression, for one cause.

import { countBelow, dot, hasZero, sumOf, take } from "../arrays.ts";
import { expEach } from "../columns/each.ts";
import { type Gram, ridgeSolver } from "../glm/cholesky.ts";
import type { Signs } from "../glm/coordinate-descent.ts";
import { type Design, withDesign } from "../glm/design.ts";
import { withMatrix } from "../glm/gram.ts";
import { type LinearModel, linearScores } from "../glm/linear-model.ts";
import { newtonSolver, type Solver } from "../glm/newton.ts";
import { type PartialLikelihood, type SortedTimes, withPartialLikelihood } from "./efron.ts";
import { CENSORED, EVENT, type EventTimes, timeOrder } from "./estimators.ts";
import { subdistributionLikelihood } from "./fine-gray.ts";
import { lateEntry } from "./late-entry.ts";

export interface CoxProblem extends SortedTimes {
  readonly columns: readonly Float32Array[];
  /** Where each of these rows was before sorting. */
  readonly order: Int32Array;
  readonly causes: Uint8Array;
  /** True for Fine and Gray's model, in which those with a competing event stay at risk. */
  readonly isSubdistribution?: boolean;
  readonly signs?: Signs;
}

export function coxProblem(
  columns: readonly Float32Array[],
  { times, causes, weights, counts, entries }: EventTimes,
  cause: number,
): CoxProblem {
  const all = timeOrder(times).slice().reverse();
  const order = hasZero(weights) ? all.filter((row) => weights[row] > 0) : all;
  const [endings, events] = [take(causes, order), new Uint8Array(order.length)];
  for (let row = 0; row < order.length; row++) events[row] = endings[row] === cause ? 1 : 0;
  return {
    order,
    causes: endings,
    columns: columns.map((values) => take(values, order)),
    times: take(times, order),
    events,
    weights: take(weights, order),
    counts: counts && take(counts, order),
    entries: entries && take(entries, order),
  };
}

/** The subdistribution is that of those who are free of every event at the origin, so rows that end by then have no part in it. */
export function fineGrayProblem(columns: readonly Float32Array[], outcomes: EventTimes): CoxProblem {
  const { times, origin } = outcomes;
  const weights = outcomes.weights.map((weight, row) =>
    origin && times[row] <= Math.fround(origin) ? 0 : weight,
  );
  return { ...coxProblem(columns, { ...outcomes, weights }, EVENT), isSubdistribution: true };
}

function withLikelihood<Result>(problem: CoxProblem, use: (likelihood: PartialLikelihood) => Result): Result {
  return problem.isSubdistribution
    ? use(subdistributionLikelihood(problem))
    : withPartialLikelihood(problem, use);
}

/** Position 0 is the intercept's, which a Cox model lacks: its row is that of the identity. */
function hessianOf(design: Design, likelihood: PartialLikelihood): Gram {
  const { values, size, width } = design.gram();
  const means = withMatrix(likelihood.termWeights.length, size, size, ({ column, gram }) => {
    for (let at = 1; at < size; at++) column(at).set(likelihood.means(design.column(at)));
    return gram(likelihood.termWeights, size);
  });
  for (let at = 0; at < size * width; at++)
    values[at] = at < width || at % width === 0 ? 0 : values[at] - means.values[at];
  values[0] = 1;
  // Rounding could leave a column that never varies among those at risk below zero.
  for (let at = 1; at < size; at++)
    values[at * width + at] = Math.max(values[at * width + at], 0) + 1e-9 * means.values[at * width + at];
  return { values, size, width };
}

/** The solver is valid until `use` returns. Its intercepts only centre the scores. */
export function withCoxSolver<Result>(problem: CoxProblem, use: (solver: Solver) => Result): Result {
  return withDesign(problem, (design) =>
    withLikelihood(problem, (likelihood) => {
      const hessian = design.isWide ? undefined : (): Gram => hessianOf(design, likelihood);
      const loss = (): number => likelihood.loss(design.scores, design.residuals, design.curvatures);
      function timesHessian(direction: Float64Array): Float64Array {
        design.setScores(direction);
        likelihood.timesHessian(design.scores, design.residuals);
        return design.descent();
      }
      return use(newtonSolver({ design, intercept: 0, loss, hessian, timesHessian, signs: problem.signs }));
    }),
  );
}

/** Plain Newton steps are trusted this far, and end below this length, when the error left is about its square. */
const [LONGEST_STEP, LAST_STEP] = [0.5, 3e-3];

/** The coefficient of a problem's only column, if it is close to `guess`. It is far quicker than the solver. */
export function coefficientNear(problem: CoxProblem, guess: number): number | undefined {
  const [values] = problem.columns;
  const [scores, residuals, curvatures] = [0, 1, 2].map(() => new Float64Array(values.length));
  return withLikelihood(problem, ({ loss, means, termWeights }) => {
    for (let steps = 0, coefficient = guess; steps < 5; steps++) {
      for (let row = 0; row < values.length; row++) scores[row] = coefficient * values[row];
      loss(scores, residuals, curvatures);
      let slope = 0;
      let information = 0;
      for (let row = 0; row < values.length; row++) {
        slope += residuals[row] * values[row];
        information += curvatures[row] * values[row] * values[row];
      }
      const atRisk = means(values);
      for (let term = 0; term < atRisk.length; term++)
        information -= termWeights[term] * atRisk[term] * atRisk[term];
      const step = slope / information;
      if (!(information > 0 && Math.abs(step) < LONGEST_STEP)) break;
      coefficient += step;
      if (Math.abs(step) < LAST_STEP) return coefficient;
    }
    return undefined;
  });
}

export function coxLoss(problem: CoxProblem, model: LinearModel): number {
  const scores = linearScores(model, problem.columns, problem.times.length);
  return withLikelihood(problem, ({ loss }) => loss(scores, scores.slice(), scores.slice()));
}

/** The rise in Fine and Gray's baseline up to each bound, and then after the last. */
function subdistributionSteps(problem: CoxProblem, scores: Float64Array, bounds: Float32Array): Float64Array {
  const likelihood = subdistributionLikelihood(problem);
  likelihood.loss(scores, scores.slice(), scores.slice());
  const steps = new Float64Array(bounds.length + 1);
  for (const [term, step] of likelihood.baselineSteps().entries())
    steps[countBelow(bounds, problem.times[likelihood.termRows[term]], false)] += step;
  return steps;
}

/** In a table of frequencies, tied patients leave in at most so many batches. */
const MOST_TURNS = 2000;

/**
 * Breslow's cumulative hazard for a score of 0, from any origin to each of some ascending times. As in R, tied events leave the risk set
 * one by one, by Efron's rule: without that, yearly visits would give risks far too low. Competing events leave among them.
 */
export function breslow(
  problem: CoxProblem,
  model: LinearModel,
  at: readonly number[],
  origin?: number,
): number[] {
  const { columns, times, events, causes, weights, counts, entries } = problem;
  const [scores, bounds] = [linearScores(model, columns, times.length), new Float32Array(at)];
  const totalsOf = (rises: Float64Array): number[] => {
    let total = 0;
    return at.map((_, step) => {
      total += rises[step];
      return total;
    });
  };
  if (problem.isSubdistribution) return totalsOf(subdistributionSteps(problem, scores, bounds));
  const hazards = expEach(scores);
  for (let row = 0; row < hazards.length; row++) hazards[row] *= weights[row];
  const steps = new Float64Array(at.length + 1);
  const ends: number[] = [];
  for (let end = 1; end <= times.length; end++)
    if (end === times.length || times[end] !== times[end - 1]) ends.push(end);
  const late =
    entries &&
    lateEntry(
      entries,
      ends.map((end) => times[end - 1]),
      ends,
    );
  for (let set = 0, row = 0, atRisk = 0, step = bounds.length; set < ends.length; set++) {
    const time = times[row];
    while (step > 0 && bounds[step - 1] >= time) step--;
    if (origin && time <= Math.fround(origin)) break;
    let tied = 0;
    let count = 0;
    let leaving = 0;
    for (; row < ends[set]; row++) {
      atRisk += hazards[row];
      tied += weights[row] * events[row];
      count += events[row] * (counts ? counts[row] : 1);
      if (causes[row] !== CENSORED) leaving += hazards[row];
    }
    if (late) atRisk = late.withoutAbsent(atRisk, set, hazards);
    const turns = counts ? Math.min(count, MOST_TURNS) : count;
    for (let turn = 0, size = count / turns; turn < turns; turn++) {
      const gone = turn * size + (size - 1) / 2;
      steps[step] += tied / turns / (atRisk - (leaving * gone) / count);
    }
  }
  return totalsOf(steps);
}

export interface CoxInference {
  /** Of a weighted sum of the coefficients. A contrast has a first weight, for the intercept, that is ignored. */
  variance(contrast: ArrayLike<number>): number;
  /** How far each row, in the order before sorting, moves that sum. */
  influences(contrast: ArrayLike<number>): Float64Array;
  /** Grambsch and Therneau's (1994) chi-squared statistics for effects that drift with the rank of time: one for each column, and one for all. */
  drift(): { each: number[]; all: number };
}

/** `rows` counts those before sorting. `ridge` is the fit's own penalty. */
export function coxInference(problem: CoxProblem, model: LinearModel, rows: number, ridge = 0): CoxInference {
  const { columns, times, order } = problem;
  const { solve, scores } = withDesign({ ...problem, needsGram: true }, (design) =>
    withLikelihood(problem, (likelihood) => {
      design.setScores(Float64Array.of(0, ...model.coefficients));
      likelihood.loss(design.scores, design.residuals, design.curvatures);
      return {
        solve: ridgeSolver(hessianOf(design, likelihood), () => ridge),
        scores: design.scores.slice(),
      };
    }),
  );
  const atModel = <Result>(use: (likelihood: PartialLikelihood) => Result): Result =>
    withLikelihood(problem, (likelihood) => {
      likelihood.loss(scores, scores.slice(), scores.slice());
      return use(likelihood);
    });
  const direction = (contrast: ArrayLike<number>): Float64Array =>
    solve(new Float64Array(contrast).fill(0, 0, 1));
  const variance = (contrast: ArrayLike<number>): number => dot(direction(contrast), contrast);
  return {
    variance,
    influences(contrast) {
      const coefficients = direction(contrast).subarray(1);
      const along = linearScores({ intercept: 0, coefficients }, columns, times.length);
      const influences = new Float64Array(rows);
      for (const [at, residual] of atModel(({ scoreResiduals }) => scoreResiduals(along)).entries())
        influences[order[at]] = residual;
      return influences;
    },
    drift: () =>
      atModel((likelihood) => {
        const { termRows, termWeights } = likelihood;
        const sorted = take(times, termRows).reverse();
        // The patients in the first so many of those rows.
        const before = Float64Array.from([-1, ...termRows.toReversed()], (row) =>
          row < 0 ? 0 : (problem.counts?.[row] ?? 1),
        );
        for (let at = 1; at < before.length; at++) before[at] += before[at - 1];
        const ranks = Float64Array.from(
          termRows,
          (row) =>
            before[countBelow(sorted, times[row], false)] + before[countBelow(sorted, times[row], true)],
        );
        const total = sumOf(termWeights);
        const middle = dot(ranks, termWeights) / total;
        const leverages = ranks.map((rank, term) => termWeights[term] * (rank - middle));
        const scale = total / sumOf(leverages.map((leverage, term) => leverage * (ranks[term] - middle)));
        const residualOf = (values: Float32Array): number =>
          dot(leverages, take(values, termRows)) - dot(leverages, likelihood.means(values));
        const schoenfeld = [0, ...columns.map(residualOf)];
        const scaled = direction(schoenfeld);
        const varianceAt = (at: number): number =>
          variance(schoenfeld.map((_, other) => Number(other === at)));
        return {
          each: columns.map((_, at) => (scale * scaled[at + 1] ** 2) / varianceAt(at + 1)),
          all: scale * dot(scaled, schoenfeld),
        };
      }),
  };
}
