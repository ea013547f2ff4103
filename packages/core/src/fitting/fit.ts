import { ConvergenceError, hasMissing, prevalenceOf, sumOf } from "@islet/numeric";
import { MemoryLimitError } from "@islet/numeric/kernels";
import type { Dataset } from "../dataset.ts";
import { InputError, quote } from "../errors.ts";
import { STEP_PARTS } from "../histories/steps.ts";
import { SUMMARIES } from "../histories/summaries.ts";
import { kindOf } from "../outcomes/registry.ts";
import { resamplingOf, withoutWeightlessRows } from "../resampling/inner-sets.ts";
import type { LearnerSpec, Spec, TransformSpec } from "../spec-types.ts";
import { createContext, type FitContext } from "../specs/context.ts";
import type {
  FittedLearner,
  FittedTransform,
  LearnerDefinition,
  TableSize,
  TransformDefinition,
} from "../specs/kind.ts";
import { kindNamed, resolveSpec, takesOutcome } from "../specs/spec.ts";
import type { Table } from "../table.ts";
import { prevalence } from "./prevalence.ts";
import { lastViewOf } from "./views.ts";

type Fittable = TransformDefinition | LearnerDefinition;

function checkColumns({ kind, takes = "numbers" }: Fittable, table: Table): void {
  if (takes === "anything") return;
  for (const column of table.columns) {
    if (column.type === "category") {
      throw new InputError(
        `${kind} needs numbers, but ${quote(column.source)} is a category. Put one-hot before it.`,
      );
    }
    if (takes === "numbers" && hasMissing(column.values)) {
      throw new InputError(
        `${kind} cannot use the missing values in ${quote(column.source)}. Put impute or mice before it.`,
      );
    }
  }
}

const NO_CONVERGENCE = "did not converge, so it has no result.";

/** It goes by the message, which is all that comes back from another process. */
export function didNotConverge(error: unknown): boolean {
  return error instanceof InputError && error.message.includes(NO_CONVERGENCE);
}

/** A solver's failure, as a message for the user. */
function explained(error: unknown, { kind }: Fittable): unknown {
  if (error instanceof ConvergenceError)
    return new InputError(
      `The fit of ${kind} ${NO_CONVERGENCE} Look for extreme values or weights, or use a stronger penalty or another \`model\`.`,
    );
  return error instanceof MemoryLimitError ? new InputError(error.message) : error;
}

export async function fitTransform(
  spec: TransformSpec,
  data: Dataset,
  context: FitContext = createContext(),
): Promise<FittedTransform> {
  const { definition, options } = resolveSpec(spec, "transform");
  checkColumns(definition, data.table);
  const isNarrowed = definition.supervised && kindOf(data.outcome).lastViewSuffices;
  const judged = isNarrowed ? lastViewOf(data) : data;
  // A learner inside a selector only judges, and need obey no signs.
  const rows = withoutWeightlessRows(definition.supervised ? { ...judged, directions: undefined } : data);
  try {
    return { role: "transform", kind: definition.kind, state: await definition.fit(options, rows, context) };
  } catch (error) {
    throw explained(error, definition);
  }
}

function nothingToLearn(data: Dataset): string | undefined {
  if (data.table.columns.length === 0) return "No predictor was left, since none varied or showed any signal";
  const [kind, share] = [kindOf(data.outcome), prevalenceOf(data)];
  return kind.rarer(share, 1 - share) === 0 &&
    kind.strata(data).every((stratum, _, all) => stratum === all[0])
    ? "Some training rows held only one outcome"
    : undefined;
}

export async function fitLearner(
  spec: LearnerSpec,
  rows: Dataset,
  context: FitContext = createContext(),
): Promise<FittedLearner> {
  const { definition, options } = resolveSpec(spec, "learner");
  if ("expand" in definition) return fitLearner(definition.expand(options), rows, context);
  const data = withoutWeightlessRows(rows);
  if (!takesOutcome(definition, data.outcome.type))
    throw new InputError(
      kindOf(data.outcome).refusal(definition.kind, (type) => takesOutcome(definition, type)),
    );
  if (data.table.rows === 0) throw new InputError("There are no rows to learn from.");
  const reason = definition.ignoresColumns ? undefined : nothingToLearn(data);
  if (reason) {
    context.onNotice(`${reason}, so that model gives everyone the prevalence.`);
    return fitLearner(prevalence(), data, context);
  }
  checkColumns(definition, data.table);
  const resampling = resamplingOf(data, context);
  const { splitsRows = definition.children !== undefined } = definition;
  try {
    const state = await definition.fit(options, splitsRows ? data : resampling.all(), context, resampling);
    return { role: "learner", kind: definition.kind, state };
  } catch (error) {
    throw explained(error, definition);
  }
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

/** A series counts as the columns that it becomes. */
export function sizeOfTable({ rows, columns }: Table): TableSize {
  const widths = columns.map((column) =>
    column.type === "number" && column.series
      ? SUMMARIES.length + STEP_PARTS.length * column.series.steps
      : 1,
  );
  return { rows, columns: sumOf(widths) };
}
