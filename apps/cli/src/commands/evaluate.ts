import { type Evaluated, type EvaluateOptions, evaluate } from "@islet/recipes";
import { readModelChoice } from "../model-choice.ts";
import { withProgress } from "../progress.ts";
import { present } from "../results.ts";
import { cohortPrinter, evaluationPresentation, type StudyFlags } from "./study.ts";

type EvaluateFlags = EvaluateOptions & StudyFlags & { readonly model?: string[] };

export async function runEvaluate(data: string, flags: EvaluateFlags): Promise<void> {
  const { out, outOfFold, force, json, model, ...options } = flags;
  let evaluated: Evaluated;
  await present(
    flags,
    evaluationPresentation([data, ...(model ?? [])], outOfFold, () => evaluated),
    async () => {
      const models = model && (await Promise.all(model.map(readModelChoice)));
      evaluated = await withProgress((onProgress) =>
        evaluate(data, { ...options, models, onProgress, onCohort: cohortPrinter(json) }),
      );
      return evaluated.evaluation;
    },
  );
}
