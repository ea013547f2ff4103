// What is printed beside a Cox model's coefficients.

import { eventTimesOf } from "@islet/core/outcomes";
import { chiSquaredTail, intervalVariance, normalInterval, patientWeights, unitsOf } from "@islet/evaluation";
import { areEqual, coxInference, coxProblem, EVENT, NO_ESTIMATE } from "@islet/numeric";
import { type Intervals, isAliased } from "../../results/equation-intervals.ts";
import type { Regression } from "../methods.ts";

/** The intercept only centres a Cox model, and has no interval. */
export function coxIntervals({ model, columns, data }: Regression): Intervals {
  const inference = coxInference(coxProblem(columns, eventTimesOf(data), EVENT), model, data.table.rows);
  const units = unitsOf(data);
  const isRobust =
    data.patients !== undefined || data.sampling !== undefined || !areEqual(patientWeights(data));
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

export function proportionalHazards({
  model,
  columns,
  data,
  strength,
}: Regression): { p: number; terms: number[] } | undefined {
  if (columns.length > MOST_TESTED_TERMS) return undefined;
  const { each, all } = coxInference(
    coxProblem(columns, eventTimesOf(data), EVENT),
    model,
    data.table.rows,
    Math.min(strength, 1),
  ).drift();
  return {
    p: chiSquaredTail(all, columns.length),
    terms: each.map((statistic) => chiSquaredTail(statistic, 1)),
  };
}
