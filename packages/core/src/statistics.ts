import quickselect from "quickselect";

export interface Moments {
  readonly mean: number;
  readonly variance: number;
}

function momentsFromSums(origin: number, total: number, first: number, second: number): Moments {
  return { mean: origin + first / total, variance: Math.max(0, second / total - (first / total) ** 2) };
}

/** The weighted mean and population variance of the values that are present; NaN if none is. */
export function momentsOf(values: Float32Array, weights: Float64Array): Moments {
  // Measured from one of the values, so that one pass loses no precision and a constant has no variance.
  const origin = values.find((value) => !Number.isNaN(value)) ?? 0;
  let total = 0;
  let first = 0;
  let second = 0;
  for (let row = 0; row < values.length; row++) {
    const offset = values[row] - origin;
    if (Number.isNaN(offset)) continue;
    total += weights[row];
    first += weights[row] * offset;
    second += weights[row] * offset * offset;
  }
  return momentsFromSums(origin, total, first, second);
}

export interface ClassMoments extends Moments {
  /** The weight of the rows that have a value. */
  readonly weight: number;
}

/** As `momentsOf`, for the negative rows and for the positive ones, in one pass. */
export function classMomentsOf(
  values: Float32Array,
  labels: Uint8Array,
  weights: Float64Array,
): ClassMoments[] {
  const origins = [0, 1].map(
    (label) => values.find((value, row) => labels[row] === label && !Number.isNaN(value)) ?? 0,
  );
  const [negativeOrigin, positiveOrigin] = origins;
  let total0 = 0;
  let first0 = 0;
  let second0 = 0;
  let total1 = 0;
  let first1 = 0;
  let second1 = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    // Both classes' sums, one of them with no weight, since a branch on the label cannot be predicted.
    const positive = weights[row] * labels[row];
    const negative = weights[row] - positive;
    total0 += negative;
    first0 += negative * (value - negativeOrigin);
    second0 += negative * (value - negativeOrigin) * (value - negativeOrigin);
    total1 += positive;
    first1 += positive * (value - positiveOrigin);
    second1 += positive * (value - positiveOrigin) * (value - positiveOrigin);
  }
  return [
    { ...momentsFromSums(negativeOrigin, total0, first0, second0), weight: total0 },
    { ...momentsFromSums(positiveOrigin, total1, first1, second1), weight: total1 },
  ];
}

/** The least and greatest values that are present; [Infinity, -Infinity] if none is. */
export function extentOf(values: ArrayLike<number>): [number, number] {
  let least = Infinity;
  let greatest = -Infinity;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value < least) least = value;
    if (value > greatest) greatest = value;
  }
  return [least, greatest];
}

export function presentValues(values: Float32Array): Float32Array {
  const present = new Float32Array(values.length);
  let count = 0;
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row])) present[count++] = values[row];
  }
  return present.subarray(0, count);
}

/** Quantiles of the values that are present, interpolated as NumPy does by default; NaN if none is. */
export function quantilesOf(values: Float32Array, shares: readonly number[]): number[] {
  const present = presentValues(values);
  if (present.length === 0) return shares.map(() => Number.NaN);
  const sorted = shares.length > 3;
  if (sorted) present.sort();
  return shares.map((share) => {
    const position = share * (present.length - 1);
    const below = Math.floor(position);
    if (!sorted) quickselect(present as unknown as number[], below);
    if (position === below) return present[below];
    const next = sorted ? present[below + 1] : extentOf(present.subarray(below + 1))[0];
    return present[below] + (position - below) * (next - present[below]);
  });
}

export function logistic(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function logOdds(risk: number): number {
  return Math.log(risk / (1 - risk));
}

/** The normal quantile for a 95% interval. */
export const Z_95 = 1.959964;
