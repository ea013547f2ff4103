import { withKernels } from "../kernels/own.ts";
import { padded } from "../kernels/packing.ts";
import type { Outcomes } from "../log-loss.ts";

/** The weighted sum of `logitLoss` over rows. */
export function summedLogitLoss(outcomes: Outcomes, given: Float64Array | Float32Array): number {
  const rows = padded(given.length);
  const layout = {
    logits: [Float64Array, rows],
    labels: [Float32Array, rows],
    weights: [Float64Array, rows],
    residuals: [Float64Array, rows, "uncleared"],
    curvatures: [Float32Array, rows, "uncleared"],
  } as const;
  return withKernels(layout, ({ logits, labels, weights, residuals, curvatures }, kernels) => {
    logits.set(given);
    labels.set(outcomes.labels);
    weights.set(outcomes.weights);
    return kernels.logisticTerms({ logits, labels, weights, rows, residuals, curvatures });
  });
}
