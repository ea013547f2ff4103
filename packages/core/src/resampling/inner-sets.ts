// The sets that a learner trains and checks itself on. Groups are kept whole, and rows are added only after the last split.

import { childSeed, hasZero, indicesWhere } from "@islet/numeric";
import { type Dataset, takeRows } from "../dataset.ts";
import { InputError } from "../errors.ts";
import type { SamplerSpec } from "../spec-types.ts";
import { childContext, type FitContext } from "../specs/context.ts";
import type { Fold, Resampling } from "../specs/resampling.ts";
import { resolveSpec } from "../specs/spec.ts";
import type { Table } from "../table.ts";
import { holdOut, possibleFolds, type Split } from "./splits.ts";

export function withoutWeightlessRows(data: Dataset): Dataset {
  const { weights } = data;
  if (!hasZero(weights)) return data;
  const weighted = indicesWhere(weights.length, (row) => weights[row] > 0);
  return takeRows(data, weighted);
}

export function runSampler(spec: SamplerSpec, data: Dataset, context: FitContext): Dataset {
  const { definition, options } = resolveSpec(spec, "sampler");
  if (data.counts)
    throw new InputError(
      `${spec.kind} adds or drops rows, and with \`counts\` a row is many patients. Leave it out, and choose a \`threshold\` for the balance that you want.`,
    );
  return definition.sample(options, withoutWeightlessRows(data), context);
}

/** Runs the waiting oversamplers. Call it only on rows that will not be split again. */
export function oversampled(data: Dataset, context: FitContext): Dataset {
  if (data.oversamplers.length === 0) return data;
  return data.oversamplers.reduce<Dataset>(
    (rows, spec, position) => runSampler(spec, rows, childContext(context, "oversample", position)),
    { ...data, oversamplers: [], hasAddedRows: true },
  );
}

/** So many held-out rows settle a penalty or a curve, so a large table needs fewer folds. */
const ENOUGH_HELD_OUT = 8000;

export function resamplingOf(
  data: Dataset,
  context: FitContext,
  change = (table: Table): Table => table,
): Resampling {
  const changed = (rows: Dataset): Dataset => ({ ...rows, table: change(rows.table) });
  const foldOf = ({ train, test }: Split, foldContext: FitContext): Fold => ({
    training: changed(oversampled(takeRows(data, train), foldContext)),
    heldOut: changed(takeRows(data, test)),
  });
  let all: Dataset | undefined;
  return {
    all() {
      all ??= changed(oversampled(data, context));
      return all;
    },
    folds(count, enough = ENOUGH_HELD_OUT) {
      const splits = possibleFolds(data, count, childSeed(context.seed, "folds"));
      return splits
        .slice(0, Math.ceil(enough / splits[0]?.test.length))
        .map((split, fold) => foldOf(split, childContext(context, "fold", fold)));
    },
    holdOut(share) {
      const split = holdOut(data, share, childSeed(context.seed, "stopping"));
      return split && foldOf(split, context);
    },
    // SMOTE interpolates patients' raw columns, so a waiting sampler comes first.
    through: (next) =>
      data.oversamplers.length > 0
        ? resamplingOf(data, context, (table) => next(change(table)))
        : resamplingOf({ ...data, table: next(change(data.table)) }, context),
  };
}
