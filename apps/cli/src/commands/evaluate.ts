import { type Evaluated, type EvaluateOptions, evaluate, readModelChoice } from "@islet/recipes";
import { openPlan, type PlanFlags } from "../plan-file.ts";
import { withProgress } from "../progress.ts";
import { present } from "../results.ts";
import { cohortPrinter, evaluationPresentation, type StudyFlags } from "./study.ts";

type EvaluateFlags = EvaluateOptions & StudyFlags & PlanFlags & { readonly model?: string[] };

export async function runEvaluate(table: string | undefined, flags: EvaluateFlags): Promise<void> {
  const { out, outOfFold, force, json, model, ...options } = flags;
  const { data, plan, inputs } = await openPlan(table, flags);
  let evaluated: Evaluated;
  await present(
    flags,
    evaluationPresentation([...inputs, ...(model ?? [])], outOfFold, () => evaluated),
    async () => {
      const models = model && (await Promise.all(model.map(readModelChoice<never>)));
      evaluated = await withProgress((onProgress) =>
        evaluate(data, { ...options, plan, models, onProgress, onCohort: cohortPrinter(json) }),
      );
      return evaluated.evaluation;
    },
  );
}
