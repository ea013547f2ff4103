// Rubin's rules, with the degrees of freedom of Barnard and Rubin (1999), as in the R package mice.

import { type Estimate, meanOf, sumOf } from "@islet/numeric";
import jStat from "jstat";

export interface Pooled extends Estimate {
  readonly standardError: number;
  readonly freedom: number;
  /** The fraction of missing information. */
  readonly missingInformation: number;
}

/** From each imputation's estimate and variance. `complete` is the degrees of freedom if nothing were missing. */
export function poolByRubin(
  values: readonly number[],
  variances: readonly number[],
  complete: number,
): Pooled {
  const count = values.length;
  const value = meanOf(values);
  const added = ((1 + 1 / count) * sumOf(values.map((each) => (each - value) ** 2))) / (count - 1);
  const total = meanOf(variances) + added;
  const share = added / total || 0;
  const observed = ((complete + 1) / (complete + 3)) * complete * (1 - share);
  const freedom = 1 / (share ** 2 / (count - 1) + 1 / observed);
  const standardError = Math.sqrt(total);
  const half = standardError * (freedom > 0 ? jStat.studentt.inv(0.975, Math.min(freedom, 1e5)) : Number.NaN);
  const missingInformation = Number.isNaN(half) ? half : share + ((1 - share) * 2) / (freedom + 3);
  return { value, low: value - half, high: value + half, standardError, freedom, missingInformation };
}
