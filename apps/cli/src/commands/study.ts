import { join } from "node:path";
import type { CohortSummary, Evaluated, Evaluation, Trained, TrainOptions } from "@islet/recipes";
import { cohortBlocks, evaluationDocument } from "@islet/report/documents";
import { csvOfRecords } from "@islet/tables/csv";
import { withProgress } from "../progress.ts";
import type { Presentation, ResultFlags } from "../results.ts";
import { present } from "../results.ts";
import { terminalText } from "../terminal.ts";

export interface StudyFlags extends ResultFlags {
  readonly outOfFold?: string;
}

/** With --json, standard output is kept for the one document. */
export function cohortPrinter(json = false, warns = true): (summary: CohortSummary) => void {
  return (summary) => {
    const blocks = cohortBlocks(warns ? summary : { ...summary, findings: [] });
    (json ? process.stderr : process.stdout).write(`${terminalText(blocks)}\n`);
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
  return { name: "evaluation", inputs, others, document: evaluationDocument };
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
