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
  columns.forEach((values, column) => {
    const coefficient = model.coefficients[column];
    if (coefficient !== 0) for (let row = 0; row < rows; row++) scores[row] += coefficient * values[row];
  });
  return scores;
}
