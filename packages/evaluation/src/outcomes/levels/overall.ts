// Scores of all a model's levels together.

import type { Dataset } from "@islet/core";
import { levelsOf } from "@islet/core/outcomes";
import { type Estimate, meanOf, range, rowLogLoss } from "@islet/numeric";
import { type Difference, pairedByFold, pairedByPatient } from "../../compare.ts";
import { effectiveRows, type Measurement } from "../../intervals.ts";
import type { MetricName } from "../../measure.ts";
import type { Plan } from "../../plans.ts";
import { inflationOf, intervalOf, type Repeats, testedUnits } from "../../score.ts";
import type { HeldOutRisks, ScoredView } from "../../score-views.ts";
import { intervalVariance } from "../../variance.ts";
import { ordinalConcordance, polytomousIndex } from "./discrimination.ts";

export interface OverallScores {
  readonly logLoss: Estimate;
  /** The squared errors of all levels' risks, added up. It lies between 0 and 2. */
  readonly brier: Estimate;
  /** How often the likeliest level is the true one. */
  readonly accuracy: Estimate;
  /** With grades: the mean of the cuts' Brier scores, and the ordinal C statistic. */
  readonly rankedProbability?: Estimate;
  readonly ordinalC?: Estimate;
  /** With classes: the polytomous discrimination index. Chance gives one over their number. */
  readonly pdi?: Estimate;
  /** [true level][likeliest level]: the weight of the tested rows, in the first repeat. */
  readonly confusion: readonly (readonly number[])[];
}

type Folds = HeldOutRisks[number];
/** From a row's true level, and its risk of each. */
type Loss = (level: number, risks: Float64Array) => number;

function likeliest(risks: Float64Array): number {
  let best = 0;
  for (let level = 1; level < risks.length; level++) if (risks[level] > risks[best]) best = level;
  return best;
}

const LOSSES = {
  logLoss: (level, risks) => rowLogLoss(1, risks[level]),
  brier(level, risks) {
    let squares = 0;
    for (let other = 0; other < risks.length; other++)
      squares += (risks[other] - Number(other === level)) ** 2;
    return squares;
  },
  accuracy: (level, risks) => Number(likeliest(risks) === level),
  rankedProbability(level, risks) {
    let squares = 0;
    for (let cut = 0, upTo = risks[0]; cut < risks.length - 1; upTo += risks[++cut])
      squares += (upTo - Number(level <= cut)) ** 2;
    return squares / (risks.length - 1);
  },
} satisfies Record<string, Loss>;

/** `use` is given the same array for every row. */
function forEachRow(data: Dataset, folds: Folds, use: (row: number, risks: Float64Array) => void): void {
  const own = new Float64Array(levelsOf(data).names.length);
  for (const { rows, risks } of folds)
    for (let at = 0; at < rows.length; at++) {
      for (let level = 0; level < own.length; level++) own[level] = risks[level * rows.length + at];
      use(rows[at], own);
    }
}

function meanLoss(loss: Loss, data: Dataset, folds: Folds): Measurement {
  const { level } = levelsOf(data);
  const [losses, weights] = [new Float64Array(level.length), new Float64Array(level.length)];
  let [sum, total] = [0, 0];
  forEachRow(data, folds, (row, risks) => {
    weights[row] = data.weights[row];
    losses[row] = loss(level[row], risks);
    sum += weights[row] * losses[row];
    total += weights[row];
  });
  const value = sum / total;
  return {
    value,
    influences: losses.map((own, row) => (weights[row] * (own - value)) / total),
    count: effectiveRows(weights, data.counts),
  };
}

/** `cut` is the chosen one's view, which says how much cross-validation widens an interval. */
export function overallScores(data: Dataset, heldOut: HeldOutRisks, cut: ScoredView): OverallScores {
  const { names, level, ordered } = levelsOf(data);
  const units = testedUnits(data, cut.repeats);
  const inflation = inflationOf(cut.view, cut.repeats, units);
  /** `like` is a metric with the same range. */
  function estimate(like: MetricName, measured: (folds: Folds) => Measurement): Estimate {
    const all = heldOut.map(measured);
    const variance = meanOf(all.map(({ influences }) => intervalVariance(influences, units)));
    return intervalOf(like, meanOf(all.map(({ value }) => value)), inflation * variance, all[0].count);
  }
  const mean = (name: keyof typeof LOSSES, like: MetricName): Estimate =>
    estimate(like, (folds) => meanLoss(LOSSES[name], data, folds));
  const confusion = names.map(() => names.map(() => 0));
  forEachRow(data, heldOut[0], (row, risks) => {
    confusion[level[row]][likeliest(risks)] += data.weights[row];
  });
  return {
    logLoss: mean("logLoss", "logLoss"),
    brier: mean("brier", "logLoss"),
    accuracy: mean("accuracy", "accuracy"),
    ...(ordered
      ? {
          rankedProbability: mean("rankedProbability", "brier"),
          ordinalC: estimate("auc", (folds) => ordinalConcordance(data, folds)),
        }
      : { pdi: estimate("auc", (folds) => polytomousIndex(data, folds)) }),
    confusion: confusion.map((row) => row.map((weight) => Number(weight.toPrecision(7)))),
  };
}

/** One model's log loss over all levels, less another's on the same rows. It is that of a yes which everyone has, at the risk of their own level. */
export function overallDifference(
  data: Dataset,
  models: readonly [HeldOutRisks, HeldOutRisks],
  cut: ScoredView,
  byFold: Plan | undefined,
): Difference {
  const { level } = levelsOf(data);
  const [model, other] = models.map(
    (heldOut): Repeats =>
      heldOut.map((folds) =>
        folds.map(({ rows, risks }) => ({
          rows,
          risks: Float64Array.from(range(rows.length), (at) => risks[level[rows[at]] * rows.length + at]),
          threshold: Number.NaN,
        })),
      ),
  );
  const view = { ...data, labels: new Uint8Array(level.length).fill(1) };
  return byFold
    ? pairedByFold("logLoss", view, model, other, byFold)
    : pairedByPatient("logLoss", view, model, other, inflationOf(cut.view, cut.repeats));
}
