// What a reader can use of a spline: the ratio between two values, and the ratio at each value against one.

import { type Dataset, numberColumn } from "@islet/core";
import { columnOf, type Term, valuesOf } from "@islet/core/fitting";
import { LEAST_PATIENTS, quantilesOfPatients } from "@islet/core/schema";
import { type Estimate, math, presentCount, range } from "@islet/numeric";

/** Two values of a measurement. */
export interface Between {
  readonly column: string;
  readonly from: number;
  readonly to: number;
}

export interface Contrast extends Between {
  /** True if the values are the quartiles, and were not named. */
  readonly quartiles: boolean;
  /** The odds or hazard ratio at `to`, against `from`. */
  readonly ratio: Estimate;
  readonly missingInformation?: number;
}

export interface Curve {
  readonly column: string;
  readonly reference: number;
  /** The odds or hazard ratio at each value, against the reference. */
  readonly points: readonly (Estimate & { readonly x: number })[];
}

const CURVE_POINTS = 31;

/** To a hundredth or so of the span, so that a value is easy to quote and is no one patient's. */
function rounded(value: number, span: number): number {
  const step = math.pow(10, Math.floor(math.log10(span)) - 2);
  return Number((Math.round(value / step) * step).toPrecision(12));
}

/** The weights of the intercept and of each term in the difference between two values. In an interaction, the other factor is 0. */
export function weightsBetween({ column, from, to }: Between, terms: readonly Term[]): number[] {
  const table = { rows: 2, columns: [numberColumn(column, [from, to])] };
  const weights = terms.map(({ expression, spread }) => {
    const factors = expression.type === "product" ? expression.factors.map(({ of }) => of) : [expression];
    if (factors.some((factor) => columnOf(factor) !== column)) return 0;
    const [first, second] = valuesOf(expression, table);
    return (second - first) / spread;
  });
  return [0, ...weights];
}

export interface Wanted {
  readonly contrasts: readonly Omit<Contrast, "ratio">[];
  /** Each curve's points, which share a `from`. */
  readonly curves: readonly (readonly Between[])[];
}

/** For each spline: the contrasts that were `named` or else its quartiles', and a curve against the first named value or the median. */
export function wantedFor(
  knots: readonly { readonly column: string; readonly values: readonly number[] }[],
  named: readonly Between[],
  data: Dataset,
): Wanted {
  const each = knots.map(({ column, values: own }) => {
    const found = data.table.columns.find(({ name }) => name === column);
    const [first, last] = [own[0], own[own.length - 1]];
    // A summary of a series is no column of the table, and goes by its knots.
    const [least, lower, median, upper, greatest] = (
      found?.type === "number"
        ? quantilesOfPatients(
            found.values,
            [tailOf(found.values), 0.25, 0.5, 0.75, 1 - tailOf(found.values)],
            data,
          )
        : [first, first, (first + last) / 2, first, last]
    ).map((value) => rounded(value, last - first));
    const given = named.find((between) => between.column === column);
    const quartiles = lower < upper;
    const [from, to] = quartiles
      ? [lower, upper]
      : [first, last].map((value) => rounded(value, last - first));
    const reference = given?.from ?? median;
    const even = Array.from(range(CURVE_POINTS), (at) =>
      Number((least + ((greatest - least) * at) / (CURVE_POINTS - 1)).toPrecision(7)),
    );
    const isWithin = reference > least && reference < greatest;
    const values = [...new Set(isWithin ? [...even, reference] : even)].sort((a, b) => a - b);
    return {
      contrasts: given ? [] : [{ column, from, to, quartiles }],
      curve: values.map((value) => ({ column, from: reference, to: value })),
    };
  });
  return {
    contrasts: [
      ...named.map((between) => ({ ...between, quartiles: false })),
      ...each.flatMap(({ contrasts }) => contrasts),
    ],
    curves: each.map(({ curve }) => curve),
  };
}

/** The share of patients beyond each end of a curve, who are never fewer than five. */
function tailOf(values: Float32Array): number {
  return Math.min(0.25, Math.max(0.025, LEAST_PATIENTS / presentCount(values)));
}
