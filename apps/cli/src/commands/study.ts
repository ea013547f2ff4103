import { join } from "node:path";
import type { CohortSummary, Evaluated, Evaluation, TrainOptions, Updated } from "@islet/recipes";
import { cohortBlocks, evaluationDocument } from "@islet/report/documents";
import { csvOfRecords } from "@islet/tables/csv";
import { withFlags } from "../messages.ts";
import type { Content } from "../output.ts";
import { withProgress } from "../progress.ts";
import { type Presentation, present, type ResultFlags } from "../results.ts";
import { terminalText } from "../terminal.ts";

export interface StudyFlags extends ResultFlags {
  readonly outOfFold?: string;
}

/** With --json, standard output is kept for the one document. */
export function cohortPrinter(json = false, warns = true): (summary: CohortSummary) => void {
  return (summary) => {
    const blocks = cohortBlocks(withFlags(warns ? summary : { ...summary, findings: [] }));
    (json ? process.stderr : process.stdout).write(`${terminalText(blocks)}\n`);
  };
}

/** `finished` is called only after the work is done. */
export function evaluationPresentation(
  inputs: readonly unknown[],
  outOfFold: string | undefined,
  finished: () => Evaluated,
): Required<Presentation<Evaluation>> {
  const others =
    outOfFold === undefined ? [] : [[outOfFold, () => csvOfRecords(finished().outOfFold())] as const];
  return { name: "evaluation", inputs, others, document: evaluationDocument };
}

/** Writes a model, its evaluation, its report and any `others` into the folder. */
export async function presentTrained<Result extends Updated>(
  flags: StudyFlags & { readonly out: string },
  inputs: readonly unknown[],
  work: (onProgress: TrainOptions["onProgress"]) => Promise<Result>,
  others: Readonly<Record<string, (result: Result) => Promise<Content>>> = {},
): Promise<Result> {
  let trained!: Result;
  const shared = evaluationPresentation(inputs, flags.outOfFold, () => trained);
  const files = Object.entries<(result: Result) => Content | Promise<Content>>({
    "model.onnx": () => trained.onnx,
    ...others,
  }).map(([name, content]) => [join(flags.out, name), () => content(trained)] as const);
  await present(flags, { ...shared, others: [...files, ...shared.others] }, async () => {
    trained = await withProgress(work);
    return trained.evaluation;
  });
  return trained;
}
