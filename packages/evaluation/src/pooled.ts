// Figures on all out-of-fold risks together. Each influence is for one of those rows, in order.

import {
  ascendingOrder,
  attemptLogistic,
  boundedLogOdds,
  classWeightsOf,
  dot,
  interceptBeside,
  logistic,
  momentsOf,
  type Outcomes,
  prevalenceOf,
  sumOf,
} from "@islet/numeric";
import { type Counted, inferenceFor } from "./inference.ts";
import { effectiveRows, type Measurement } from "./intervals.ts";

/** The area under the precision-recall curve, as a step function. */
export function averagePrecision({ labels, weights, counts }: Counted, risks: Float64Array): Measurement {
  const ascending = ascendingOrder(risks);
  const positives = dot(labels, weights);
  const precisions = new Float64Array(labels.length);
  const influences = new Float64Array(labels.length);
  // What one more positive or negative above them would do to the precision of the positives so far.
  const effects = [0, 0];
  for (let first = 0, found = positives, called = sumOf(weights); first < ascending.length; ) {
    let end = first;
    let [tied, tiedWeight] = [0, 0];
    for (; end < ascending.length && risks[ascending[end]] === risks[ascending[first]]; end++) {
      tied += weights[ascending[end]] * labels[ascending[end]];
      tiedWeight += weights[ascending[end]];
    }
    const precision = tied > 0 ? found / called : 0;
    if (tied > 0) {
      effects[0] -= (tied * precision) / called;
      effects[1] += (tied * (1 - precision)) / called;
    }
    for (; first < end; first++) {
      const row = ascending[first];
      precisions[row] = precision * labels[row];
      influences[row] = effects[labels[row]];
    }
    found -= tied;
    called -= tiedWeight;
  }
  const value = dot(precisions, weights) / positives;
  return {
    value,
    count: effectiveRows(classWeightsOf({ labels, weights })[1], counts),
    influences: influences.map(
      (effect, row) => (weights[row] * (effect + precisions[row] - value * labels[row])) / positives,
    ),
  };
}

/** A regression's coefficient. */
export interface Regressed extends Measurement {
  /** From the information, which holds for independent rows of equal weight. */
  readonly variance: number;
}

/** What must be added to every log odds for the mean risk to be right. It should be 0. */
export function calibrationIntercept({ labels, weights, counts }: Counted, risks: Float64Array): Regressed {
  const logits = risks.map(boundedLogOdds);
  const value = interceptBeside({ labels, weights }, logits);
  const corrected = logits.map((logit) => logistic(logit + value));
  const variances = corrected.map((risk) => risk * (1 - risk));
  const curvature = dot(weights, variances);
  return {
    value,
    count: labels.length,
    variance: weights[0] / (counts?.[0] ?? 1) / curvature,
    influences: corrected.map((risk, row) => (weights[row] * (labels[row] - risk)) / curvature),
  };
}

/** Log odds that vary less than this say nothing of a slope. */
const LEAST_SPREAD = 0.02;

/** Whether some patient of each outcome lies beyond one of the other. Otherwise the slope is infinite. */
export function overlaps({ labels, weights }: Outcomes, logits: Float32Array): boolean {
  const [least, greatest] = [Float64Array.of(Infinity, Infinity), Float64Array.of(-Infinity, -Infinity)];
  for (let row = 0; row < logits.length; row++) {
    if (!(weights[row] > 0)) continue;
    least[labels[row]] = Math.min(least[labels[row]], logits[row]);
    greatest[labels[row]] = Math.max(greatest[labels[row]], logits[row]);
  }
  return greatest[0] > least[1] && greatest[1] > least[0];
}

/** The coefficient of the log odds in a logistic regression of the outcome. Below 1, risks are too extreme. It is NaN if that fit has no solution. */
export function calibrationSlope(outcomes: Outcomes, risks: Float64Array): Regressed {
  const { labels, weights } = outcomes;
  const columns = [new Float32Array(risks.map(boundedLogOdds))];
  const model =
    overlaps(outcomes, columns[0]) &&
    momentsOf(columns[0], weights).variance >= LEAST_SPREAD ** 2 &&
    attemptLogistic({ columns, labels, weights }, { l1: 0, l2: 1e-6 });
  if (!model) return { value: Number.NaN, count: 0, influences: weights, variance: Number.NaN };
  const { influences, variance } = inferenceFor(model, columns, outcomes);
  return {
    value: model.coefficients[0],
    count: labels.length,
    influences: influences([0, 1]),
    variance: variance([0, 1]),
  };
}

/** The index of prediction accuracy: one less the Brier score over that of giving everyone the same risk. */
export function ipa(outcomes: Outcomes, risks: Float64Array): Measurement {
  const { labels, weights } = outcomes;
  const prevalence = prevalenceOf(outcomes);
  const [losses, plain] = [risks, risks.map(() => prevalence)].map((all) =>
    all.map((risk, row) => weights[row] * (risk - labels[row]) ** 2),
  );
  const total = sumOf(plain);
  const ratio = total > 0 ? sumOf(losses) / total : Number.NaN;
  return {
    value: 1 - ratio,
    count: labels.length,
    influences: losses.map((loss, row) => (ratio * plain[row] - loss) / total),
  };
}
