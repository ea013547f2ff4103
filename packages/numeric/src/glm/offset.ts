import type { Outcomes } from "../log-loss.ts";
import { logistic } from "../log-odds.ts";

/** The intercept of a logistic regression with these log odds as its offset. It is NaN if there is only one outcome. */
export function interceptBeside({ labels, weights }: Outcomes, offsets: Float64Array): number {
  for (let steps = 0, intercept = 0; steps < 50; steps++) {
    let [slope, curvature] = [0, 0];
    for (let row = 0; row < labels.length; row++) {
      const risk = logistic(offsets[row] + intercept);
      slope += weights[row] * (labels[row] - risk);
      curvature += weights[row] * risk * (1 - risk);
    }
    intercept += Math.max(-1, Math.min(1, slope / curvature));
    if (Math.abs(slope / curvature) < 1e-5) return intercept;
  }
  return Number.NaN;
}
