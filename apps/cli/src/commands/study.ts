import type { CohortSummary, Evaluation } from "@islet/recipes";
import { describeCohort, describeEvaluation } from "../describe.ts";
import { toJson } from "../output.ts";
import type { OutputFlags } from "../shared-options.ts";

export interface StudyFlags extends OutputFlags {
  readonly outOfFold?: string;
}

/** With --json, standard output is kept for the one document. */
export function cohortPrinter(json = false): (summary: CohortSummary) => void {
  return (summary) => (json ? process.stderr : process.stdout).write(`${describeCohort(summary)}\n\n`);
}

export function printEvaluation(evaluation: Evaluation, json = false): void {
  process.stdout.write(json ? toJson(evaluation) : `${describeEvaluation(evaluation)}\n`);
}
