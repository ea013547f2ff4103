// What a type of outcome tells the documents. Sections ask it, or loop over its views, and never test the type.

import type { Namer, OutcomeCoding } from "@islet/core/schema";
import type {
  CohortSummary,
  Equation,
  Evaluation,
  MetricName,
  Metrics,
  ModelResult,
  Validated,
} from "@islet/recipes";
import type { Blocks, Sections } from "../blocks.ts";
import type { Fact } from "../document.ts";

/** What an evaluation and a validation share. */
export type Scored = Pick<
  Evaluation,
  | "outcome"
  | "labels"
  | "followUp"
  | "levelCounts"
  | "threshold"
  | "models"
  | "comparisons"
  | "weights"
  | "validation"
> &
  Pick<Validated, "weightColumn">;

/** A model's figures in one view. */
export type ViewModel = ModelResult & { readonly meanRisk?: number };

/** One of the model's outputs, scored as a binary outcome. The sections on performance are repeated for each. */
export interface View {
  /** Such as " by 5 years", to end a heading. It is empty if the outcome needs no more words. */
  readonly by: string;
  readonly threshold: number;
  readonly models: readonly ViewModel[];
  readonly comparisons: Evaluation["comparisons"];
  /** Why the counts of right and wrong calls are not those of rows, if they are not. */
  readonly weighting?: string;
  /** What else can befall a patient first, such as `the competing event (status: died)`. */
  readonly competing?: string;
  /** Rows that only this type's table of metrics has, and a note under it. */
  readonly metrics: readonly ("observed" | "meanRisk" | "ipa")[];
  readonly note?: string;
  /** The same view's figures in a saved model's development, and their threshold. */
  inDevelopment(result: Validated): { metrics?: Metrics; threshold?: number };
}

export interface OutcomeKind {
  views(result: Scored): View[];
  /** What only this type has, such as numbers at risk. An audit has no models. */
  sections(result: Pick<Scored, "outcome"> & Partial<Scored>): Sections;
  /** A sentence on the first model's scores, where no one view says it all. */
  overall?(result: Scored): string;
  /** A sentence on how the rows ended, if the count of those with the outcome does not say it all. */
  endings(result: Pick<Scored, "outcome"> & Partial<Scored>): string;
  /** How the outcome was read: what follows its positive values, or the whole `rule` in their place, and the facts under that line. `values` quotes some of its values. */
  reading(
    summary: CohortSummary,
    namer: Namer,
    values: (texts?: readonly string[]) => string,
  ): { against: string; rule?: string; facts: Fact[] };
  /** The names of Table 1's columns, without the outcome and with it, and the end of its note. `which` follows "the outcome", if that could mean several. */
  tableOne(summary: Pick<CohortSummary, "followUp" | "outcome" | "labels">): {
    classes: string[];
    note: string;
    which?: string;
  };
  /** The headings of a points card's risks. */
  riskHeadings(summary: CohortSummary): string[];
  /** The end of the note on which risk the predictors' effects are for. */
  readonly effectsNote: string;
  /** For a manuscript: how the outcome was defined, and how it was allowed for in the scores. */
  methods(result: Scored & Pick<Validated, "horizons">, namer: Namer): { outcome: string; scoring: string };
  /** What every figure takes for granted. */
  readonly assumption: string;
  readonly regression: {
    /** Its name as a model, which is the usual comparator. */
    readonly model: string;
    headerOf(equation: Equation, evaluation: Evaluation): string[];
    readonly ratio: "oddsRatio" | "hazardRatio";
    /** How to get a risk from the equation. */
    riskNote(equation: Equation, outcome: OutcomeCoding): string;
    /** Whether its assumptions hold. `terms` are the names of the equation's. */
    checks(equation: Equation, terms: readonly string[]): string[];
    /** The sums that each get a table, if there are several. */
    parts?(equation: Equation): readonly Equation[];
    /** The names and values of the intercepts, if there are several. */
    intercepts?(
      equation: Equation,
      evaluation: Evaluation,
    ): (readonly [string, Equation["intercept"]])[] | undefined;
    /** For a manuscript: how it was checked, and what was found wanting. */
    methods?(equation: Equation): string;
    limitation?(equation: Equation): string;
    /** What the minimum sample size is for, where that is not plain. */
    sizeNote?(evaluation: Evaluation, forManuscript: boolean): string;
    /** What else a risk takes, after the coefficients. */
    rest?(equation: Equation, outcome: OutcomeCoding, namer: Namer): Blocks;
  };
  /** The figure that an audit shows beside the AUC, and what it means. */
  audit(summary: CohortSummary): { metric: MetricName; heading: string; note: string };
}
