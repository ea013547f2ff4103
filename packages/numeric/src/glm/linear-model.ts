export interface LinearModel {
  readonly intercept: number;
  readonly coefficients: Float64Array;
}

export function linearScores(
  model: LinearModel,
  columns: readonly Float32Array[],
  rows: number,
): Float64Array {
  const scores = new Float64Array(rows).fill(model.intercept);
  const used = [...columns.keys()].filter((column) => model.coefficients[column] !== 0);
  const [values, factors] = [used.map((at) => columns[at]), used.map((at) => model.coefficients[at])];
  let at = 0;
  for (; at + 4 <= used.length; at += 4) addFour(scores, values.slice(at, at + 4), factors.slice(at, at + 4));
  for (; at < used.length; at++) addOne(scores, values[at], factors[at]);
  return scores;
}

function addOne(scores: Float64Array, values: Float32Array, factor: number): void {
  for (let row = 0; row < scores.length; row++) scores[row] += factor * values[row];
}

/** The same sum as one at a time, in a quarter of the passes. */
function addFour(scores: Float64Array, [w, x, y, z]: Float32Array[], [a, b, c, d]: number[]): void {
  for (let row = 0; row < scores.length; row++)
    scores[row] = scores[row] + a * w[row] + b * x[row] + c * y[row] + d * z[row];
}
