// A regression that is fitted to several imputations, and pooled. What is kept is one pipeline with the mean coefficients, which
// fills a new patient's missing values by its own step, with no outcome.

import {
  applyTransform,
  type Column,
  childContext,
  type Dataset,
  defineLearner,
  expectedSeconds,
  type FitContext,
  type FittedLearner,
  type FittedTransform,
  fitLearner,
  fitTransform,
  type LearnerSpec,
  missingCount,
  specOption,
  type Table,
} from "@islet/core";
import { InputError } from "@islet/core/errors";
import {
  formAfterAll,
  type PipelineState,
  pipelineParts,
  pooledFit,
  rawForm,
  type Term,
  unfolded,
} from "@islet/core/fitting";
import { checkSpec, type Description, kindNamed } from "@islet/core/specs";
import { ascendingOrder, indicesWhere, take } from "@islet/numeric";
import { z } from "zod";
import { imputationsOf, withDonors } from "./chain.ts";
import { commonLevels, isMissingIn } from "./design.ts";

interface ImputedState extends PipelineState, Pick<Description, "imputed"> {}

/** Whether a spec is a regression whose fits can be pooled, after steps that neither read the outcome nor change the rows. */
export function canPool(spec: LearnerSpec): boolean {
  const { steps, learner } = unfolded(spec);
  const kinds = steps.map(({ kind }) => kindNamed(kind, "transform", "sampler"));
  return (
    "pool" in kindNamed(learner.kind, "learner").definition &&
    kinds.every(
      ({ role, definition }) => role === "transform" && !definition.supervised && !definition.selects,
    )
  );
}

/** Filled with evenly spaced observed values, which leaves its quantiles and shares as they were. A rare level stays rare. */
function spreadOver(column: Column, data: Dataset): Column {
  const isMissing = isMissingIn(column);
  const missing = indicesWhere(data.table.rows, isMissing);
  if (missing.length === 0) return column;
  const ranks = new Map(
    column.type === "category" ? commonLevels(column, data).map((level, at) => [level, at]) : [],
  );
  const keys =
    column.type === "number"
      ? new Float64Array(column.values)
      : Float64Array.from(column.codes, (code) => ranks.get(code) ?? Number.NaN);
  const observed = indicesWhere(keys.length, (row) => !Number.isNaN(keys[row]));
  if (observed.length === 0) return column;
  const sorted = take(observed, ascendingOrder(take(keys, observed)));
  const donors = missing.map((_, at) => sorted[Math.floor(((at + 0.5) * sorted.length) / missing.length)]);
  return withDonors(column, missing, donors);
}

const hasMissingValues = ({ columns }: Table): boolean => columns.some((column) => missingCount(column) > 0);

const applied = (transforms: readonly FittedTransform[], table: Table): Table =>
  transforms.reduce((before, step) => applyTransform(step, before), table);

/**
 * One set of levels, scales and knots serves all imputations. Steps up to the one that fills numbers see them missing. Later
 * ones see them spread over the observed values, since a pile of medians would draw the knots together.
 */
async function fitSteps(spec: LearnerSpec, data: Dataset, context: FitContext): Promise<FittedTransform[]> {
  const { rows, columns } = data.table;
  const spread = columns.map((column) => spreadOver(column, data));
  let whole: Table = { rows, columns: spread };
  let gapped: Table = {
    rows,
    columns: columns.map((column, at) => (column.type === "number" ? column : spread[at])),
  };
  const transforms: FittedTransform[] = [];
  for (const [at, step] of unfolded(spec).steps.entries()) {
    const hasGaps = hasMissingValues(gapped);
    const seen = { ...data, table: hasGaps ? gapped : whole };
    const fitted = await fitTransform(checkSpec(step, "transform"), seen, childContext(context, "step", at));
    transforms.push(fitted);
    whole = applyTransform(fitted, whole);
    if (hasGaps) gapped = applyTransform(fitted, gapped);
  }
  return transforms;
}

function termsAfter(transforms: readonly FittedTransform[], table: Table): readonly Term[] {
  return formAfterAll(transforms, rawForm(table))?.terms ?? [];
}

export const multiplyImputed = defineLearner({
  kind: "multiply-imputed",
  module: import.meta.url,
  monotone: true,
  summary: "A regression fitted to several imputations of the missing values, with its coefficients pooled",
  options: z.object({
    learner: specOption("learner").describe("The regression, with its preparation"),
    imputations: z.int().min(2).max(1000).default(20).describe("Completed tables"),
    rounds: z.int().min(1).default(5).describe("Passes over the columns that have missing values"),
  }),
  takes: "anything",
  wraps: true,
  outcomes: "inner",
  countsRows: true,
  seconds: ({ learner, imputations, rounds }, size) =>
    imputations * (expectedSeconds(learner, size) + rounds * size.columns * (1e-4 + size.rows * 1e-7)),

  async fit({ learner: spec, imputations, rounds }, data, context): Promise<ImputedState> {
    if (!canPool(spec) || data.oversamplers.length > 0)
      throw new InputError(
        "multiply-imputed pools only a regression with no selection, resampling or calibration.",
      );
    if (!hasMissingValues(data.table))
      return { transforms: [], learner: await fitLearner(spec, data, context) };
    const transforms = await fitSteps(spec, data, context);
    const terms = termsAfter(transforms, data.table);
    const { seed } = childContext(context, "imputations");
    const { learner } = unfolded(spec);
    const fits: FittedLearner[] = [];
    for (const completed of imputationsOf(data, terms, { imputations, rounds, seed })) {
      const table = applied(transforms, completed.table);
      fits.push(await fitLearner(learner, { ...completed, table }, childContext(context, "learner")));
    }
    return { transforms, learner: pooledFit(fits), imputed: { rounds, seed, fits } };
  },

  ...pipelineParts,
  describe: ({ imputed }: ImputedState) => ({ imputed }),
});

/** Draws again the imputations of a fit on `data`, each after the steps that followed, and beside its own fit. They are too large to keep. */
export function* completedFor(
  { rounds, seed, fits }: NonNullable<Description["imputed"]>,
  transforms: readonly FittedTransform[],
  data: Dataset,
): Generator<{ fitted: FittedLearner; data: Dataset }> {
  const settings = { imputations: fits.length, rounds, seed };
  let at = 0;
  for (const completed of imputationsOf(data, termsAfter(transforms, data.table), settings))
    yield { fitted: fits[at++], data: { ...completed, table: applied(transforms, completed.table) } };
}
