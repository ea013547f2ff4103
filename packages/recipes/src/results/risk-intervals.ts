// Each patient's interval, from bootstrap refits. The refits themselves would make the file hundreds of times as large and slow, and
// would ask for columns that the model dropped. So each one's departure in log odds is regressed on the model's own columns and
// log odds. A patient's variance is that of those regressions, and the mean of what they leave over.

import { type FitContext, numbersOf } from "@islet/core";
import { logOddsGraph, runSteps, transformGraph } from "@islet/core/fitting";
import type { ExportOptions } from "@islet/core/model-file";
import {
  ANY,
  add,
  concat,
  constant,
  filled,
  matmul,
  maximum,
  minimum,
  mul,
  sigmoid,
  sqrt,
  sub,
  sum,
} from "@islet/core/tensor";
import { dropConstant, impute, oneHot, splines, standardize } from "@islet/data-prep/steps";
import { dot, logOddsOfEach, logOddsWithin, math, ridgeSolver, withMatrix, Z_95 } from "@islet/numeric";
import type { Refits } from "./instability.ts";

/** A refit of a forest can give a risk of 0. */
const FLOOR = 1e-4;
const MOST_SPLINED = 100;

interface Spread {
  /** [terms, refits]. */
  readonly coefficients: readonly number[];
  readonly refits: number;
  readonly rest: number;
}

function spreadOf(columns: readonly Float32Array[], refits: readonly Float64Array[]): Spread {
  const rows = refits[0].length;
  const logits = refits.map((risks) => logOddsOfEach(risks, FLOOR));
  const means = new Float64Array(rows);
  for (const own of logits) for (let row = 0; row < rows; row++) means[row] += own[row] / refits.length;
  const scale = math.pow(refits.length - 1, -0.5);
  let rest = 0;
  const solved = withMatrix(rows, columns.length, columns.length, (matrix) => {
    for (const [at, values] of columns.entries()) matrix.column(at).set(values);
    const solve = ridgeSolver(matrix.gram(new Float64Array(rows).fill(1), columns.length), () => 1e-2);
    return logits.map((departures) => {
      for (let row = 0; row < rows; row++) departures[row] = scale * (departures[row] - means[row]);
      const coefficients = solve(matrix.dot(departures));
      const left = matrix.combine(coefficients);
      for (let row = 0; row < rows; row++) left[row] -= departures[row];
      rest += dot(left, left) / rows;
      return coefficients;
    });
  });
  return {
    coefficients: columns.flatMap((_, term) => solved.map((refit) => refit[term])),
    refits: refits.length,
    rest,
  };
}

/** `used` are the positions of the columns that the model reads. */
export async function intervalsFrom(
  { data, model, others }: Refits,
  used: readonly number[],
  context: FitContext,
): Promise<ExportOptions["intervals"]> {
  const { rows, columns } = data.table;
  const steps = [
    oneHot(),
    impute(),
    dropConstant(),
    standardize(),
    ...(used.length > MOST_SPLINED ? [] : [splines({ knots: 4 })]),
  ];
  const { transforms, data: prepared } = await runSteps(
    steps,
    { ...data, table: { rows, columns: used.map((at) => columns[at]) } },
    context,
  );
  const spreads = model.map((risks, output) =>
    spreadOf(
      [
        new Float32Array(rows).fill(1),
        Float32Array.from(risks, (risk) => logOddsWithin(risk, FLOOR)),
        ...numbersOf(prepared.table),
      ],
      others[output],
    ),
  );
  return (inputs, risks) => {
    const terms = transforms.reduce(
      (before, step) => transformGraph(step, before),
      used.map((at) => inputs[at]),
    );
    const ends = risks.map((risk, output) => {
      const { coefficients, refits, rest } = spreads[output];
      const logit = logOddsGraph(risk, FLOOR);
      const departures = matmul(
        concat([filled([ANY, 1], 1, risk), logit, ...terms], 1),
        constant(coefficients, [terms.length + 2, refits]),
      );
      const half = mul(sqrt(add(sum(mul(departures, departures), 1), rest)), Z_95);
      return [minimum(risk, sigmoid(sub(logit, half))), maximum(risk, sigmoid(add(logit, half)))];
    });
    return [0, 1].map((end) => ends.map((both) => both[end]));
  };
}
