// Using what was fitted, in process and in a graph.
import { InputError } from "./errors.ts";
import type { Fitted, FittedLearner, FittedTransform, GraphTable, LearnerDefinition } from "./kind.ts";
import { kindNamed } from "./spec.ts";
import type { Table } from "./table.ts";
import { cast } from "./tensor/math.ts";
import { concat, transpose } from "./tensor/shape.ts";
import type { DataType, Tensor } from "./tensor/tensor.ts";

function learnerOf({ kind }: FittedLearner): LearnerDefinition {
  return kindNamed(kind, "learner").definition as LearnerDefinition;
}

export function applyTransform({ kind, state }: FittedTransform, table: Table): Table {
  return kindNamed(kind, "transform").definition.apply(state, table);
}

export function transformGraph({ kind, state }: FittedTransform, columns: readonly Tensor[]): Tensor[] {
  return kindNamed(kind, "transform").definition.toGraph(state, columns);
}

/** The risk of the positive outcome for each row. The table's columns are those of training, in order. */
export async function predictRisks(fitted: FittedLearner, table: Table): Promise<Float64Array> {
  const risks = await learnerOf(fitted).predict(fitted.state, table);
  if (risks.includes(Number.NaN)) {
    throw new InputError(`${fitted.kind} gave a risk that is not a number. Scale or clip extreme values.`);
  }
  return risks;
}

/** The risks, [N, 1]. */
export function riskGraph(fitted: FittedLearner, table: GraphTable, type: DataType): Tensor {
  return cast(learnerOf(fitted).toGraph(fitted.state, table), type);
}

/** The risks of several fits, [fits, N], if their kind can give them all at once. */
export function sharedRiskGraph(fits: readonly FittedLearner[], table: GraphTable): Tensor | undefined {
  if (fits.some(({ kind }) => kind !== fits[0].kind)) return undefined;
  return learnerOf(fits[0]).toSharedGraph?.(
    fits.map(({ state }) => state),
    table,
  );
}

/** Columns side by side, [N, columns]. */
export function matrixOf(columns: readonly Tensor[], type: DataType): Tensor {
  return cast(concat(columns, 1), type);
}

/** Columns one above another, [columns, N], which is quicker to make. */
export function rowMatrixOf(columns: readonly Tensor[], type: DataType): Tensor {
  return cast(transpose(concat(columns, 1)), type);
}

/** A fit and every fit inside it, outermost first. */
export function* partsOf(value: unknown): Generator<Fitted> {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return;
  if ("role" in value && "kind" in value && "state" in value) yield value as Fitted;
  for (const inner of Object.values(value)) if (typeof inner === "object") yield* partsOf(inner);
}
