// Riley and others (2019), "Minimum sample size for developing a multivariable prediction model: part II".
import { math, Z_95 } from "@islet/numeric";

export interface SampleSize {
  readonly minimum: number;
  readonly parameters: number;
  /** The Cox-Snell R² that the minimum assumes. */
  readonly rSquared: number;
  /** Rows for a shrinkage of at least 0.9, for an optimism of at most 0.05, and for the mean risk to within 0.05. */
  readonly criteria: readonly [shrinkage: number, optimism: number, meanRisk: number];
}

function entropyOf(prevalence: number): number {
  return -(prevalence * math.log(prevalence) + (1 - prevalence) * math.log(1 - prevalence));
}

export function coxSnell(prevalence: number, logLoss: number): number {
  return 1 - math.exp(-2 * (entropyOf(prevalence) - logLoss));
}

/** With no R² worth the name, it assumes 15% of the most that is possible, as the authors advise. */
function sampleSizeFor(parameters: number, most: number, measured: number, forMeanRisk: number): SampleSize {
  const rSquared = measured > 0.01 * most ? measured : 0.15 * most;
  const rowsFor = (shrinkage: number): number =>
    Math.ceil(parameters / ((shrinkage - 1) * math.log(1 - rSquared / shrinkage)));
  const forOptimism = rowsFor(rSquared / (rSquared + 0.05 * most));
  const criteria = [rowsFor(0.9), forOptimism, Math.ceil(forMeanRisk)] as const;
  return { minimum: Math.max(...criteria.filter(Number.isFinite)), parameters, rSquared, criteria };
}

export function rileySampleSize(parameters: number, prevalence: number, measured = 0): SampleSize {
  const forMeanRisk = (Z_95 / 0.05) ** 2 * prevalence * (1 - prevalence);
  return sampleSizeFor(parameters, coxSnell(prevalence, 0), measured, forMeanRisk);
}

/** For follow-up. `share` have the event, in a mean follow-up of `meanTime`. The R² follows from Harrell's `concordance` through Royston's D, as in the paper. */
export function rileyForSurvival(
  parameters: number,
  share: number,
  meanTime: number,
  horizon: number,
  concordance = 0.5,
): SampleSize {
  const d = 5.5 * (concordance - 0.5) + 10.26 * math.pow(concordance - 0.5, 3);
  // The log likelihood ratio for each event is log(1 + D² / (8 / pi)).
  const measured = d > 0 ? 1 - math.pow(1 + (d * d * Math.PI) / 8, -share) : 0;
  const most = 1 - math.exp(2 * share * (math.log(share) - 1));
  const hazard = (share / meanTime) * horizon;
  return sampleSizeFor(parameters, most, measured, ((Z_95 / 0.05) * hazard * math.exp(-hazard)) ** 2 / share);
}
