import type { CohortSummary, Evaluated, TrainOptions } from "@islet/recipes";
import { manuscript } from "@islet/report";
import { cohortBlocks, evaluationDocument } from "@islet/report/documents";
import { csvOfRecords } from "@islet/tables/csv";
import { withFlags } from "../messages.ts";
import type { Content } from "../output.ts";
import { present, type ResultFlags } from "../results.ts";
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

/** Prints an evaluation, and writes it with its report, any out-of-fold risks and the `files`, which are by path. */
export async function presentEvaluated<Result extends Evaluated>(
  flags: StudyFlags,
  inputs: readonly unknown[],
  files: Readonly<Record<string, (result: Result) => Content | Promise<Content>>>,
  work: (onProgress: TrainOptions["onProgress"]) => Promise<Result>,
): Promise<void> {
  let result: Result;
  const others = Object.entries(files).map(([path, content]) => [path, () => content(result)] as const);
  if (flags.outOfFold !== undefined) others.push([flags.outOfFold, () => csvOfRecords(result.outOfFold())]);
  await present(
    flags,
    { name: "evaluation", inputs, others, document: evaluationDocument, manuscript },
    async (onProgress) => {
      result = await work(onProgress);
      return result.evaluation;
    },
  );
}
