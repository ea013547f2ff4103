import { withKernels } from "../kernels/loaded.ts";
import { padded } from "../kernels/packing.ts";
import type { Outcomes } from "../log-loss.ts";

/** The weighted sum of `logitLoss` over rows. */
export function summedLogitLoss(outcomes: Outcomes, given: Float64Array | Float32Array): number {
  const rows = padded(given.length);
  const layout = {
    logits: [Float64Array, rows, given],
    labels: [Float32Array, rows, outcomes.labels],
    weights: [Float64Array, rows, outcomes.weights],
    residuals: [Float64Array, rows, "uncleared"],
    curvatures: [Float32Array, rows, "uncleared"],
  } as const;
  return withKernels(layout, ({ logits, labels, weights, residuals, curvatures }, kernels) =>
    kernels.logisticTerms({ logits, labels, weights, rows, residuals, curvatures }),
  );
}
