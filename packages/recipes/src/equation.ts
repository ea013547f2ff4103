// A logistic model in the table's own units, so that it can be printed in a paper and worked by hand.
import {
  applyTransform,
  type Dataset,
  type FittedLearner,
  type FittedTransform,
  groupBy,
  momentsOf,
  type NumberColumn,
  numbersOf,
  type PipelineState,
  type Platt,
  renumberGroups,
  sumOf,
  type Table,
} from "@islet/core";
import { type Estimate, inferenceFor, jackknifeVariance, normalInterval } from "@islet/evaluation";
import type { LogisticState } from "@islet/learners";

export interface Term {
  /** A column; `a = b` for a category's indicator; `a is missing`; or `a'` and `a''` for a spline's terms. */
  readonly name: string;
  /** For one raw unit. Its interval is NaN for a penalised fit, which has none. */
  readonly coefficient: Estimate;
  readonly oddsRatio: Estimate;
}

export interface Equation {
  readonly intercept: Estimate;
  readonly terms: readonly Term[];
  /** Categories that have no term, since the others are measured against them. */
  readonly references: readonly string[];
  /** What stands for a gap; null where MICE works it out from the other columns. */
  readonly fills: readonly { readonly column: string; readonly value: number | null }[];
  readonly knots: readonly { readonly column: string; readonly values: readonly number[] }[];
  readonly bounds: readonly { readonly column: string; readonly values: readonly number[] }[];
  /** The penalty's strength; 0 if there is none. */
  readonly strength: number;
}

/** raw = centre + spread x value. */
interface Units {
  readonly centre: number;
  readonly spread: number;
}
const RAW: Units = { centre: 0, spread: 1 };

interface Trace {
  table: Table;
  readonly units: Map<string, Units>;
  readonly fills: Equation["fills"][number][];
  readonly knots: Equation["knots"][number][];
  readonly bounds: Equation["knots"][number][];
  curve: Platt;
  /** False once the outcome has shaped the model in some way that intervals would ignore. */
  plain: boolean;
}

/** Follows one step. Returns false if no equation can hold it. */
function followStep(trace: Trace, step: FittedTransform): boolean {
  const { kind, state } = step;
  const before = trace.table.columns;
  trace.table = applyTransform(step, trace.table);
  const unitsOf = (name: string): Units => trace.units.get(name) ?? RAW;
  const raw = (name: string, value: number): number => unitsOf(name).centre + unitsOf(name).spread * value;
  const each = <State>(visit: (name: string, own: State) => unknown): true => {
    for (const [at, own] of (state as (State | undefined)[]).entries()) {
      if (own !== undefined && !(before[at] as NumberColumn).discrete) visit(before[at].name, own);
    }
    return true;
  };

  if (["standardize", "min-max", "robust-scale"].includes(kind)) {
    return each<Units>((name, { centre, spread }) =>
      trace.units.set(name, { centre: raw(name, centre), spread: unitsOf(name).spread * spread }),
    );
  }
  if (kind === "impute")
    return each<{ fill: number }>((column, { fill }) =>
      trace.fills.push({ column, value: raw(column, fill) }),
    );
  if (kind === "clip")
    return each<number[]>((column, ends) =>
      trace.bounds.push({ column, values: ends.map((end) => raw(column, end)) }),
    );
  if (kind === "splines") {
    return each<{ knots: number[] }>((column, { knots }) => {
      trace.knots.push({ column, values: knots.map((knot) => raw(column, knot)) });
      for (let term = 1; term < knots.length - 1; term++)
        trace.units.set(column + "'".repeat(term), { ...unitsOf(column), centre: 0 });
    });
  }
  if (kind === "mice")
    trace.fills.push(
      ...(before as NumberColumn[])
        .filter(({ discrete }) => !discrete)
        .map(({ name }) => ({ column: name, value: null })),
    );
  trace.plain &&= !("verdicts" in (state as object));
  return kind === "mice" || kind === "one-hot" || "kept" in (state as object);
}

function follow(trace: Trace, { kind, state }: FittedLearner): LogisticState | undefined {
  if (kind === "logistic") return state as LogisticState;
  if (kind === "pipeline") {
    const { transforms, learner } = state as PipelineState;
    return transforms.every((step) => followStep(trace, step)) ? follow(trace, learner) : undefined;
  }
  const { learner, curve = trace.curve } = state as { learner: FittedLearner; curve?: Platt };
  if (!["tuned", "calibrated"].includes(kind) || !("slope" in curve)) return undefined;
  Object.assign(trace, { curve, plain: false });
  return follow(trace, learner);
}

/** Makes each category's commonest indicator its reference. They add up to 1, so no risk changes. */
function withReferences(
  model: LogisticState,
  columns: readonly NumberColumn[],
  weights: Float64Array,
): { intercept: number; coefficients: Float64Array; references: number[] } {
  const coefficients = model.coefficients.slice();
  let { intercept } = model;
  const references: number[] = [];
  const indicators = [...columns.keys()].filter(
    (at) => columns[at].discrete && columns[at].name.startsWith(`${columns[at].source} = `),
  );
  for (const own of groupBy(indicators, (at) => columns[at].source).values()) {
    const shares = own.map((at) => momentsOf(columns[at].values, weights).mean);
    if (own.length < 2 || Math.abs(sumOf(shares) - 1) > 1e-4) continue;
    const reference = own[shares.indexOf(Math.max(...shares))];
    intercept += model.coefficients[reference];
    for (const at of own) coefficients[at] -= model.coefficients[reference];
    references.push(reference);
  }
  return { intercept, coefficients, references };
}

/** The equation of a fit on `data`, if it is a logistic model whose steps can be written down. `resampled` rules out intervals. */
export function equationOf(fitted: FittedLearner, data: Dataset, resampled: boolean): Equation | undefined {
  const trace: Trace = {
    table: data.table,
    units: new Map(),
    fills: [],
    knots: [],
    bounds: [],
    curve: { intercept: 0, slope: 1 },
    plain: !resampled,
  };
  const model = follow(trace, fitted);
  if (!model) return undefined;
  const all = trace.table.columns as NumberColumn[];
  const { intercept, coefficients, references } = withReferences(model, all, data.weights);
  const columns = all.filter((_, at) => !references.includes(at));
  const reduced = { intercept, coefficients: coefficients.filter((_, at) => !references.includes(at)) };

  const inference =
    trace.plain && model.strength === 0
      ? inferenceFor(reduced, numbersOf({ ...trace.table, columns }), data.labels)
      : undefined;
  const groups = renumberGroups(data.groups);
  /** `plain` is the contrast of the fit's terms, before any calibration. */
  function estimate(plain: number, contrastOf: () => readonly number[], offset = 0): Estimate {
    const value = offset + trace.curve.slope * plain;
    if (!inference) return { value, low: Number.NaN, high: Number.NaN };
    const contrast = contrastOf();
    // Rows of one patient are not independent, and then the variance is the sandwich.
    return normalInterval(
      value,
      groups.count < data.table.rows
        ? jackknifeVariance(inference.influences(contrast), groups)
        : inference.variance(contrast),
    );
  }

  const units = columns.map(({ name }) => trace.units.get(name) ?? RAW);
  const terms = columns.map(({ name }, own) => {
    const coefficient = estimate(reduced.coefficients[own] / units[own].spread, () => [
      0,
      ...units.map(({ spread }, at) => (at === own ? 1 / spread : 0)),
    ]);
    return {
      name,
      coefficient,
      oddsRatio: {
        value: Math.exp(coefficient.value),
        low: Math.exp(coefficient.low),
        high: Math.exp(coefficient.high),
      },
    };
  });
  const sources = new Set(columns.map(({ source }) => source));
  const isUsed = ({ column }: { column: string }): boolean => sources.has(column);
  const shifts = units.map(({ centre, spread }) => -centre / spread);
  const atZero = intercept + sumOf(shifts.map((shift, at) => shift * reduced.coefficients[at]));
  return {
    intercept: estimate(atZero, () => [1, ...shifts], trace.curve.intercept),
    terms,
    references: references.map((at) => all[at].name),
    fills: trace.fills.filter(isUsed),
    knots: trace.knots.filter(isUsed),
    bounds: trace.bounds.filter(isUsed),
    strength: model.strength,
  };
}
