// The contract that every type of outcome meets. A model gives each row one risk or several, and returns all rows' risks at
// one position after another, in one array. Some of the positions are its outputs, and each output is judged as a binary outcome.

import type { AtHorizon, Outcomes, Random } from "@islet/numeric";
import type { z } from "zod";
import type { Tensor } from "../tensor/tensor.ts";
import type { Baseline } from "./event/baseline.ts";
import type { Levels } from "./levels/outcome.ts";

/** The outcomes of some rows. */
export interface Observed<T> extends Outcomes {
  readonly outcome: T;
  readonly counts?: Float64Array;
}

interface Placed {
  /** Its position among a model's risks. */
  readonly position: number;
  readonly horizon?: number;
  /** In the view of a cut between grades, the lowest grade that counts. */
  readonly level?: string;
}

/** One of the risks that a model reports. */
export interface Output extends Placed {
  /** As `predict` writes it: `risk`, or `risk_5`. */
  readonly name: string;
  readonly threshold?: number;
}

/** The binary outcome by which one output is judged. Its weights may make up for censoring. */
export interface BinaryProblem extends Outcomes, Placed, Partial<Pick<AtHorizon, "correct">> {
  /** The weights for a mean of the risks, if those differ: a censored patient's risk is known. */
  readonly riskWeights?: Float64Array;
}

/** What a model file's metadata says of its outputs. */
export interface SavedOutputs<Cut = { readonly threshold?: number }> {
  readonly threshold?: number;
  /** A risk counts from its `origin`, if that is not 0. */
  readonly horizons?: readonly ({
    readonly horizon: number;
    readonly name: string;
    readonly origin?: number;
  } & Cut)[];
  readonly times?: readonly number[];
  readonly baseline?: Baseline;
  readonly levels?: Levels;
}

/** How a saved model gives its risks. */
export interface Layout {
  /** The oldest format of model file that can hold it. */
  readonly format: number;
  /** The number of risks for each row. */
  readonly width: number;
  readonly outputs: readonly Output[];
  /** The risk that a threshold applies to, if it is not the last output. */
  readonly headline?: Placed;
  /** One for each view. */
  readonly thresholds: readonly (number | undefined)[];
  /** What the metadata holds, beside that which this was made from. */
  readonly metadata: { readonly times?: number[] };
  /** The graph's outputs, before any intervals. The first is [N, outputs], and the last [N, width]. */
  readonly names: readonly string[];
  /** A tensor for each of `names`, from all the risks. */
  tensorsOf(risks: Tensor): Tensor[];
  /** Another model's risks, at this one's positions: in a graph as columns, and in process, where any hazard `ratios` serve. */
  columnsFrom(other: SavedOutputs, risks: Tensor): Tensor[];
  risksFrom(other: SavedOutputs, risks: Float32Array, ratios?: Float32Array): Float64Array;
}

/** Each typed array in a `T` has an entry for each row, and so follows the rows through every split. */
export interface OutcomeKind<T> {
  /** Checks an outcome that comes from another machine. */
  readonly schema: z.ZodType<T>;
  /** The most repeats of a cross-validation that are scored with their folds pooled, as for a subgroup. */
  readonly pooledRepeats: number;
  /** True if what predicts the last view serves the others too, so that predictors are chosen for it alone. */
  readonly lastViewSuffices: boolean;
  /** Of an amount with the outcome and one without, that which limits what can be learnt. */
  rarer(withOutcome: number, without: number): number;
  /** Each row's class, of which every fold gets an equal share. */
  strata(rows: Pick<Observed<T>, "outcome" | "labels">): Uint8Array;
  /** Why a learner that does not take this type cannot be fitted. */
  refusal(learner: string, takes: (type: "event" | "levels") => boolean): string;
  /** The risks of a model with no predictors, at each position. */
  meanRisks(rows: Observed<T>): number[];
  /** What stands for the outcome in a model that imputes predictors. */
  imputationTerms(rows: Observed<T>): Float32Array[];
  /** The views, of which the last is at the last position. Weights are estimated apart within each of any `strata`, such as a site's rows. */
  problems(rows: Observed<T>, strata?: readonly Int32Array[]): BinaryProblem[];
  /** The same outcome with only its last output, and with an output at every position. */
  withLastOutput(outcome: T): T;
  withEveryOutput(outcome: T): T;
  /** What a file would say of a model of this outcome, with every output at one threshold. */
  saved(outcome: T, threshold: number): SavedOutputs<{ readonly threshold: number }>;
  layout(saved: SavedOutputs): Layout;
  /** A made-up outcome that agrees with the labels, for the conformance suite. */
  example(labels: readonly number[], random: Random): T;
}

/** The name of the graph's first output. */
export const OUTPUT_NAME = "risk";
