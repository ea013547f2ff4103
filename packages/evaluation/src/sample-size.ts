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

/** What the criteria need to know of an outcome. */
export interface Anticipated {
  /** The share of patients who are seen to have it. */
  readonly share: number;
  /** The greatest Cox-Snell R² that it allows. */
  readonly most: number;
  /** The patients that give the mean risk to within 0.05. */
  readonly forMeanRisk: number;
}

export function anticipatedBinary(prevalence: number): Anticipated {
  const forMeanRisk = (Z_95 / 0.05) ** 2 * prevalence * (1 - prevalence);
  return { share: prevalence, most: coxSnell(prevalence, 0), forMeanRisk };
}

/** `share` have the event, in a mean follow-up of `meanTime`. */
export function anticipatedEvent(share: number, meanTime: number, horizon: number): Anticipated {
  const hazard = (share / meanTime) * horizon;
  return {
    share,
    most: 1 - math.exp(2 * share * (math.log(share) - 1)),
    forMeanRisk: ((Z_95 / 0.05) * hazard * math.exp(-hazard)) ** 2 / share,
  };
}

/** From Harrell's concordance through Royston's D, as in the paper. */
export function rSquaredOfConcordance(concordance: number, share: number): number {
  const d = 5.5 * (concordance - 0.5) + 10.26 * math.pow(concordance - 0.5, 3);
  // The log likelihood ratio for each event is log(1 + D² / (8 / pi)).
  return d > 0 ? 1 - math.pow(1 + (d * d * Math.PI) / 8, -share) : 0;
}

/** With no R², it assumes 15% of the most that is possible, as the authors advise. */
export function developmentSize(
  parameters: number,
  { most, forMeanRisk }: Anticipated,
  rSquared = 0.15 * most,
  leastShrinkage = 0.9,
): SampleSize {
  const rowsFor = (shrinkage: number): number =>
    Math.ceil(parameters / ((shrinkage - 1) * math.log(1 - rSquared / shrinkage)));
  const forOptimism = rowsFor(rSquared / (rSquared + 0.05 * most));
  const criteria = [rowsFor(leastShrinkage), forOptimism, Math.ceil(forMeanRisk)] as const;
  return { minimum: Math.max(...criteria.filter(Number.isFinite)), parameters, rSquared, criteria };
}

/** A measured R² that is not worth the name counts as none. */
function sizeAfterwards(parameters: number, outcome: Anticipated, measured: number): SampleSize {
  return developmentSize(parameters, outcome, measured > 0.01 * outcome.most ? measured : undefined);
}

export function rileySampleSize(parameters: number, prevalence: number, measured = 0): SampleSize {
  return sizeAfterwards(parameters, anticipatedBinary(prevalence), measured);
}

export function rileyForSurvival(
  parameters: number,
  share: number,
  meanTime: number,
  horizon: number,
  concordance = 0.5,
): SampleSize {
  return sizeAfterwards(
    parameters,
    anticipatedEvent(share, meanTime, horizon),
    rSquaredOfConcordance(concordance, share),
  );
}
