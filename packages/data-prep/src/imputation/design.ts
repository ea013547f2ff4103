// What the imputation model knows of each patient: the predictors, their splines and products, the outcome and the design.

import { type Column, cellsOf, type Dataset, levelWeights, renumberGroups } from "@islet/core";
import { columnOf, type Term, valuesOf } from "@islet/core/fitting";
import { kindOf } from "@islet/core/outcomes";
import { enoughPatients, namedLevels } from "@islet/core/schema";
import { areEqual, groupBy, indicesWhere, math, momentsOf, rescaled, variesOver } from "@islet/numeric";

/** One of the table's columns. */
export interface Variable {
  readonly observed: Int32Array;
  /** Empty if too few patients have a value to give any. */
  readonly missing: Int32Array;
  /** Standardised: a number, or an indicator for each of a category's commoner levels but the last. */
  readonly responses: readonly Float32Array[];
  /** Those, and then any spline's terms. A donor gives them all. */
  readonly features: readonly Float32Array[];
  /** For each response, its mean among the others of a row's cluster or patient. */
  readonly neighbours: readonly Float32Array[];
  /** True if it has a spline or an interaction, so that its distribution may differ between outcomes in more than its mean. */
  readonly matchesWithinOutcome: boolean;
}

export interface Design {
  readonly variables: readonly Variable[];
  /** The outcome's terms, and the weight. They are in every regression. */
  readonly fixed: readonly Float32Array[];
  readonly outcome: readonly Float32Array[];
  /** The positions of the variables that interact. */
  readonly pairs: readonly (readonly number[])[];
}

/** Rarer levels than these are told apart only by their donors. */
const MOST_LEVELS = 20;

/** A missing value becomes 0, the mean. */
function standardised(values: Float32Array): Float32Array {
  const { mean, variance } = momentsOf(values);
  return rescaled(values, mean, Math.sqrt(variance) || 1).map((value) => value || 0);
}

export function isMissingIn(column: Column): (row: number) => boolean {
  const cells = cellsOf(column);
  return column.type === "number" ? (row) => Number.isNaN(cells[row]) : (row) => cells[row] < 0;
}

/** The levels that enough patients have to be named, the commonest first. */
export function commonLevels(column: Extract<Column, { type: "category" }>, data: Dataset): number[] {
  const totals = levelWeights(column, data.weights);
  return namedLevels(column, data.patients, { most: Infinity }).named.toSorted(
    (a, b) => totals[b] - totals[a],
  );
}

function responsesOf(column: Column, data: Dataset): Float32Array[] {
  if (column.type === "number") return [column.values];
  const levels = commonLevels(column, data).slice(0, MOST_LEVELS);
  const areAll = column.codes.every((code) => code < 0 || levels.includes(code));
  return levels
    .slice(0, areAll ? -1 : undefined)
    .map((level) =>
      Float32Array.from(column.codes, (code) => (code < 0 ? Number.NaN : Number(code === level))),
    );
}

/** Shrunk towards 0 as if by one more row. */
function meanOfOthers(values: Float32Array, observed: Int32Array, units: Int32Array): Float32Array {
  const { ids, count } = renumberGroups(units);
  const [totals, sizes, own] = [new Float64Array(count), new Int32Array(count), new Uint8Array(ids.length)];
  for (const row of observed) {
    totals[ids[row]] += values[row];
    sizes[ids[row]]++;
    own[row] = 1;
  }
  return values.map((value, row) => (totals[ids[row]] - value) / (sizes[ids[row]] - own[row] + 1));
}

/** `terms` are those of the regression that the imputations are for. */
export function designOf(data: Dataset, terms: readonly Term[]): Design {
  const { table, patients, weights, counts, sampling } = data;
  const positions = new Map(table.columns.map(({ name }, at) => [name, at]));
  const expressions = terms.map(({ expression }) => expression);
  const curves = groupBy(
    expressions.filter(({ type }) => type === "spline"),
    columnOf,
  );
  const products = expressions.flatMap((expression) =>
    expression.type === "product"
      ? [expression.factors.map(({ of }) => positions.get(columnOf(of)) ?? 0)]
      : [],
  );
  const pairs = [...groupBy(products, String).values()].map(([pair]) => pair);
  const strata = sampling?.strata.some(Boolean) ? sampling.strata : undefined;
  const units = sampling?.clusters ?? patients ?? strata;

  const variables = table.columns.map((column, at): Variable => {
    const isMissing = isMissingIn(column);
    const observed = indicesWhere(table.rows, (row) => !isMissing(row));
    const hasDonors = enoughPatients(table.rows, patients, (row) => !isMissing(row));
    const missing = indicesWhere(hasDonors ? table.rows : 0, isMissing);
    const responses = responsesOf(column, data).map(standardised);
    const curved = (curves.get(column.name) ?? []).map((curve) =>
      standardised(new Float32Array(valuesOf(curve, table))),
    );
    return {
      observed,
      missing,
      responses,
      features: [...responses, ...curved],
      neighbours:
        units && missing.length > 0 ? responses.map((values) => meanOfOthers(values, observed, units)) : [],
      matchesWithinOutcome: curved.length > 0 || pairs.some((pair) => pair.includes(at)),
    };
  });
  const outcome = kindOf(data.outcome)
    .imputationTerms(data)
    .filter((values) => variesOver(values, 1))
    .map(standardised);
  const each = weights.map((weight, row) => Math.fround(weight / (counts?.[row] ?? 1)));
  const weight = areEqual(each) ? [] : [standardised(Float32Array.from(each, math.log))];
  return { variables, fixed: [...outcome, ...weight], outcome, pairs };
}
