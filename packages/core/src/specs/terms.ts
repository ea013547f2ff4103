// A fit as an equation in the user's own columns. Each kind contributes its part, so nothing else reads its state.
import { meanOf } from "@islet/numeric";
import type { Table } from "../table.ts";

/** A quantity that can be worked out by hand from a patient's values, in their own units. */
export type Expression =
  | { readonly type: "column"; readonly column: string }
  /** `value` stands for a missing one. It is null where that is estimated from the other columns. */
  | { readonly type: "filled"; readonly of: Expression; readonly value: number | null }
  | { readonly type: "clipped"; readonly of: Expression; readonly bounds: readonly number[] }
  | {
      readonly type: "spline";
      readonly of: Expression;
      readonly knots: readonly number[];
      readonly knot: number;
    }
  | { readonly type: "missing"; readonly of: Expression }
  /** Each factor is less its centre. `of` is the first's. */
  | { readonly type: "product"; readonly of: Expression; readonly factors: readonly Factor[] }
  /** `values` has one for each of the `levels`, then one for any other level, and one for a missing value. */
  | {
      readonly type: "indicator";
      readonly column: string;
      readonly levels: readonly string[];
      readonly values: ArrayLike<number>;
    };

interface Factor {
  readonly name: string;
  readonly of: Expression;
  readonly centre: number;
}

/** What a column inside a fit holds: (expression - centre) / spread. */
export interface Term {
  readonly name: string;
  readonly expression: Expression;
  readonly centre: number;
  readonly spread: number;
}

export interface LinearPart {
  readonly intercept: number;
  /** One for each term. */
  readonly coefficients: Float64Array;
  /** The penalty's strength; 0 if there is none. */
  readonly strength: number;
  /** True if the outcomes were separated, and the likelihood has Firth's penalty. */
  readonly firth?: boolean;
  /** In a fit with no penalty: true for each term whose estimate would be infinite, and has a slight ridge of its own. */
  readonly heldBack?: readonly boolean[];
  /** For a Cox model, whose sum is a log hazard ratio: the risk by each horizon for a sum of 0. */
  readonly baseline?: readonly number[];
  /** True for Fine and Gray's model, whose hazard is that of the subdistribution. */
  readonly subdistribution?: boolean;
  /** True for the model of the competing event. */
  readonly isCompeting?: boolean;
  /** Beside a cause-specific model: that of the competing event, and for a sum of 0 each cause's hazard in some periods. */
  readonly competing?: {
    readonly linear: LinearPart;
    readonly periods: readonly { readonly end: number; readonly event: number; readonly competing: number }[];
  };
}

/** The mean of several fits to the same terms. What was so of any of them is so of it. */
export function meanLinearPart(parts: readonly LinearPart[]): LinearPart {
  const mean = (of: (part: LinearPart) => number): number => meanOf(parts.map(of));
  const [{ coefficients }] = parts;
  return {
    intercept: mean(({ intercept }) => intercept),
    coefficients: coefficients.map((_, at) => mean((part) => part.coefficients[at])),
    strength: mean(({ strength }) => strength),
    ...(parts.some(({ firth }) => firth) && { firth: true }),
    ...(parts.some(({ heldBack }) => heldBack) && {
      heldBack: Array.from(coefficients, (_, at) => parts.some(({ heldBack }) => heldBack?.[at])),
    }),
  };
}

/** The log odds are `shift + slope * (intercept + coefficients . terms)`. */
export interface Form {
  readonly terms: readonly Term[];
  /** Absent if the learner that gets the terms is not linear. */
  readonly linear?: LinearPart;
  /** In its place, if several sums of the terms were fitted together. If `parallel`, only their intercepts differ. */
  readonly joint?: { readonly sums: readonly LinearPart[]; readonly parallel: boolean };
  readonly shift: number;
  readonly slope: number;
  /** True once the outcome has shaped the fit in some way that intervals would ignore. */
  readonly adapted: boolean;
}

export function rawTerm(name: string, expression: Expression): Term {
  return { name, expression, centre: 0, spread: 1 };
}

/** The form of a table before any step. */
export function rawForm({ columns }: Table): Form {
  const terms = columns.map(({ name }) => rawTerm(name, { type: "column", column: name }));
  return { terms, shift: 0, slope: 1, adapted: false };
}

/** A value of a term's column, in the user's units. */
export function inRawUnits({ centre, spread }: Term, value: number): number {
  return centre + spread * value;
}

/** An expression and all those inside it, outermost first. */
export function layersOf(expression: Expression): Expression[] {
  return "of" in expression ? [expression, ...layersOf(expression.of)] : [expression];
}

export function columnOf(expression: Expression): string {
  return "of" in expression ? columnOf(expression.of) : expression.column;
}

/** Harrell's restricted cubic term that starts at one of the knots. */
function splineTerm(x: number, knots: readonly number[], knot: number): number {
  const [penultimate, last] = knots.slice(-2);
  const cube = (from: number): number => {
    const above = Math.max(0, x - from);
    return above * above * above;
  };
  const tail =
    (cube(penultimate) * (last - knots[knot]) - cube(last) * (penultimate - knots[knot])) /
    (last - penultimate);
  return (cube(knots[knot]) - tail) / (last - knots[0]) ** 2;
}

/** Each row's value; NaN where it cannot be worked out by hand. */
export function valuesOf(expression: Expression, table: Table): Float64Array {
  if (!("of" in expression)) {
    const column = table.columns.find(({ name }) => name === expression.column);
    if (column?.type === "number") return new Float64Array(column.values);
    if (!column || expression.type !== "indicator") return new Float64Array(table.rows).fill(Number.NaN);
    const { levels, values } = expression;
    const slots = column.levels.map((level) =>
      levels.includes(level) ? levels.indexOf(level) : levels.length,
    );
    return new Float64Array(column.codes).map((code) => values[slots[code] ?? levels.length + 1]);
  }
  const values = valuesOf(expression.of, table);
  switch (expression.type) {
    case "filled":
      return values.map((value) => (Number.isNaN(value) ? (expression.value ?? value) : value));
    case "clipped":
      return values.map((value) => Math.min(expression.bounds[1], Math.max(expression.bounds[0], value)));
    case "spline":
      return values.map((value) => splineTerm(value, expression.knots, expression.knot));
    case "product":
      return expression.factors
        .map(({ of, centre }) => valuesOf(of, table).map((value) => value - centre))
        .reduce((product, next) => product.map((value, row) => value * next[row]));
    case "missing":
      return values.map((value) => Number(Number.isNaN(value)));
  }
}
