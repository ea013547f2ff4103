// Harrell's bootstrap (Harrell, Lee and Mark, 1996). A refit is scored on its own sample and on the whole table, and the mean of the
// difference is taken off the model's apparent score.

import {
  auc,
  boundedLogOdds,
  type Estimate,
  interceptBeside,
  type LinearModel,
  logOddsOfEach,
  meanOf,
  NO_ESTIMATE,
  sumOf,
} from "@islet/numeric";
import { calibrationGrid } from "./curves.ts";
import type { Counted } from "./inference.ts";
import { normalInterval } from "./intervals.ts";
import { fitNear } from "./near-fit.ts";
import { overlaps } from "./pooled.ts";
import { basisOf, binsOf, CURVE_RIDGE, fittedShares, regress, splineKnots } from "./recalibration.ts";

export interface Corrected {
  /** The model's score on the patients that it was fitted to. */
  readonly apparent: number;
  /** The mean of a refit's score on its own sample less that on the whole table. */
  readonly optimism: number;
  readonly corrected: Estimate;
  /** The refits that have both scores. */
  readonly refits: number;
}

/** A refit's difference stands for the apparent score less the true one, so their spread gives the interval. `widening` is Student's, for few clusters. */
export function corrected(apparent: number, differences: readonly number[], widening: number): Corrected {
  const finite = differences.filter(Number.isFinite);
  // With most refits left out, the rest would not be typical.
  if (2 * finite.length <= differences.length)
    return { apparent, optimism: Number.NaN, corrected: NO_ESTIMATE, refits: finite.length };
  const optimism = meanOf(finite);
  const variance = sumOf(finite.map((difference) => (difference - optimism) ** 2)) / (finite.length - 1);
  return {
    apparent,
    optimism,
    corrected: normalInterval(apparent - optimism, widening * variance),
    refits: finite.length,
  };
}

/** With its interval kept from 0 to 1. */
export function asShare(figure: Corrected): Corrected {
  const [value, low, high] = [figure.corrected.value, figure.corrected.low, figure.corrected.high].map(
    (share) => Math.min(1, Math.max(0, share)),
  );
  return { ...figure, corrected: { value, low, high } };
}

/** `recalibrationIntercept` is that of the regression which gives the slope, as in R's rms. */
type Name = "auc" | "brier" | "calibrationIntercept" | "recalibrationIntercept" | "calibrationSlope";

export interface ViewOptimism extends Readonly<Record<Name, Corrected>> {
  /** The share with the outcome at each predicted risk. */
  readonly calibration: readonly {
    readonly risk: number;
    readonly apparent: number;
    readonly corrected: Estimate;
  }[];
}

export interface Performance extends Readonly<Record<Name, number>> {
  readonly curve?: Float64Array;
}

export interface Judge {
  performance(outcomes: Counted, risks: Float64Array): Performance;
  /** From each refit's performance on its sample, and on the whole table. */
  optimism(refits: readonly (readonly [Performance, Performance])[], widening: number): ViewOptimism;
}

const CALIBRATED: LinearModel = { intercept: 0, coefficients: Float64Array.of(1) };

/** For one output of a model, from its risks for its own training rows. All curves have the knots and points of that one. */
export function judgeOf(view: Counted, ofModel: Float64Array): Judge {
  const grid = calibrationGrid(ofModel, view.weights);
  const knots = splineKnots(view, new Float32Array(ofModel.map(boundedLogOdds)));
  const onGrid = basisOf(new Float32Array(grid.map(boundedLogOdds)), knots);

  function performance(outcomes: Counted, risks: Float64Array): Performance {
    const { labels, weights } = outcomes;
    const logits = new Float32Array(logOddsOfEach(risks));
    let squares = 0;
    for (let row = 0; row < risks.length; row++) {
      const error = risks[row] - labels[row];
      squares += weights[row] * error * error;
    }
    const bins = binsOf(outcomes, logits);
    const plain = [bins.logits];
    const fit = (columns: Float32Array[], ridge: number, guess: LinearModel): LinearModel | undefined =>
      fitNear(bins, columns, ridge, guess) ?? regress(bins, columns, ridge);
    const line = overlaps(outcomes, logits) ? fit(plain, 1e-6, CALIBRATED) : undefined;
    const curve =
      line &&
      grid.length > 0 &&
      fit(basisOf(bins.logits, knots), CURVE_RIDGE, {
        intercept: line.intercept,
        coefficients: Float64Array.from(onGrid, (_, at) => line.coefficients[at] ?? 0),
      });
    return {
      auc: auc(labels, risks, weights),
      brier: squares / sumOf(weights),
      calibrationIntercept:
        fitNear(bins, plain, 0, CALIBRATED, { fixed: true })?.intercept ??
        interceptBeside(bins, new Float64Array(bins.logits)),
      recalibrationIntercept: line?.intercept ?? Number.NaN,
      calibrationSlope: line?.coefficients[0] ?? Number.NaN,
      curve: curve ? fittedShares(curve, onGrid) : undefined,
    };
  }

  const apparent = performance(view, ofModel);
  return {
    performance,
    optimism(refits, widening) {
      const of = (pick: (found: Performance) => number): Corrected =>
        corrected(
          pick(apparent),
          refits.map(([own, whole]) => pick(own) - pick(whole)),
          widening,
        );
      const points = Array.from(apparent.curve ?? [], (share, at) => ({
        risk: grid[at],
        apparent: share,
        corrected: asShare(of(({ curve }) => curve?.[at] ?? Number.NaN)).corrected,
      }));
      return {
        auc: asShare(of((found) => found.auc)),
        brier: asShare(of((found) => found.brier)),
        calibrationIntercept: of((found) => found.calibrationIntercept),
        recalibrationIntercept: of((found) => found.recalibrationIntercept),
        calibrationSlope: of((found) => found.calibrationSlope),
        calibration: points.filter((point) => !Number.isNaN(point.corrected.value)),
      };
    },
  };
}
