// What the workflows do in their own way for each type of outcome. All else loops over outputs and views.

import type { Cohort } from "@islet/cohort";
import type { Dataset, FittedLearner, LearnerSpec, ModelMetadata, StepSpec } from "@islet/core";
import type { Form, LinearPart } from "@islet/core/fitting";
import type { SavedOutputs } from "@islet/core/outcomes";
import type { OutcomeCoding } from "@islet/core/schema";
import type { BlendMember } from "@islet/ensembles";
import type {
  CrossValidation,
  Difference,
  Estimate,
  HeldOutRisks,
  Plan,
  SampleSize,
  ScoredView,
} from "@islet/evaluation";
import type { LinearModel } from "@islet/numeric";
import type { UPDATE_METHODS } from "@islet/plan";
import type { CohortSummary } from "../results/cohort-summary.ts";
import type { Equation, Term } from "../results/equation.ts";
import type { Intervals } from "../results/equation-intervals.ts";
import type { Evaluation } from "../results/evaluation.ts";
import type { FullDevelopment } from "../results/model-file.ts";
import type { ModelResult } from "../results/models.ts";
import type { OutOfFoldRisk } from "../results/out-of-fold.ts";
import type { Scores, ViewResult } from "../results/scores.ts";
import type { Leak } from "../workflows/wrong-protocols.ts";
import type { LevelEquations } from "./levels/equation.ts";

/** The usual preparation of a learner. */
export interface Prepared {
  readonly steps: readonly StepSpec[];
  readonly sampler?: StepSpec;
  readonly dropsOutliers: boolean;
  /** Recalibrates a learner as the settings ask. By default they do so only if it `isBiased` by added or dropped rows. */
  corrected(learner: LearnerSpec, isBiased: boolean): LearnerSpec;
}

/** What `auto` can build its model of. */
export interface AutoParts {
  readonly data: Dataset;
  readonly effort: "fast" | "normal" | "best";
  /** Its blend of binary learners, with the networks. */
  blend(): LearnerSpec;
  readonly networks: readonly BlendMember[];
  /** Keeps a learner from the steps of any series. */
  onSummaries(learner: LearnerSpec): LearnerSpec;
}

export interface ModelMethods {
  /** The kind of the plain regression, which every model is set beside. */
  readonly regression: string;
  /** Wraps a binary learner. One with a form of its own, such as Cox's, is left alone. */
  reduce(spec: LearnerSpec): LearnerSpec;
  prepare(learner: LearnerSpec, preparation: Prepared): LearnerSpec;
  auto(parts: AutoParts): LearnerSpec;
  /** Why no predictor can have a sign, if that is so. */
  readonly refusesSigns?: string;
}

/** A regression's terms, with their columns on the training rows. */
export interface Regression
  extends Pick<
    LinearPart,
    "strength" | "firth" | "baseline" | "subdistribution" | "competing" | "isCompeting"
  > {
  readonly model: LinearModel;
  readonly columns: readonly Float32Array[];
  readonly data: Dataset;
  /** The fit on which assumptions are checked: this one or, if it is pooled, one imputation's. */
  readonly checked?: Regression;
  /** If it is one of several sums that were fitted together: which one, its terms' names, and each sum's value in each row. */
  readonly joint?: NonNullable<Form["joint"]> & {
    readonly place: number;
    readonly terms: readonly string[];
    readonly scores: readonly Float64Array[];
  };
}

/** What a type of outcome adds to an equation. */
export type EquationParts = LevelEquations;

export interface Scored {
  readonly data: Dataset;
  readonly risks: HeldOutRisks;
  readonly views: readonly ScoredView[];
  /** True for a score whose risks were fitted here, and so have no calibration to judge. */
  readonly isScore: boolean;
}

/** Figures over all follow-up, with no intervals. */
export interface Overall {
  readonly harrell: number;
  readonly coxSlope: number;
}

/** Each gives the parts of a result that only its type has. */
export interface ResultMethods {
  describe(data: Dataset): Pick<CohortSummary, "followUp" | "levelCounts">;
  /** `results` has one for each view. */
  scores(results: readonly ViewResult[], scored: Scored): Scores;
  /** The difference in log loss over all views together, if there is such a thing. It is paired by patient, or by the folds of a plan. */
  difference?(
    data: Dataset,
    model: CrossValidation,
    other: CrossValidation,
    byFold?: Plan,
  ): Difference | undefined;
  /** For the bootstrap, from the risks of the last output. */
  overall(data: Dataset, risks: Float64Array): Overall | undefined;
  sampleSize(data: Dataset, parameters: number, models: readonly ModelResult[]): SampleSize;
  intervals(regression: Regression): Intervals;
  /** The degrees of freedom that a regression leaves, if no value is missing. */
  residualFreedom(regression: Regression): number;
  /** In words, what stands for the outcome in a model that imputes predictors. */
  readonly imputedWith: string;
  /** The exponential of a coefficient, under its name. */
  ratio(estimate: Estimate): Pick<Term, "oddsRatio" | "hazardRatio">;
  equation(regression: Regression): Pick<Equation, "cox"> & EquationParts;
  /** One equation from those of sums that were fitted together. */
  joined?(parts: readonly Equation[], parallel: boolean, data: Dataset): Equation;
  /** An example, where a risk takes more than one line to work out. */
  worked(equation: Equation, fitted: FittedLearner, cohort: Cohort): Equation["worked"];
  /** A row's outcome, as it stands beside its out-of-fold risks. */
  observed(data: Dataset): (row: number) => Pick<OutOfFoldRisk, "outcome" | "time">;
  /** For the model file: its outputs, and its account of its development. */
  saved(evaluation: Evaluation, cohort: Cohort): Pick<ModelMetadata, "horizons" | "levels">;
  development(evaluation: Evaluation): Partial<FullDevelopment>;
}

export interface WrongProtocol {
  readonly name: string;
  readonly leak: Leak;
  /** True if it leaves a binary outcome, which needs a binary model. */
  readonly makesBinary?: boolean;
}

export interface WorkflowMethods {
  /** True if each row is of one class, so that rows can be invented for a class, and a stacker fitted to the classes. */
  readonly hasClasses: boolean;
  /** The ways to go wrong that only this type has, for the audit. */
  wrongProtocols(data: Dataset): WrongProtocol[];
  /** A notice for each site that some figure must leave out. */
  siteNotices(
    data: Dataset,
    sites: readonly { readonly name: string; readonly rows: Int32Array }[],
  ): string[];
  /** Refuses a split by time whose latest rows cannot be scored. */
  checkLatest(cohort: Cohort, rows: Int32Array): void;
  /** Refuses new patients whose outcome cannot be that of development. */
  checkAgainst(development: FullDevelopment, data: Dataset): void;
  /** The rows as a single column of risks is judged on them, if that is not in every view. */
  forOneRisk?(data: Dataset): Dataset;
  /** A saved model's outputs, once new patients have been read with their own options. */
  outputsFor?(saved: SavedOutputs, data: Dataset): SavedOutputs;
  /** The risk to explain, if it is not one of the outputs, and the outcome that it is of. */
  explained?(metadata: ModelMetadata, cut?: string | number): { position: number; outcome: OutcomeCoding };
  /** What repairs a saved model, whose name is `model`, if its log odds will not do. */
  updating?(method: (typeof UPDATE_METHODS)[number], data: Dataset, model?: string): LearnerSpec;
  /** Risks at every position, from those of the only output. */
  risksFromOutput(data: Dataset, risks: Float64Array): Float64Array;
}

export type OutcomeMethods = ModelMethods & ResultMethods & WorkflowMethods;
