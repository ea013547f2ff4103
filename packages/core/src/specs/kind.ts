// The contract that every transform, sampler and learner meets.

import type { z } from "zod";
import type { Dataset } from "../dataset.ts";
import type { Baseline } from "../outcomes/event/baseline.ts";
import type { OutcomeType } from "../outcomes/registry.ts";
import type { Card } from "../schema/card.ts";
import type { LearnerSpec, Role } from "../spec-types.ts";
import type { Table } from "../table.ts";
import type { Tensor } from "../tensor/tensor.ts";
import type { FitContext } from "./context.ts";
import type { Resampling } from "./resampling.ts";
import type { Form, Term } from "./terms.ts";

export type Awaitable<Value> = Value | Promise<Value>;

/** What a fit learned: plain data that is never changed, and can pass between processes. */
export interface Fitted<R extends Role = Role> {
  readonly role: R;
  readonly kind: string;
  readonly state: unknown;
}
export type FittedTransform = Fitted<"transform">;
export type FittedLearner = Fitted<"learner">;

/** A table inside a graph. */
export interface GraphTable {
  /** Each [N, 1]: float32 for a number, string for a category. */
  readonly columns: readonly Tensor[];
  /** [N, 1], for a model that reads no column. */
  readonly zeros: Tensor;
  /** Hears from a learner with proportional hazards. */
  readonly onHazards?: (hazards: ProportionalHazards) => void;
}

/** What gives a learner's `risks` by any other time. `ratios` is [N, causes]. */
export interface ProportionalHazards {
  readonly risks: Tensor;
  readonly ratios: Tensor;
  readonly baseline: Baseline;
}

export interface TableSize {
  readonly rows: number;
  readonly columns: number;
}

/** The values that tuning may give one option. */
export type Dimension =
  | { readonly type: "real" | "log" | "integer"; readonly low: number; readonly high: number }
  | { readonly choices: readonly unknown[] };

export interface Definition<Options extends z.ZodObject> {
  readonly kind: string;
  readonly summary: string;
  /**
   * The types of outcome that a learner takes as they are; by default, only "binary". It is fitted to any other through that
   * type's reduction. With "inner", it hands every type on to the learner that it wraps.
   */
  readonly outcomes?: readonly OutcomeType[] | "any" | "inner";
  /** Holds each option's default and description. */
  readonly options: Options;
  /** scikit-learn's name for each option that has one there. */
  readonly sklearn?: Partial<Record<keyof z.output<Options>, string>>;
  /** `import.meta.url` of the module that defines the kind. Without it, the kind runs only in this process. */
  readonly module?: string;
  /** True if the model is meant to be worked out by hand, which excuses some loss of accuracy. */
  readonly byHand?: boolean;
  /** True if it takes the columns as they are, and so gets none of the usual preparation. */
  readonly prepares?: boolean;
  /** For a learner that chooses its predictors, by its option `maxFeatures`: the most that it can take. */
  readonly mostPredictors?: number;
  /** True for a step that gives a verdict on each predictor. */
  readonly selects?: boolean;
  /**
   * True if it obeys a dataset's `directions`, provided that any specs inside it do. A transform does so if it keeps the order of
   * those columns' values, under their names, and makes no other column from them.
   */
  readonly monotone?: boolean;
  /** True if it reads no column, so that there is always something for it to learn. */
  readonly ignoresColumns?: boolean;
  /** What it does with series: turns them into summaries and steps, or chooses which of those a learner gets. */
  readonly series?: "summarises" | "arranges";
  /** The options that tuning searches by default. */
  readonly space?: Partial<Record<keyof z.output<Options>, Dimension>>;
}

/** A selector's decision on one of the user's columns. */
export interface Verdict {
  readonly name: string;
  readonly selected: boolean;
  /** Higher is better. Its meaning is the method's. */
  readonly score: number;
  /** Boruta's. */
  readonly status?: "confirmed" | "tentative" | "rejected";
  readonly zScore?: number;
}

/** The log loss after each epoch. `validation` is empty if no rows were held out. */
export interface LossHistory {
  readonly training: readonly number[];
  readonly validation: readonly number[];
}

/** How a saved model was changed. Its log odds are multiplied by the slope, and get the intercept of their horizon. */
export interface Update {
  readonly method: "intercept" | "slope" | "refit";
  readonly intercepts: readonly number[];
  readonly slope: number;
  /** True where it is each level's log risk that is changed, and has an intercept. */
  readonly isOfLevels?: boolean;
  /** A refit also adds each coefficient times its term's distance from the centre. `fill` stands for a missing value. */
  readonly corrections?: readonly {
    readonly name: string;
    readonly column: string;
    readonly coefficient: number;
    readonly centre: number;
    readonly fill?: number;
  }[];
}

/** What a fit says of itself, for reports. Each kind gives the parts that it has. */
export interface Description {
  readonly verdicts?: readonly Verdict[];
  /** The options that a search chose. */
  readonly chosen?: Readonly<Record<string, unknown>>;
  /** Each member's weight in the log odds. */
  readonly blend?: readonly { readonly name: string; readonly weight: number }[];
  readonly history?: LossHistory;
  readonly card?: Card;
  readonly update?: Update;
  /** For a fit that is pooled from imputations: each one's fit, and what it takes to draw them again. */
  readonly imputed?: {
    readonly rounds: number;
    readonly seed: number;
    readonly fits: readonly FittedLearner[];
  };
}

interface FitDefinition<Options extends z.ZodObject, State> extends Definition<Options> {
  /** What the columns may hold. The default is numbers with no missing values. */
  readonly takes?: "numbers" | "numbers-with-gaps" | "anything";
  /** A rough time for one fit on one core. It guides scheduling and the time left, never a result. */
  seconds?(options: z.output<Options>, size: TableSize): number;
  /** True if some setting counts rows, as the size of a leaf does, so that a weight of 2 is not quite two rows. */
  readonly countsRows?: boolean;
  /** The fits that this one holds. */
  children?(state: State): readonly Fitted[];
  /** A name for each child, if each answers only a part of the outcome. What such a child says is not said of the whole. */
  partNames?(state: State): readonly string[];
  describe?(state: State): Description;
}

/** Learns from real training rows, then maps any rows one for one, with no labels. */
export interface TransformDefinition<Options extends z.ZodObject = z.ZodObject, State = unknown>
  extends FitDefinition<Options, State> {
  /** True if the fit reads the labels. Those are the last output's, and `viewsToServe` gives any others that count. */
  readonly supervised?: boolean;
  fit(options: z.output<Options>, data: Dataset, context: FitContext): Awaitable<State>;
  apply(state: State, table: Table): Table;
  toGraph(state: State, columns: readonly Tensor[]): Tensor[];
  /** What its output columns hold, given what its inputs do. Without it, a model has no equation. */
  terms?(state: State, inputs: readonly Term[]): Term[] | undefined;
}

/** Changes the training rows, and leaves nothing in the model. */
export interface SamplerDefinition<Options extends z.ZodObject = z.ZodObject> extends Definition<Options> {
  /** True if it copies or invents rows. It then runs after every inner split, on the training side only. */
  readonly addsRows: boolean;
  sample(options: z.output<Options>, data: Dataset, context: FitContext): Dataset;
}

/** Gives the risk of the positive outcome. */
export interface LearnerDefinition<Options extends z.ZodObject = z.ZodObject, State = unknown>
  extends FitDefinition<Options, State> {
  /** True if `data` should come before any sampler has added to it. That is the default for a learner with `children`, which hands it on. */
  readonly splitsRows?: boolean;
  /** True if this only prepares, tunes or corrects the spec in its option `learner`, which then gives the model its name. */
  readonly wraps?: boolean;
  fit(
    options: z.output<Options>,
    data: Dataset,
    context: FitContext,
    resampling: Resampling,
  ): Awaitable<State>;
  /** True if the fit holds training rows, so that its file is patient data. */
  readonly storesRows?: boolean;
  predict(state: State, table: Table): Awaitable<Float64Array>;
  /** The risks, [N, positions], in either precision. */
  toGraph(state: State, table: GraphTable): Tensor;
  /** Carries on a form whose terms are this learner's columns. Without it, the learner is not linear. */
  form?(state: State, inputs: Form): Form | undefined;
  /** One fit with the mean coefficients of several, which had the same columns. Without it, there is no multiple imputation. */
  pool?(states: readonly State[]): State;
  /** The risks of several fits, [fits, N], if they are alike enough to share their operators. */
  toSharedGraph?(states: readonly State[], table: GraphTable): Tensor | undefined;
}

/** A learner that is only a name for another spec. */
export interface CompositeDefinition<Options extends z.ZodObject = z.ZodObject> extends Definition<Options> {
  expand(options: z.output<Options>): LearnerSpec;
}

export interface Definitions {
  transform: TransformDefinition;
  sampler: SamplerDefinition;
  learner: LearnerDefinition | CompositeDefinition;
}

export type Kind = { [R in Role]: { readonly role: R; readonly definition: Definitions[R] } }[Role];
