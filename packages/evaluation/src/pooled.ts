// Figures on all out-of-fold risks together. Each influence is for one of those rows, in order.
import { ascendingOrder, boundedLogOdds, fitLogistic, logistic, momentsOf, sumOf } from "@islet/core";
import { inferenceFor } from "./inference.ts";
import type { Measurement } from "./intervals.ts";

/** The area under the precision-recall curve, as a step function. */
export function averagePrecision(labels: Uint8Array, risks: Float64Array): Measurement {
  const ascending = ascendingOrder(risks);
  const positives = sumOf(labels);
  const precisions = new Float64Array(labels.length);
  const influences = new Float64Array(labels.length);
  // What one more positive or negative above them would do to the precision of the positives so far.
  const effects = [0, 0];
  for (let first = 0, found = positives; first < ascending.length; ) {
    let end = first;
    let tied = 0;
    for (; end < ascending.length && risks[ascending[end]] === risks[ascending[first]]; end++)
      tied += labels[ascending[end]];
    const called = ascending.length - first;
    const precision = found / called;
    effects[0] -= (tied * precision) / called;
    effects[1] += (tied * (1 - precision)) / called;
    for (; first < end; first++) {
      const row = ascending[first];
      precisions[row] = precision * labels[row];
      influences[row] = effects[labels[row]];
    }
    found -= tied;
  }
  const value = sumOf(precisions) / positives;
  return {
    value,
    count: positives,
    influences: influences.map((effect, row) => (effect + precisions[row] - value * labels[row]) / positives),
  };
}

/** What must be added to every log odds for the mean risk to be right. It should be 0. */
export function calibrationIntercept(labels: Uint8Array, risks: Float64Array): Measurement {
  const logits = risks.map(boundedLogOdds);
  const residuals = new Float64Array(labels.length);
  let value = 0;
  for (let steps = 0; steps < 50; steps++) {
    let curvature = 0;
    for (let row = 0; row < labels.length; row++) {
      const risk = logistic(logits[row] + value);
      residuals[row] = labels[row] - risk;
      curvature += risk * (1 - risk);
    }
    const step = sumOf(residuals) / curvature;
    value += Math.max(-1, Math.min(1, step));
    if (Math.abs(step) < 1e-5)
      return { value, count: labels.length, influences: residuals.map((residual) => residual / curvature) };
  }
  return { value: Number.NaN, count: 0, influences: residuals };
}

/** Log odds that vary less than this say nothing of a slope. */
const LEAST_SPREAD = 0.02;

/** The coefficient of the log odds in a logistic regression of the outcome. Below 1, risks are too extreme. */
export function calibrationSlope(labels: Uint8Array, risks: Float64Array): Measurement {
  const columns = [new Float32Array(risks.map(boundedLogOdds))];
  const weights = new Float64Array(labels.length).fill(1);
  if (sumOf(labels) % labels.length === 0 || momentsOf(columns[0], weights).variance < LEAST_SPREAD ** 2) {
    return { value: Number.NaN, count: 0, influences: weights };
  }
  const model = fitLogistic({ columns, labels, weights }, { l1: 0, l2: 1e-6 });
  return {
    value: model.coefficients[0],
    count: labels.length,
    influences: inferenceFor(model, columns, labels).influences([0, 1]),
  };
}
