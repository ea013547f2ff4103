// A logistic model in the table's own units, so that it can be printed in a paper and worked by hand.

import {
  applyTransform,
  type Dataset,
  type FittedLearner,
  type FittedTransform,
  missingCount,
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
  withOppositeSigns,
} from "@islet/core/fitting";
import type { Estimate, Pooled } from "@islet/evaluation";
import {
  dot,
  extentOf,
  groupBy,
  linearScores,
  math,
  momentsOf,
  NO_ESTIMATE,
  sumOf,
  variesOver,
} from "@islet/numeric";
import type { Worked } from "../outcomes/event/worked-patient.ts";
import type { EquationParts, Regression } from "../outcomes/methods.ts";
import { methodsOf } from "../outcomes/registry.ts";
import { intervalsOf } from "./decorrelated.ts";
import { type Between, type Contrast, type Curve, wantedFor, weightsBetween } from "./equation-curves.ts";
import type { IntervalMethod } from "./equation-intervals.ts";
import { type Imputation, imputationsIn, pooledEstimates } from "./equation-pooling.ts";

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
  /** 1 if it may not be negative, and -1 if it may not be positive. Its interval is then cut off at zero. */
  readonly sign?: number;
  /** True if it has a sign and is 0. With no penalty, that is because the data alone would give it the other sign. */
  readonly heldAtZero?: boolean;
  /** With multiple imputation: the fraction of missing information, and the degrees of freedom of its interval. */
  readonly missingInformation?: number;
  readonly freedom?: number;
  /** True for a part of a spline, which has no ratio of its own. */
  readonly curved?: boolean;
  /** A round number of units, of about the column's spread, in which an odds ratio is easiest to read. */
  readonly per: number;
  /** The decimals to print, so that rounding moves no risk by 0.001. */
  readonly decimals: number;
}

interface Values<Value> {
  readonly column: string;
  readonly values: readonly Value[];
}

export interface Equation extends EquationParts {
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
    /** True for Fine and Gray's model, whose ratios are of subdistribution hazards. */
    readonly subdistribution?: boolean;
    /** With a model for each cause: that patient's hazard of each, summed over each period. A period starts where the last ended. */
    readonly periods?: NonNullable<LinearPart["competing"]>["periods"];
    /** The p-values of tests that each term's effect, and all together, stay the same over time. */
    readonly proportional?: { readonly p: number; readonly terms: readonly number[] };
  };
  /** The competing event's own Cox model. */
  readonly competingEvent?: Equation;
  /** With a competing event: the whole formula, worked for a made-up patient. */
  readonly worked?: Worked;
  /** How the 95% intervals were found, if there are any. */
  readonly intervals?: IntervalMethod;
  /** The ratios between two values, of each spline and of any measurement that was named. */
  readonly contrasts: readonly Contrast[];
  readonly curves: readonly Curve[];
  /** Present if the coefficients are pooled from imputations. */
  readonly imputation?: Imputation;
  /** With that, a missing category counts as these shares of its terms. */
  readonly shares?: readonly { readonly name: string; readonly column: string; readonly value: number }[];
  /** True if the intervals treat as known some values that were filled in once. */
  readonly filledOnce?: boolean;
}

/** One of the learner's columns, on the training rows. */
interface Entry extends InnerTerm {
  readonly columns: readonly string[];
  /** Its place among them. */
  readonly position: number;
  readonly values: Float32Array;
  readonly coefficient: number;
  readonly heldBack?: boolean;
}

interface Sum {
  readonly intercept: number;
  readonly entries: readonly Entry[];
}

/** Each category's commonest indicator, where its indicators add up to 1. */
function referencesOf(entries: readonly Entry[], weights: Float64Array): Entry[] {
  const indicators = entries.filter(({ expression }) => expression.type === "indicator");
  return [...groupBy(indicators, ({ columns }) => columns[0]).values()].flatMap((levels) => {
    const shares = levels.map(({ values }) => momentsOf(values, weights).mean);
    return levels.length < 2 || Math.abs(sumOf(shares) - 1) > 1e-4
      ? []
      : levels[shares.indexOf(Math.max(...shares))];
  });
}

/** A fit's sum with each category measured against its reference. No risk changes. */
function against(
  references: readonly Entry[],
  entries: readonly Entry[],
  { intercept, coefficients }: LinearPart,
): Sum {
  const shifts = new Map(references.map(({ columns, position }) => [columns[0], coefficients[position]]));
  return {
    intercept: intercept + sumOf([...shifts.values()]),
    entries: entries
      .filter((entry) => !references.includes(entry))
      .map((entry) => ({
        ...entry,
        coefficient: coefficients[entry.position] - (shifts.get(entry.columns[0]) ?? 0),
      })),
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

function entriesFor(
  fitted: FittedLearner,
  { terms }: Form,
  { coefficients, heldBack }: LinearPart,
  { table }: Dataset,
): Entry[] {
  const steps = [...partsOf(fitted)].filter(({ role }) => role === "transform") as FittedTransform[];
  const values = numbersOf(steps.reduce((before, step) => applyTransform(step, before), table));
  return terms.map((term, at) => ({
    ...term,
    columns: [columnOf(term.expression)],
    position: at,
    values: values[at],
    coefficient: coefficients[at],
    heldBack: heldBack?.[at] || undefined,
  }));
}

/** Rounding may move the log odds by this much in all, and so a risk by a quarter of it. */
const ROUNDING = 0.002;

function printing(
  { values, centre, spread, expression }: Entry,
  terms: number,
): Pick<Term, "per" | "decimals"> {
  const largest = Math.max(
    1,
    ...extentOf(values)
      .slice(0, 2)
      .map((value) => Math.abs(centre + spread * value)),
  );
  const sd = spread * Math.sqrt(momentsOf(values).variance);
  const isStepped =
    expression.type === "indicator" ||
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

/** Knots were found on a scaled column, in single precision. */
function withoutNoise(knots: readonly number[]): number[] {
  const nearest = Math.min(...knots.slice(1).map((knot, at) => knot - knots[at]));
  const step = math.pow(10, Math.floor(math.log10(nearest)) - 4);
  return knots.map((knot) => Number((Math.round(knot / step) * step).toPrecision(7)));
}

/** `all` are the learner's columns, with the references. */
function regressionOf(
  { intercept, entries }: Sum,
  linear: LinearPart,
  { joint }: Form,
  all: readonly Float32Array[],
  data: Dataset,
): Regression {
  const model = { intercept, coefficients: Float64Array.from(entries, ({ coefficient }) => coefficient) };
  return {
    ...linear,
    model,
    columns: entries.map(({ values }) => values),
    data,
    joint: joint && {
      ...joint,
      place: joint.sums.indexOf(linear),
      terms: entries.map(({ name }) => name),
      scores: joint.sums.map((sum) => linearScores(sum, all, data.table.rows)),
    },
  };
}

type Found = Estimate & Partial<Pooled>;

const bare = ({ value, low, high }: Estimate): Estimate => ({ value, low, high });
/**
 * An interval has the width that it would have with no signs, since a term that is held at zero here may be free in another
 * sample. Only the values that `sign` rules out are taken from it.
 */
const withinSign = (found: Found, sign = 0): Found => ({
  ...found,
  ...(sign > 0 && { low: Math.max(0, found.low) }),
  ...(sign < 0 && { high: Math.min(0, found.high) }),
});
const exponential = ({ value, low, high }: Estimate): Estimate => ({
  value: math.exp(value),
  low: math.exp(low),
  high: math.exp(high),
});

/** What stands for a missing category in each of its terms. */
function sharesOf(entries: readonly Entry[], { columns }: Imputation): Equation["shares"] {
  return entries.flatMap(({ name, expression }) =>
    expression.type === "indicator" && columns.some(({ column }) => column === expression.column)
      ? { name, column: expression.column, value: expression.values[expression.levels.length + 1] }
      : [],
  );
}

/** The equation of a fit on `data`, if it is a regression whose steps can be written down. `resampled` rules out intervals. */
export function equationOf(
  fitted: FittedLearner,
  data: Dataset,
  resampled: boolean,
  named: readonly Between[] = [],
): Equation | undefined {
  const form = formOf(fitted, rawForm(data.table));
  const partAs = (partOf: PartOf): Equation | undefined =>
    form && equationOfPart(fitted, form, data, resampled, named, partOf);
  if (form?.joint) {
    const parts = form.joint.sums.flatMap((_, place) => partAs(({ joint }) => joint?.sums[place]) ?? []);
    return methodsOf(data).joined?.(parts, form.joint.parallel, data);
  }
  const equation = partAs(({ linear }) => linear);
  const competingEvent = partAs(({ linear }) => linear?.competing?.linear);
  return equation && { ...equation, ...(competingEvent && { competingEvent }) };
}

/** Chooses among the regressions of one fit. */
type PartOf = (form: Form) => LinearPart | undefined;

function equationOfPart(
  fitted: FittedLearner,
  form: Form,
  data: Dataset,
  resampled: boolean,
  named: readonly Between[],
  partOf: PartOf,
): Equation | undefined {
  const linear = partOf(form);
  if (!linear) return undefined;
  const { slope } = form;
  const { strength, firth = false } = linear;
  const { directions } = linear.isCompeting ? withOppositeSigns(data) : data;
  const all = entriesFor(fitted, form, linear, data);
  const references = referencesOf(all, data.weights);
  const { intercept, ...referenced } = against(references, all, linear);
  const imputed = imputationsIn(fitted, form, data);
  const entries = imputed ? referenced.entries : withSharedIndicators(referenced.entries);
  const methods = methodsOf(data);
  const regression = regressionOf(
    { intercept, entries },
    linear,
    form,
    all.map(({ values }) => values),
    data,
  );
  function* regressions(): Generator<Regression> {
    for (const each of imputed?.completed() ?? []) {
      const part = partOf(each.form);
      if (!part) continue;
      const sum = against(references, all, part);
      const own = sum.entries.map((entry) => ({ ...entry, values: each.columns[entry.position] }));
      yield regressionOf({ ...sum, entries: own }, part, each.form, each.columns, each.data);
    }
  }

  const knots = layersIn(entries, "spline").map((layer) => ({
    column: layer.column,
    values: withoutNoise(layer.knots),
  }));
  const inModel = named.filter(({ column }) => entries.some(({ columns }) => columns[0] === column));
  const wanted = wantedFor(knots, inModel, data);
  const differences = [...wanted.contrasts, ...wanted.curves.flat()];
  // Each weighs the intercept and then each entry. They are listed first, so that one pass over the imputations serves them all.
  const weights = [
    [1, ...entries.map(({ centre, spread }) => -centre / spread)],
    ...entries.map(({ spread }, term) => [0, ...entries.map((_, at) => (at === term ? 1 / spread : 0))]),
    ...differences.map((between) => weightsBetween(between, entries)),
  ];
  const hasIntervals = strength === 0 && !form.adapted && !resampled;
  const isHeld = ({ name, coefficient }: Entry): boolean =>
    coefficient === 0 && Boolean(directions?.has(name));
  // A profile would be round the estimates that have no signs.
  const profiled = { ...regression, firth: firth && !entries.some(isHeld) };
  const intervals = hasIntervals && !imputed ? intervalsOf(profiled) : undefined;
  const pooled = hasIntervals && imputed ? pooledEstimates(regressions(), weights) : undefined;
  const coefficients = [intercept, ...regression.model.coefficients];
  const found = weights.map((contrast, at): Found => {
    const value = dot(contrast, coefficients);
    // A curve's reference is certain.
    if (hasIntervals && !contrast.some(Boolean)) return { value, low: value, high: value };
    const plain = { ...NO_ESTIMATE, value: (at === 0 ? form.shift : 0) + slope * value };
    return pooled?.[at] ?? intervals?.around(value, contrast) ?? plain;
  });
  const foundFor = new Map(differences.map((between, at) => [between, found[1 + entries.length + at]]));
  const differenceOf = (between: Between): Found =>
    withinSign(
      foundFor.get(between) ?? NO_ESTIMATE,
      (directions?.get(between.column) ?? 0) * (between.to - between.from),
    );

  const terms = entries.map((entry, term) => {
    const { name, columns, expression, heldBack } = entry;
    const sign = directions?.get(name);
    const { missingInformation, freedom, ...own } = withinSign(found[1 + term], sign);
    const coefficient = heldBack ? { ...NO_ESTIMATE, value: own.value } : bare(own);
    const isCurved =
      columns.length === 1 &&
      !["missing", "product"].includes(expression.type) &&
      knots.some(({ column }) => column === columns[0]);
    const ratio =
      isCurved || (hasIntervals && Number.isNaN(coefficient.low)) ? NO_ESTIMATE : exponential(coefficient);
    return {
      name,
      columns,
      ...(expression.type === "product" && {
        factors: expression.factors.map(({ of, ...factor }) => ({ ...factor, column: columnOf(of) })),
      }),
      coefficient,
      heldBack,
      ...(pooled && !heldBack && { missingInformation, freedom }),
      ...(isCurved && { curved: true }),
      ...(sign && { sign, heldAtZero: isHeld(entry) }),
      ...methods.ratio(ratio),
      ...printing(entry, entries.length),
    };
  });
  const hasOthers = ({ name }: Entry): boolean => name.endsWith(" = (other)");
  // The checks of a model's assumptions need whole rows, and take the first imputation's.
  const [checked = regression] = regressions();
  return {
    intercept: bare(found[0]),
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
    intervals: pooled ? "rubin" : intervals?.method,
    contrasts: wanted.contrasts.map((between) => ({
      ...between,
      ratio: exponential(differenceOf(between)),
      missingInformation: differenceOf(between).missingInformation,
    })),
    curves: wanted.curves.map((points) => ({
      column: points[0].column,
      reference: points[0].from,
      points: points.map((between) => ({ x: between.to, ...exponential(differenceOf(between)) })),
    })),
    ...(imputed && { imputation: imputed.summary, shares: sharesOf(entries, imputed.summary) }),
    ...(intervals && data.table.columns.some((column) => missingCount(column) > 0) && { filledOnce: true }),
    ...methods.equation({ ...regression, checked }),
  };
}
