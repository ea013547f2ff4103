/** Each number is NaN, and so null in JSON, where the figure is undefined. */
export interface Estimate {
  readonly value: number;
  /** The 95% interval. */
  readonly low: number;
  readonly high: number;
}

/** The normal quantile for a 95% interval. */
export const Z_95 = 1.959964;

export const NO_ESTIMATE: Estimate = { value: Number.NaN, low: Number.NaN, high: Number.NaN };
