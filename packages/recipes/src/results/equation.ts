// A logistic model in the table's own units, so that it can be printed in a paper and worked by hand.

import {
  applyTransform,
  type Dataset,
  type FittedLearner,
  type FittedTransform,
  numbersOf,
} from "@islet/core";
import {
  columnOf,
  type Expression,
  type Form,
  formOf,
  type Term as InnerTerm,
  type LinearPart,
  layersOf,
  partsOf,
  rawForm,
} from "@islet/core/fitting";
import type { Estimate } from "@islet/evaluation";
import { extentOf, groupBy, math, momentsOf, NO_ESTIMATE, sumOf, variesOver } from "@islet/numeric";
import { methodsOf } from "../outcomes/registry.ts";
import type { IntervalMethod } from "./equation-intervals.ts";

export interface Term {
  /** A column; `a = b` for a category's indicator; `a is missing`; or `a'` and `a''` for a spline's terms. */
  readonly name: string;
  /** The user's columns behind it. Those that are always missing together share a term, which is the share of them that are missing. */
  readonly columns: readonly string[];
  /** For an interaction: the terms that are multiplied, each less its centre. */
  readonly factors?: readonly { readonly name: string; readonly column: string; readonly centre: number }[];
  /** For one raw unit. Its interval is NaN where there is none. */
  readonly coefficient: Estimate;
  /** For one raw unit. It is NaN for terms that mean nothing apart, such as a spline's. */
  readonly oddsRatio: Estimate;
  /** In a Cox model, in place of the odds ratio, which is then NaN. */
  readonly hazardRatio?: Estimate;
  /** True if its ordinary estimate would be infinite. It is then shrunk, and has no interval. */
  readonly heldBack?: boolean;
  /** A round number of units, of about the column's spread, in which an odds ratio is easiest to read. */
  readonly per: number;
  /** The decimals to print, so that rounding moves no risk by 0.001. */
  readonly decimals: number;
}

interface Values<Value> {
  readonly column: string;
  readonly values: readonly Value[];
}

export interface Equation {
  readonly intercept: Estimate;
  readonly terms: readonly Term[];
  /** Categories that have no term, since the others are measured against them. */
  readonly references: readonly string[];
  /** What stands for a missing value; null where MICE works it out from the other columns. */
  readonly fills: readonly { readonly column: string; readonly value: number | null }[];
  readonly knots: readonly Values<number>[];
  readonly bounds: readonly Values<number>[];
  /** For a column with a term for `(other)`: the levels that are not other. */
  readonly levels: readonly Values<string>[];
  /** The penalty's strength; 0 if there is none. */
  readonly strength: number;
  /** True if the outcomes were separated, and these are Firth's estimates. */
  readonly firth: boolean;
  /** For a Cox model, whose sum is the log hazard ratio against an average patient. */
  readonly cox?: {
    /** That patient's risk. */
    readonly baseline: readonly { readonly horizon: number; readonly risk: number }[];
    readonly competing: boolean;
    /** The p-values of tests that each term's effect, and all together, stay the same over time. */
    readonly proportional?: { readonly p: number; readonly terms: readonly number[] };
  };
  /** How the 95% intervals were found, if there are any. */
  readonly intervals?: IntervalMethod;
}

/** One of the learner's columns, on the training rows. */
interface Entry extends InnerTerm {
  readonly columns: readonly string[];
  readonly values: Float32Array;
  readonly coefficient: number;
  readonly heldBack?: boolean;
}

interface Sum {
  readonly intercept: number;
  readonly entries: readonly Entry[];
}

/** Makes each category's commonest indicator its reference. They add up to 1, so no risk changes. */
function withReferences({ intercept, entries }: Sum, weights: Float64Array): Sum & { references: Entry[] } {
  const indicators = entries.filter(({ expression }) => expression.type === "indicator");
  const references = [...groupBy(indicators, ({ columns }) => columns[0]).values()].flatMap((levels) => {
    const shares = levels.map(({ values }) => momentsOf(values, weights).mean);
    return levels.length < 2 || Math.abs(sumOf(shares) - 1) > 1e-4
      ? []
      : levels[shares.indexOf(Math.max(...shares))];
  });
  const shifts = new Map(references.map(({ columns, coefficient }) => [columns[0], coefficient]));
  return {
    references,
    intercept: intercept + sumOf([...shifts.values()]),
    entries: entries
      .filter((entry) => !references.includes(entry))
      .map((entry) => ({ ...entry, coefficient: entry.coefficient - (shifts.get(entry.columns[0]) ?? 0) })),
  };
}

/** The references that the user chose, of categories with more than two levels. */
function unlistedLevels(entries: readonly Entry[], references: readonly Entry[]): string[] {
  const names = new Set([...entries, ...references].map(({ name }) => name));
  return layersIn(entries, "indicator").flatMap(({ column, levels }) => {
    const absent = levels.map((level) => `${column} = ${level}`).filter((name) => !names.has(name));
    return levels.length > 2 && absent.length === 1 ? absent : [];
  });
}

/** Columns that are missing in the same rows share one effect. A fit splits it evenly among them, or gives it to one. */
function withSharedIndicators(entries: readonly Entry[]): Entry[] {
  const patternOf = (entry: Entry): Entry | string =>
    entry.expression.type === "missing" || entry.name.endsWith(" = (missing)")
      ? Array.from(entry.values.keys())
          .filter((row) => entry.values[row] > 0)
          .join()
      : entry;
  return [...groupBy(entries, patternOf).values()].flatMap((alike) => {
    const used = alike.filter(({ coefficient }) => coefficient !== 0);
    if (used.length < 2) return used[0] ?? alike[0];
    const total = sumOf(used.map(({ coefficient }) => coefficient));
    const areNumbers = used.every(({ expression }) => expression.type === "missing");
    if (areNumbers && used.some(({ coefficient }) => Math.abs(coefficient - total / used.length) > 1e-3))
      return used;
    const columns = used.flatMap((entry) => entry.columns);
    return { ...used[0], name: `${columns.join(", ")} are missing`, columns, coefficient: total };
  });
}

/** Each column's outermost layer of one type. */
function layersIn<Type extends Expression["type"]>(
  terms: readonly InnerTerm[],
  type: Type,
): (Extract<Expression, { type: Type }> & { column: string })[] {
  const found = terms.flatMap(({ expression }) =>
    layersOf(expression).filter((layer) => layer.type === type),
  );
  return Array.from(groupBy(found, columnOf), ([column, layers]) => ({
    ...(layers.at(-1) as Extract<Expression, { type: Type }>),
    column,
  }));
}

/** What a fit puts in place of each missing value, where its steps can say. */
export function fillsOf(fitted: FittedLearner, { table }: Dataset): Equation["fills"] {
  return layersIn(formOf(fitted, rawForm(table))?.terms ?? [], "filled").map(({ column, value }) => ({
    column,
    value,
  }));
}

function sumFor(
  fitted: FittedLearner,
  { terms }: Form,
  { intercept, coefficients, heldBack }: LinearPart,
  { table }: Dataset,
): Sum {
  const steps = [...partsOf(fitted)].filter(({ role }) => role === "transform") as FittedTransform[];
  const values = numbersOf(steps.reduce((before, step) => applyTransform(step, before), table));
  const entries = terms.map((term, at) => ({
    ...term,
    columns: [columnOf(term.expression)],
    values: values[at],
    coefficient: coefficients[at],
    heldBack: heldBack?.[at] || undefined,
  }));
  return { intercept, entries };
}

/** Rounding may move the log odds by this much in all, and so a risk by a quarter of it. */
const ROUNDING = 0.002;

function printing({ values, centre, spread }: Entry, terms: number): Pick<Term, "per" | "decimals"> {
  const largest = Math.max(
    1,
    ...extentOf(values)
      .slice(0, 2)
      .map((value) => Math.abs(centre + spread * value)),
  );
  const sd = spread * Math.sqrt(momentsOf(values).variance);
  const isStepped =
    !variesOver(values, 2) ||
    (sd < 5 &&
      values.every(
        (value) => Math.abs(centre + spread * value - Math.round(centre + spread * value)) < 1e-3,
      ));
  return {
    per: isStepped ? 1 : Number(`1e${Math.floor(math.log10(2 * sd))}`),
    decimals: Math.ceil(math.log10((largest * (terms + 1)) / (2 * ROUNDING))),
  };
}

/** The equation of a fit on `data`, if it is a logistic model whose steps can be written down. `resampled` rules out intervals. */
export function equationOf(fitted: FittedLearner, data: Dataset, resampled: boolean): Equation | undefined {
  const form = formOf(fitted, rawForm(data.table));
  if (!form?.linear) return undefined;
  const { slope } = form;
  const { strength, firth = false } = form.linear;
  const { intercept, references, ...referenced } = withReferences(
    sumFor(fitted, form, form.linear, data),
    data.weights,
  );
  const entries = withSharedIndicators(referenced.entries);
  const model = { intercept, coefficients: Float64Array.from(entries, ({ coefficient }) => coefficient) };
  const methods = methodsOf(data);
  const regression = { ...form.linear, model, columns: entries.map(({ values }) => values), data };
  const intervals = strength > 0 || form.adapted || resampled ? undefined : methods.intervals(regression);
  /** `weightAt` weighs the intercept, and then each entry, to give `value`. */
  function estimate(value: number, weightAt: (term: number) => number, shift = 0): Estimate {
    return (
      intervals?.around(
        value,
        Array.from({ length: 1 + entries.length }, (_, at) => weightAt(at)),
      ) ?? { ...NO_ESTIMATE, value: shift + slope * value }
    );
  }

  const knots = layersIn(entries, "spline").map((layer) => ({ column: layer.column, values: layer.knots }));
  const terms = entries.map((entry, term) => {
    const { name, columns, expression, spread, heldBack } = entry;
    const found = estimate(entry.coefficient / spread, (at) => (at === 1 + term ? 1 / spread : 0));
    const coefficient = heldBack ? { ...NO_ESTIMATE, value: found.value } : found;
    const isCurved =
      columns.length === 1 &&
      !["missing", "product"].includes(expression.type) &&
      knots.some(({ column }) => column === columns[0]);
    const [value, low, high] = [coefficient.value, coefficient.low, coefficient.high].map(math.exp);
    const ratio = isCurved || (intervals && Number.isNaN(low)) ? NO_ESTIMATE : { value, low, high };
    return {
      name,
      columns,
      ...(expression.type === "product" && {
        factors: expression.factors.map(({ of, ...factor }) => ({ ...factor, column: columnOf(of) })),
      }),
      coefficient,
      heldBack,
      ...methods.ratio(ratio),
      ...printing(entry, entries.length),
    };
  });
  const hasOthers = ({ name }: Entry): boolean => name.endsWith(" = (other)");
  const uncentring = [1, ...entries.map(({ centre, spread }) => -centre / spread)];
  const uncentred = sumOf([intercept, ...model.coefficients].map((value, at) => value * uncentring[at]));
  return {
    intercept: estimate(uncentred, (at) => uncentring[at], form.shift),
    terms,
    references: [...references.map(({ name }) => name), ...unlistedLevels(entries, references)],
    fills: layersIn(entries, "filled").map(({ column, value }) => ({ column, value })),
    knots,
    bounds: layersIn(entries, "clipped").map(({ column, bounds }) => ({ column, values: bounds })),
    levels: layersIn([...entries, ...references].filter(hasOthers), "indicator").map(
      ({ column, levels }) => ({ column, values: levels }),
    ),
    strength,
    firth,
    intervals: intervals?.method,
    ...methods.equation(regression),
  };
}
