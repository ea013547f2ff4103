import { join } from "node:path";
import { namerFor } from "@islet/core/schema";
import type { CohortSummary, Evaluated, Evaluation, Trained, TrainOptions } from "@islet/recipes";
import { evaluationReport } from "@islet/report";
import { csvOfRecords } from "@islet/tables/csv";
import { describeCohort, describeFindings } from "../describe/cohort.ts";
import { describeEvaluation } from "../describe/evaluation.ts";
import { paragraphs } from "../describe/format.ts";
import { withProgress } from "../progress.ts";
import type { Presentation, ResultFlags } from "../results.ts";
import { present } from "../results.ts";

export interface StudyFlags extends ResultFlags {
  readonly outOfFold?: string;
}

/** Warnings lead. With --json, standard output is kept for the one document. */
export function cohortPrinter(json = false, warns = true): (summary: CohortSummary) => void {
  return (summary) => {
    const warnings =
      warns &&
      describeFindings(
        summary.findings.filter(({ handled }) => !handled),
        namerFor(summary.labels),
      );
    (json ? process.stderr : process.stdout).write(`${paragraphs([warnings, describeCohort(summary)])}\n`);
  };
}

/** `finished` is called only after the work is done. */
export function evaluationPresentation(
  inputs: readonly string[],
  outOfFold: string | undefined,
  finished: () => Evaluated,
): Required<Presentation<Evaluation>> {
  const others =
    outOfFold === undefined ? [] : [[outOfFold, () => csvOfRecords(finished().outOfFold())] as const];
  return { name: "evaluation", inputs, others, describe: describeEvaluation, report: evaluationReport };
}

/** Writes a model, its evaluation and its report. */
export async function presentTrained(
  flags: StudyFlags & { readonly out: string },
  inputs: readonly string[],
  work: (onProgress: TrainOptions["onProgress"]) => Promise<Trained>,
): Promise<void> {
  let trained: Trained;
  const shared = evaluationPresentation(inputs, flags.outOfFold, () => trained);
  await present(
    flags,
    { ...shared, others: [[join(flags.out, "model.onnx"), () => trained.onnx], ...shared.others] },
    async () => {
      trained = await withProgress(work);
      return trained.evaluation;
    },
  );
}
