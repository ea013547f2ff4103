import { indicesWhere } from "./arrays.ts";
import { hasGaps } from "./column-statistics.ts";
import { childContext, createContext, type FitContext } from "./context.ts";
import { type Dataset, prevalenceOf, takeRows } from "./dataset.ts";
import { InputError, quote } from "./errors.ts";
import type {
  FittedLearner,
  FittedTransform,
  LearnerDefinition,
  TableSize,
  TransformDefinition,
} from "./kind.ts";
import { prevalence } from "./prevalence.ts";
import {
  kindNamed,
  type LearnerSpec,
  resolveSpec,
  type SamplerSpec,
  type Spec,
  type TransformSpec,
} from "./spec.ts";
import type { Table } from "./table.ts";

type Fittable = TransformDefinition | LearnerDefinition;

function checkColumns({ kind, takes = "numbers" }: Fittable, table: Table): void {
  if (takes === "anything") return;
  for (const column of table.columns) {
    if (column.type === "category") {
      throw new InputError(
        `${kind} needs numbers, but ${quote(column.source)} is a category. Put one-hot before it.`,
      );
    }
    if (takes === "numbers" && hasGaps(column.values)) {
      throw new InputError(
        `${kind} cannot use the gaps in ${quote(column.source)}. Put impute or mice before it.`,
      );
    }
  }
}

function withoutWeightlessRows(data: Dataset): Dataset {
  const { weights } = data;
  if (!weights.includes(0)) return data;
  const weighted = indicesWhere(weights.length, (row) => weights[row] > 0);
  return takeRows(data, weighted);
}

export function runSampler(spec: SamplerSpec, data: Dataset, context: FitContext): Dataset {
  const { definition, options } = resolveSpec(spec, "sampler");
  return definition.sample(options, withoutWeightlessRows(data), context);
}

/** Runs the waiting oversamplers. Call it only on rows that will not be split again. */
export function oversampled(data: Dataset, context: FitContext): Dataset {
  if (data.oversamplers.length === 0) return data;
  return data.oversamplers.reduce<Dataset>(
    (rows, spec, position) => runSampler(spec, rows, childContext(context, "oversample", position)),
    { ...data, oversamplers: [] },
  );
}

export async function fitTransform(
  spec: TransformSpec,
  data: Dataset,
  context: FitContext = createContext(),
): Promise<FittedTransform> {
  const { definition, options } = resolveSpec(spec, "transform");
  checkColumns(definition, data.table);
  const state = await definition.fit(options, withoutWeightlessRows(data), context);
  return { role: "transform", kind: definition.kind, state };
}

function nothingToLearn(data: Dataset): string | undefined {
  if (data.table.columns.length === 0) return "No predictor was left, since none varied or showed any signal";
  return prevalenceOf(data) % 1 === 0 ? "Some training rows held only one outcome" : undefined;
}

export async function fitLearner(
  spec: LearnerSpec,
  rows: Dataset,
  context: FitContext = createContext(),
): Promise<FittedLearner> {
  const { definition, options } = resolveSpec(spec, "learner");
  if ("expand" in definition) return fitLearner(definition.expand(options), rows, context);
  const data = withoutWeightlessRows(rows);
  if (data.table.rows === 0) throw new InputError("There are no rows to learn from.");
  const reason = definition.kind === "prevalence" ? undefined : nothingToLearn(data);
  if (reason) {
    context.onNotice(`${reason}, so that model gives everyone the prevalence.`);
    return fitLearner(prevalence(), data, context);
  }
  checkColumns(definition, data.table);
  const state = await definition.fit(
    options,
    definition.splitsRows ? data : oversampled(data, context),
    context,
  );
  return { role: "learner", kind: definition.kind, state };
}

const SECONDS_PER_CELL = 2e-8;

/** A rough time for one fit on one core. */
export function expectedSeconds(spec: Spec, size: TableSize): number {
  const { role } = kindNamed(spec.kind, "transform", "sampler", "learner");
  const { definition, options } = resolveSpec(spec, role);
  if ("expand" in definition) return expectedSeconds(definition.expand(options), size);
  const stated = "seconds" in definition ? definition.seconds?.(options, size) : undefined;
  return stated ?? size.rows * size.columns * SECONDS_PER_CELL;
}

export function sizeOfTable({ rows, columns }: Table): TableSize {
  return { rows, columns: columns.length };
}
