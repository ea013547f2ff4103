// A saved model of levels, repaired for new patients. Each level's log risk is multiplied by one slope and gets an intercept of
// its own, and the risks are then scaled to add up to 1. The table ends with the old model's risk at each position.

import { countedSum, type Dataset, defineLearner, numbersOf, rowPerPatient, type Table } from "@islet/core";
import { type Levels, levelsOf, spansOf, withCuts, withCutsGraph } from "@islet/core/outcomes";
import { add, cast, concat, div, exp, log, maximum, mul } from "@islet/core/tensor";
import { intervalVariance, unitsOf } from "@islet/evaluation";
import { dot, joinArrays, math, ridgeSolver, sumOf, take, Z_95 } from "@islet/numeric";
import { z } from "zod";
import { LEAST_EVENTS } from "../../catalogue/updated.ts";

interface UpdatedState {
  readonly levels: Levels;
  readonly method: "intercept" | "slope";
  readonly intercepts: readonly number[];
  readonly slope: number;
}

const FLOOR = 1e-6;
/** A normal prior of 2 on each intercept and on the slope's change, so a level that these patients lack keeps some risk. */
const RIDGE = 0.25;
const [MOST_STEPS, SETTLED] = [50, 1e-8];

function oldColumns<Column>(columns: readonly Column[], levels: Levels): Column[] {
  return columns.slice(-spansOf(levels).length).slice(0, levels.names.length);
}

function logRisksOf(table: Table, levels: Levels): Float64Array[] {
  const old = numbersOf({ ...table, columns: oldColumns(table.columns, levels) });
  return old.map((risks) => Float64Array.from(risks, (risk) => math.log(Math.max(FLOOR, risk))));
}

function risksAfter(
  logs: readonly Float64Array[],
  intercepts: ArrayLike<number>,
  slope: number,
): Float64Array[] {
  const odds = logs.map((own, level) => own.map((value) => math.exp(slope * value + intercepts[level])));
  const totals = odds.reduce((sums, own) => sums.map((sum, row) => sum + own[row]));
  return odds.map((own) => own.map((value, row) => value / totals[row]));
}

/** By Newton's method. The parameters are the intercepts and then, if it is free, the slope less 1. */
function recalibrate(
  data: Dataset,
  logs: readonly Float64Array[],
  hasSlope: boolean,
): { intercepts: number[]; slope: number; margin: number } {
  const [{ level }, { weights }] = [levelsOf(data), data];
  const [count, size] = [logs.length, logs.length + Number(hasSlope)];
  const parameters = new Float64Array(size);
  for (let step = 1; ; step++) {
    const slope = 1 + (parameters[count] ?? 0);
    const risks = risksAfter(logs, parameters, slope);
    const means = weights.map((_, row) => risks.reduce((sum, own, at) => sum + own[row] * logs[at][row], 0));
    // Each row's part in the gradient of each parameter.
    const scores = risks.map((own, at) =>
      own.map((risk, row) => weights[row] * (Number(level[row] === at) - risk)),
    );
    if (hasSlope) scores.push(means.map((mean, row) => weights[row] * (logs[level[row]][row] - mean)));
    const values = new Float64Array(size * size);
    for (const [at, own] of risks.entries()) {
      const weighted = own.map((risk, row) => weights[row] * risk);
      for (const [other, theirs] of risks.entries()) values[at * size + other] = -dot(weighted, theirs);
      values[at * size + at] += dot(weights, own);
      if (!hasSlope) continue;
      const centred = logs[at].map((value, row) => value - means[row]);
      values[at * size + count] = values[count * size + at] = dot(weighted, centred);
      values[size * size - 1] += dot(
        weighted,
        centred.map((value) => value * value),
      );
    }
    const solve = ridgeSolver({ values, size, width: size }, () => RIDGE);
    const move = solve(scores.map((own, at) => sumOf(own) - RIDGE * parameters[at]));
    const longest = Math.max(...move.map(Math.abs));
    if (longest < SETTLED || step === MOST_STEPS) {
      const along = solve(parameters.map((_, at) => Number(at === count)));
      const influences = weights.map((_, row) =>
        scores.reduce((sum, own, at) => sum + along[at] * own[row], 0),
      );
      const margin = Z_95 * Math.sqrt(intervalVariance(influences, unitsOf(data)));
      return { intercepts: Array.from(parameters.subarray(0, count)), slope, margin };
    }
    for (let at = 0; at < size; at++) parameters[at] += move[at] / Math.max(1, 2 * longest);
  }
}

/** The patients outside the commonest level. */
function informative(data: Dataset): number {
  const rows = rowPerPatient(data);
  const people = { labels: take(levelsOf(data).level, rows), counts: data.counts && take(data.counts, rows) };
  const sizes = levelsOf(data).names.map((_, at) =>
    countedSum(
      people,
      people.labels.map((own) => Number(own === at)),
    ),
  );
  return countedSum(people) - Math.max(...sizes);
}

export const updatedLevels = defineLearner({
  kind: "updated-levels",
  module: import.meta.url,
  summary: "A saved model of levels, repaired for these patients",
  options: z.object({
    method: z
      .enum(["auto", "intercept", "slope"])
      .default("auto")
      .describe("What may change; auto takes the least that the data call for"),
  }),
  takes: "anything",
  outcomes: ["levels"],
  splitsRows: true,

  fit({ method }, data): UpdatedState {
    const { names, ordered, cut } = levelsOf(data);
    const levels = { names, ordered, cut };
    const logs = logRisksOf(data.table, levels);
    if (method !== "intercept" && informative(data) >= LEAST_EVENTS) {
      const { intercepts, slope, margin } = recalibrate(data, logs, true);
      // A slope that could be 1 and could be 0 says nothing, and might throw the old model away.
      if (slope > 0 && (Math.abs(slope - 1) > margin || (method === "slope" && slope > margin)))
        return { levels, method: "slope", intercepts, slope };
    }
    return { levels, method: "intercept", intercepts: recalibrate(data, logs, false).intercepts, slope: 1 };
  },

  describe: ({ method, slope, intercepts }) => ({ update: { method, slope, intercepts, isOfLevels: true } }),

  predict: ({ levels, intercepts, slope }, table) =>
    withCuts(levels, joinArrays(risksAfter(logRisksOf(table, levels), intercepts, slope))),

  toGraph({ levels, intercepts, slope }, { columns }) {
    const odds = oldColumns(columns, levels).map((risk, level) =>
      exp(add(mul(log(maximum(cast(risk, "float64"), FLOOR)), slope), intercepts[level])),
    );
    return withCutsGraph(levels, div(concat(odds, 1), odds.reduce(add)));
  },
});
