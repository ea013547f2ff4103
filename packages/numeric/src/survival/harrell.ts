// Harrell's C with no late entry and no interval, in one sweep. The bootstrap needs it twice for each refit.

import { ascendingOrder } from "../columns/sorting.ts";
import { withKernels } from "../kernels/loaded.ts";
import { COMPETING, EVENT, type EventTimes, timeOrder } from "./estimators.ts";

export function harrellFromStart({ times, causes, weights }: EventTimes, risks: Float64Array): number {
  const rows = risks.length;
  const width = 1 << (32 - Math.clz32(rows));
  const layout = {
    times: [Float32Array, rows, times],
    causes: [Uint8Array, rows, causes],
    weights: [Float64Array, rows, weights],
    risks: [Float64Array, rows, risks],
    byTime: [Int32Array, rows, timeOrder(times)],
    byRisk: [Int32Array, rows, ascendingOrder(risks)],
    leaves: [Int32Array, rows, "uncleared"],
    tree: [Float64Array, 2 * width],
  } as const;
  return withKernels(layout, (arrays, kernels) =>
    kernels.concordantShare({ ...arrays, rows, width, event: EVENT, competing: COMPETING }),
  );
}
