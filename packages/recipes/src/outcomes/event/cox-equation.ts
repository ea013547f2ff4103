// What is printed beside a Cox model's coefficients.

import { eventTimesOf } from "@islet/core/outcomes";
import { chiSquaredTail, intervalVariance, normalInterval, patientWeights, unitsOf } from "@islet/evaluation";
import {
  areEqual,
  COMPETING,
  type CoxProblem,
  coxInference,
  coxProblem,
  EVENT,
  fineGrayProblem,
  NO_ESTIMATE,
} from "@islet/numeric";
import { type Intervals, isAliased } from "../../results/equation-intervals.ts";
import type { Regression } from "../methods.ts";

function problemOf({ columns, data, subdistribution, isCompeting }: Regression): CoxProblem {
  const followUp = eventTimesOf(data);
  return subdistribution
    ? fineGrayProblem(columns, followUp)
    : coxProblem(columns, followUp, isCompeting ? COMPETING : EVENT);
}

/** The intercept only centres a Cox model, and has no interval. */
export function coxIntervals(regression: Regression): Intervals {
  const { model, columns, data, subdistribution } = regression;
  const inference = coxInference(problemOf(regression), model, data.table.rows);
  // Fine and Gray's variance is always the sandwich, with no factor for small samples.
  const units = { ...unitsOf(data), ...(subdistribution && { scale: 1 }) };
  const isRobust =
    subdistribution ||
    data.patients !== undefined ||
    data.sampling !== undefined ||
    !areEqual(patientWeights(data));
  return {
    method: "wald",
    around(value, contrast) {
      const variance = inference.variance(contrast);
      if (contrast[0] !== 0 || isAliased(columns, contrast, variance)) return { ...NO_ESTIMATE, value };
      return normalInterval(
        value,
        isRobust ? intervalVariance(inference.influences(contrast), units) : variance,
      );
    },
  };
}

const MOST_TESTED_TERMS = 200;

export function proportionalHazards(regression: Regression): { p: number; terms: number[] } | undefined {
  const { model, columns, data, strength } = regression;
  if (columns.length > MOST_TESTED_TERMS) return undefined;
  const { each, all } = coxInference(
    problemOf(regression),
    model,
    data.table.rows,
    Math.min(strength, 1),
  ).drift();
  return {
    p: chiSquaredTail(all, columns.length),
    terms: each.map((statistic) => chiSquaredTail(statistic, 1)),
  };
}
