// Riley and others (2021), "Minimum sample size for external validation of a clinical prediction model with a binary outcome".
// Their programs simulate patients. This integrates over them, and so has no Monte Carlo error.
import { logistic, logOdds, math, Z_95 } from "@islet/numeric";
import jStat from "jstat";
import { coxSnell } from "./sample-size.ts";

const [STEP, REACH] = [0.02, 8];

/** The mean of `of` over patients, whose calibrated log odds are normal with one variance among those with the outcome and those without. */
function meanOver(prevalence: number, auc: number, of: (logit: number, label: number) => number): number {
  const apart = Math.SQRT2 * jStat.normal.inv(auc, 0, 1);
  let total = 0;
  for (let z = -REACH; z <= REACH; z += STEP)
    for (const [label, share] of [1 - prevalence, prevalence].entries())
      total +=
        share * math.exp(-(z * z) / 2) * of(logOdds(prevalence) + apart * (z + (label - 0.5) * apart), label);
  return (total * STEP) / Math.sqrt(2 * Math.PI);
}

/** Riley, Van Calster and Collins (2021). */
export function rSquaredOfAuc(auc: number, prevalence: number): number {
  return coxSnell(
    prevalence,
    meanOver(prevalence, auc, (logit, label) => math.log(1 + math.exp(label ? -logit : logit))),
  );
}

/** The whole widths of 95% intervals. */
export interface Widths {
  readonly observedExpected: number;
  readonly calibrationSlope: number;
  readonly auc: number;
}

/** The risk, and the mean weight that censoring gives a patient without the outcome and one with it. */
export interface Validating {
  readonly risk: number;
  readonly weights: readonly [without: number, withOutcome: number];
  /** Of the observed risk, for one patient. */
  readonly variance: number;
}

export function validatingBinary(risk: number): Validating {
  return { risk, weights: [1, 1], variance: risk * (1 - risk) };
}

/** The event and censoring come at constant rates, which together end follow-up after `meanTime` on average. The variance is Greenwood's. */
export function validatingEvent(rate: number, meanTime: number, horizon: number): Validating {
  const leaving = 1 / meanTime - rate;
  const risk = 1 - math.exp(-rate * horizon);
  const integral = (slope: number): number =>
    Math.abs(slope * horizon) < 1e-6 ? horizon : (math.exp(slope * horizon) - 1) / slope;
  return {
    risk,
    weights: [math.exp(leaving * horizon), (rate * integral(leaving - rate)) / risk],
    variance: (1 - risk) ** 2 * rate * integral(rate + leaving),
  };
}

/** The patients for each width. */
export function validationSize({ risk, weights, variance }: Validating, auc: number, widths: Widths): Widths {
  const errorFor = (width: number): number => width / (2 * Z_95);
  // The interval of O/E is symmetric in its logarithm.
  const half = widths.observedExpected / 2;
  const ofRatio = math.log(half + Math.sqrt(half * half + 1)) / Z_95;

  const [total, first, second] = [0, 1, 2].map((power) =>
    meanOver(risk, auc, (logit) => logistic(logit) * logistic(-logit) * math.pow(logit, power)),
  );
  const [centre, information] = [first / total, second - (first * first) / total];
  const ofSlope = meanOver(
    risk,
    auc,
    (logit, label) => weights[label] * (((label - logistic(logit)) * (logit - centre)) / information) ** 2,
  );

  // Newcombe's variance of the AUC is (a + b n) / n².
  const spread = (1 - auc) / (2 - auc) + auc / (1 + auc);
  const scale = ((auc * (1 - auc)) / (risk * (1 - risk))) * (weights[0] * risk + weights[1] * (1 - risk));
  const [a, b, wanted] = [scale * (1 - spread), (scale * spread) / 2, errorFor(widths.auc) ** 2];
  return {
    observedExpected: Math.ceil(variance / (risk * ofRatio) ** 2),
    calibrationSlope: Math.ceil(ofSlope / errorFor(widths.calibrationSlope) ** 2),
    auc: Math.ceil((b + Math.sqrt(b * b + 4 * a * wanted)) / (2 * wanted)),
  };
}
