// A yes or a no. A model gives one risk, which is its one output.

import { prevalenceOf } from "@islet/numeric";
import { z } from "zod";
import { OUTPUT_NAME, type OutcomeKind } from "../kind.ts";

/** A dataset's labels say all. */
export interface BinaryOutcome {
  readonly type: "binary";
}

export const BINARY: BinaryOutcome = { type: "binary" };

export const binary: OutcomeKind<BinaryOutcome> = {
  schema: z.object({ type: z.literal("binary") }),
  pooledRepeats: Infinity,
  lastViewSuffices: true,
  rarer: Math.min,
  strata: ({ labels }) => labels,
  refusal: (_learner, takes) =>
    takes("levels")
      ? "This model needs an outcome with several levels. List them with `ordered` or `classes`."
      : "This model needs follow-up times. Name their column with `followUp`.",
  meanRisks: (rows) => [prevalenceOf(rows)],
  imputationTerms: ({ labels }) => [new Float32Array(labels)],
  problems: ({ labels, weights }) => [{ labels, weights, position: 0 }],
  withLastOutput: (outcome) => outcome,
  withEveryOutput: (outcome) => outcome,
  saved: (_outcome, threshold) => ({ threshold }),
  layout: ({ threshold }) => ({
    format: 1,
    width: 1,
    outputs: [{ name: OUTPUT_NAME, position: 0, threshold }],
    thresholds: [threshold],
    metadata: {},
    names: [OUTPUT_NAME],
    tensorsOf: (risks) => [risks],
    columnsFrom: (_other, risks) => [risks],
    risksFrom: (_other, risks) => new Float64Array(risks),
  }),
  example: () => BINARY,
};
