import { type EvaluateOptions, evaluate } from "@islet/recipes";
import { csvOfRecords } from "../csv.ts";
import { readModelChoice } from "../model-choice.ts";
import { checkOutputs, writeText } from "../output.ts";
import { withProgress } from "../progress.ts";
import { cohortPrinter, printEvaluation, type StudyFlags } from "./study.ts";

type EvaluateFlags = EvaluateOptions & StudyFlags & { readonly model?: string[] };

export async function runEvaluate(data: string, flags: EvaluateFlags): Promise<void> {
  const { outOfFold, force, json, model, ...options } = flags;
  checkOutputs([outOfFold], force, [data, ...(model ?? [])]);
  const models = model && (await Promise.all(model.map(readModelChoice)));
  const result = await withProgress((onProgress) =>
    evaluate(data, { ...options, models, onProgress, onCohort: cohortPrinter(json) }),
  );
  if (outOfFold !== undefined) await writeText(outOfFold, csvOfRecords(result.outOfFold()));
  printEvaluation(result.evaluation, json);
}
