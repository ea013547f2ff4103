// Using what was fitted, in process and in a graph.
import { sumOf } from "@islet/numeric";
import { InputError } from "../errors.ts";
import type {
  Description,
  Fitted,
  FittedLearner,
  FittedTransform,
  GraphTable,
  LearnerDefinition,
} from "../specs/kind.ts";
import { kindNamed } from "../specs/spec.ts";
import type { Form } from "../specs/terms.ts";
import type { Table } from "../table.ts";
import { cast } from "../tensor/math.ts";
import type { DataType, Tensor } from "../tensor/tensor.ts";

function learnerOf({ kind }: FittedLearner): LearnerDefinition {
  return kindNamed(kind, "learner").definition as LearnerDefinition;
}

function definitionOf({
  kind,
  role,
}: Fitted): Pick<LearnerDefinition, "children" | "describe" | "partNames"> {
  return kindNamed(kind, role).definition as LearnerDefinition;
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
  if (Number.isNaN(sumOf(risks))) {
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
  const states = fits.map(({ state }) => state);
  return learnerOf(fits[0]).toSharedGraph?.(states, table);
}

/** A fit and every fit inside it, outermost first. */
export function* partsOf(fitted: Fitted | undefined): Generator<Fitted> {
  if (!fitted) return;
  yield fitted;
  for (const child of definitionOf(fitted).children?.(fitted.state) ?? []) yield* partsOf(child);
}

type Described = Description & { readonly kind: string; readonly part?: string };

function describedAs(fitted: Fitted, part?: string): Described[] {
  const { children, describe, partNames } = definitionOf(fitted);
  const [said, names] = [describe?.(fitted.state), partNames?.(fitted.state)];
  return [
    { kind: fitted.kind, ...(part === undefined ? said : { part, history: said?.history }) },
    ...(children?.(fitted.state) ?? []).flatMap((child, at) => describedAs(child, part ?? names?.[at])),
  ];
}

/** What a fit and each fit inside it say of themselves, outermost first. A fit to a `part` of the outcome gives only its losses. */
export function describeFit(fitted: Fitted | undefined): Described[] {
  return fitted ? describedAs(fitted) : [];
}

/** The form after a step, unless no equation can hold that. */
export function formAfter({ kind, state }: FittedTransform, inputs: Form): Form | undefined {
  const { definition } = kindNamed(kind, "transform");
  const terms = definition.terms?.(state, inputs.terms);
  if (!terms) return undefined;
  const adapted = inputs.adapted || definition.describe?.(state).verdicts !== undefined;
  return { ...inputs, terms, adapted };
}

/** The terms that reach the innermost learner and, if that is linear, the whole equation. */
export function formOf(fitted: FittedLearner, inputs: Form): Form | undefined {
  const { form } = learnerOf(fitted);
  return form ? form(fitted.state, inputs) : inputs;
}

/** One fit from those of several imputations. */
export function pooledFit(fits: readonly FittedLearner[]): FittedLearner {
  const [first] = fits;
  // With nothing to learn, each gives the prevalence.
  const state = learnerOf(first).pool?.(fits.map((fit) => fit.state)) ?? first.state;
  return { ...first, state };
}
