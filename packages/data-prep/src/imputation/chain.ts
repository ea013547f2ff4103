// Chained equations (van Buuren 2007). Each imputation has its own Bayesian bootstrap of the patients or clusters, which weighs
// both its regressions and its donors. That makes the draws proper, under any design and with no assumption of normal errors.

import { type Column, type Dataset, renumberGroups, takeRows } from "@islet/core";
import type { Term } from "@islet/core/fitting";
import {
  childSeed,
  createRandom,
  gramOf,
  indicesWhere,
  math,
  meanOf,
  type Random,
  randomBelow,
  randomNormal,
  range,
  regressLast,
  sumOf,
  take,
  withMatrix,
} from "@islet/numeric";
import { bestCorrelated } from "../steps/transforms/mice-fit.ts";
import { type Design, designOf, isMissingIn, type Variable } from "./design.ts";
import { donorsNear, matcherOf } from "./matching.ts";

export interface ChainSettings {
  readonly imputations: number;
  readonly rounds: number;
  readonly seed: number;
}

/** Beside the outcome, the design and any products. */
const MOST_PREDICTORS = 50;
/** Too slight to shrink, on standardised columns. It only settles columns that repeat each other. */
const RIDGE = 0.01;
/** With fewer donors than this, an outcome shares the other's. */
const LEAST_DONORS = 20;
/** A table of frequencies gets at most about so many rows more. */
const MOST_PIECES = 100_000;
/** From this count on, a mean of exponential draws is as good as normal. */
const NORMAL_COUNT = 30;

/** In a table of frequencies, each patient with a missing value needs a draw, and so a row. */
function withOwnRows(data: Dataset): Dataset {
  const { counts, table } = data;
  if (!counts) return data;
  const tests = table.columns.map(isMissingIn);
  const incomplete = counts.map((count, row) => (tests.some((test) => test(row)) ? count : 0));
  const share = Math.min(1, MOST_PIECES / sumOf(incomplete));
  const [rows, sizes]: number[][] = [[], []];
  for (const [row, count] of counts.entries()) {
    const pieces = Math.max(1, Math.ceil(share * incomplete[row]));
    for (let piece = 0; piece < pieces; piece++) {
      rows.push(row);
      sizes.push(Math.ceil((count - piece) / pieces));
    }
  }
  const taken = takeRows(data, new Int32Array(rows));
  const weights = taken.weights.map((weight, at) => (weight / counts[rows[at]]) * sizes[at]);
  return { ...taken, weights, counts: new Float64Array(sizes) };
}

/** Scaled so that a patient weighs about 1. */
function bootstrapWeights({ weights, counts, groups, sampling }: Dataset, random: Random): Float64Array {
  function meanDraw(count: number): number {
    if (count >= NORMAL_COUNT) return Math.max(0.01, 1 + randomNormal(random) / Math.sqrt(count));
    let product = 1;
    for (let draw = 0; draw < count; draw++) product *= 1 - random();
    return 1e-9 - math.log(product) / count;
  }
  const scale = (counts ? meanOf(counts) : 1) / meanOf(weights);
  if (counts && !sampling?.clusters)
    return weights.map((weight, row) => scale * weight * meanDraw(counts[row]));
  const { ids, count } = renumberGroups(sampling?.clusters ?? groups);
  const draws = new Float64Array(count).map(() => meanDraw(1));
  return weights.map((weight, row) => scale * weight * draws[ids[row]]);
}

/** For each variable, the features of the others that predict it, by their position among all features. */
function predictorsOf({ variables }: Design, weights: Float64Array): number[][] {
  const owners = variables.flatMap(({ features }, at) => features.map(() => at));
  const all = variables.flatMap(({ features }) => features);
  const gram = all.length > MOST_PREDICTORS ? gramOf(all, weights) : undefined;
  return variables.map(({ responses, missing }, at) => {
    if (missing.length === 0 || responses.length === 0) return [];
    const targets = responses.map((_, response) => owners.indexOf(at) + response);
    const chosen = gram ? bestCorrelated(gram, targets, all.length, MOST_PREDICTORS) : [...all.keys()];
    return chosen.filter((feature) => owners[feature] !== at);
  });
}

/** The fitted values for all rows, of a regression on the rows `among`. */
function predictionsOf(
  response: Float32Array,
  predictors: readonly Float32Array[],
  among: Int32Array,
  weights: Float64Array,
): Float64Array {
  const used = new Float64Array(weights.length);
  for (let at = 0; at < among.length; at++) used[among[at]] = weights[among[at]];
  const size = predictors.length + 2;
  return withMatrix(weights.length, size, size, ({ column, gram, combine }) => {
    column(0).fill(1);
    for (const [at, values] of [...predictors, response].entries()) column(at + 1).set(values);
    return combine(regressLast(gram(used, size), RIDGE));
  });
}

/**
 * A donor for each of a variable's missing rows. A category goes level by level: a row whose donor has the level keeps that
 * donor, and the others are matched again among the donors of the remaining levels.
 */
function drawDonors(
  { observed, missing, responses, neighbours, matchesWithinOutcome }: Variable,
  predictors: readonly Float32Array[],
  { labels, weights, counts }: Pick<Dataset, "labels" | "weights" | "counts">,
  random: Random,
): Int32Array {
  const donors = new Int32Array(missing.length);
  let [among, waiting] = [observed, range(missing.length)];
  // A category with no level to predict is drawn from all its donors.
  for (const [level, response] of (responses.length > 0
    ? responses
    : [new Float32Array(labels.length)]
  ).entries()) {
    const predicted = predictionsOf(
      response,
      [...predictors, ...neighbours.slice(level, level + 1)],
      among,
      weights,
    );
    const byOutcome = matchesWithinOutcome
      ? [0, 1].map((label) => among.filter((row) => labels[row] === label))
      : [];
    const wanted = take(missing, waiting);
    const matchers = (
      byOutcome.length > 0 ? byOutcome.map((rows) => (rows.length < LEAST_DONORS ? among : rows)) : [among]
    ).map((rows) =>
      matcherOf({ rows: donorsNear(rows, predicted, wanted), weights, counts }, predicted, random),
    );
    for (let at = 0; at < waiting.length; at++) {
      const row = wanted[at];
      donors[waiting[at]] = matchers[matchesWithinOutcome ? labels[row] : 0](predicted[row]);
    }
    if (level >= responses.length - 1) break;
    waiting = waiting.filter((at) => response[donors[at]] <= 0);
    among = among.filter((row) => response[row] <= 0);
    if (waiting.length === 0) break;
  }
  return donors;
}

function productsOf(some: readonly Float32Array[], others: readonly Float32Array[]): Float32Array[] {
  return some.flatMap((a) => others.map((b) => a.map((value, row) => value * b[row])));
}

/** One chain's last donors, for each variable. */
function runChain(
  data: Dataset,
  { variables, fixed, outcome, pairs }: Design,
  predictors: readonly (readonly number[])[],
  rounds: number,
  random: Random,
): Int32Array[] {
  const rows = { ...data, weights: bootstrapWeights(data, random) };
  const current = variables.map(({ features, missing }) =>
    missing.length > 0 ? features.map((values) => values.slice()) : features,
  );
  const all = current.flat();
  const plain = (at: number): readonly Float32Array[] => current[at].slice(0, variables[at].responses.length);
  const donors: Int32Array[] = [];
  function receive(at: number, drawn: Int32Array): void {
    const { missing } = variables[at];
    donors[at] = drawn;
    for (const values of current[at])
      for (let place = 0; place < missing.length; place++) values[missing[place]] = values[drawn[place]];
  }
  for (const [at, { missing, observed }] of variables.entries())
    receive(
      at,
      missing.map(() => observed[randomBelow(random, observed.length)]),
    );

  const incomplete = indicesWhere(variables.length, (at) => variables[at].missing.length > 0);
  for (let round = 0; round < (incomplete.length > 1 ? rounds : 1); round++)
    for (const at of incomplete) {
      // A variable that interacts with another is predicted by that one's product with the outcome (Tilling and others, 2016).
      const products = pairs.flatMap(([a, b]) =>
        a === at && b === at ? [] : productsOf(a === at ? outcome : plain(a), b === at ? outcome : plain(b)),
      );
      const used = [...fixed, ...predictors[at].map((feature) => all[feature]), ...products];
      receive(at, drawDonors(variables[at], used, rows, random));
    }
  return donors;
}

/** A column in which the `missing` rows have their donors' values. */
export function withDonors(column: Column, missing: Int32Array, donors: Int32Array): Column {
  if (missing.length === 0) return column;
  const from = range(column.type === "number" ? column.values.length : column.codes.length);
  for (let at = 0; at < missing.length; at++) from[missing[at]] = donors[at];
  return column.type === "number"
    ? { ...column, values: take(column.values, from) }
    : { ...column, codes: take(column.codes, from) };
}

/** The completed tables, one at a time. They use the outcome, so they serve only to estimate the coefficients of these `terms`. */
export function* imputationsOf(
  given: Dataset,
  terms: readonly Term[],
  { imputations, rounds, seed }: ChainSettings,
): Generator<Dataset> {
  const data = withOwnRows(given);
  const design = designOf(data, terms);
  const predictors = predictorsOf(design, data.weights);
  for (let imputation = 0; imputation < imputations; imputation++) {
    const donors = runChain(data, design, predictors, rounds, createRandom(childSeed(seed, imputation)));
    const columns = data.table.columns.map((column, at) =>
      withDonors(column, design.variables[at].missing, donors[at]),
    );
    yield { ...data, table: { ...data.table, columns } };
  }
}
