import type { Dataset } from "../dataset.ts";
import { withKernels } from "../kernels.ts";
import { padded } from "../workspace.ts";

/** The weighted sum of `logitLoss` over rows. */
export function summedLogitLoss(
  outcomes: Pick<Dataset, "labels" | "weights">,
  given: Float64Array | Float32Array,
): number {
  const rows = padded(given.length);
  const layout = {
    logits: [Float64Array, rows],
    labels: [Float32Array, rows],
    weights: [Float64Array, rows],
    unused: [Float64Array, rows, "uncleared"],
  } as const;
  return withKernels(layout, ({ logits, labels, weights, unused }, kernels) => {
    logits.set(given);
    labels.set(outcomes.labels);
    weights.set(outcomes.weights);
    return kernels.logisticTerms(
      logits.byteOffset,
      labels.byteOffset,
      weights.byteOffset,
      rows,
      unused.byteOffset,
      unused.byteOffset,
    );
  });
}
