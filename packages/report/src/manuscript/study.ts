// A run, as a manuscript sees it.

import { type Namer, namerFor } from "@islet/core/schema";
import type { Evaluation, Validated } from "@islet/recipes";
import { outcomeKindOf } from "../outcomes/index.ts";
import type { OutcomeKind, View } from "../outcomes/outcome-kind.ts";

export interface Study {
  readonly aim: "development" | "validation" | "update";
  readonly result: Evaluation | Validated;
  /** Absent in a validation, where nothing is fitted. */
  readonly fit?: Evaluation;
  readonly namer: Namer;
  readonly kind: OutcomeKind;
  /** Those that were scored. */
  readonly views: readonly View[];
}

export function studyOf(result: Evaluation | Validated): Study {
  const fit = "sampleSize" in result ? result : undefined;
  const kind = outcomeKindOf(result);
  return {
    aim: fit ? (fit.models[0].update ? "update" : "development") : "validation",
    result,
    fit,
    namer: namerFor(result.labels),
    kind,
    views: kind.views(result).filter(({ models }) => models[0].metrics),
  };
}
