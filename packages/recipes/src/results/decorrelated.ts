// An information matrix has single precision, which is too little for columns as alike as a spline's. So each such column
// is replaced by what the others leave of it. The model is the same, and its standard errors are then good to about 1e-4.

import { dot, gramOf, range, ridgeSolver } from "@islet/numeric";
import type { Regression } from "../outcomes/methods.ts";
import { methodsOf } from "../outcomes/registry.ts";
import type { Intervals } from "./equation-intervals.ts";

/** A variance inflation factor. */
const TOO_ALIKE = 1000;
/** With less than this share of it left, a column is a sum of others, and stays as it is. */
const ROUNDING = 1e-12;

/** `target` has had `factor` times `source` taken off. The intercept's position is 0. */
interface Subtraction {
  readonly target: number;
  readonly source: number;
  readonly factor: number;
}

export function intervalsOf(regression: Regression): Intervals {
  const { model, data } = regression;
  const columns = [new Float32Array(data.table.rows).fill(1), ...regression.columns];
  const gram = gramOf(columns, new Float64Array(data.table.rows).fill(1));
  const inverse = ridgeSolver(gram, () => 0).inverseDiagonal();
  const alike = range(columns.length).filter(
    (at) => at > 0 && inverse[at] * gram.values[at * gram.width + at] > TOO_ALIKE,
  );
  const coefficients = [model.intercept, ...model.coefficients];
  const done = [{ position: 0, values: new Float64Array(columns[0]), squares: data.table.rows }];
  const subtractions: Subtraction[] = [];
  for (const target of alike) {
    const values = new Float64Array(columns[target]);
    const before = dot(values, values);
    const own = done.map(({ position: source, values: other, squares }) => {
      const factor = dot(values, other) / squares;
      for (let row = 0; row < values.length; row++) values[row] -= factor * other[row];
      return { target, source, factor };
    });
    const squares = dot(values, values);
    if (!(squares > ROUNDING * before)) continue;
    for (const { source, factor } of own) coefficients[source] += factor * coefficients[target];
    // What is left gets the column's old size.
    const scale = Math.sqrt(before / squares);
    coefficients[target] /= scale;
    subtractions.push(...own, { target, source: target, factor: 1 - scale });
    const scaled = values.map((value) => value * scale);
    columns[target] = new Float32Array(scaled);
    done.push({ position: target, values: scaled, squares: before });
  }
  const { method, around } = methodsOf(data).intervals({
    ...regression,
    model: { intercept: coefficients[0], coefficients: Float64Array.from(coefficients.slice(1)) },
    columns: columns.slice(1),
  });
  return {
    method,
    around(value, contrast) {
      const moved = [...contrast];
      for (const { target, source, factor } of subtractions) moved[target] -= factor * moved[source];
      return around(value, moved);
    },
  };
}
