import { type EvaluateOptions, evaluate, readModelChoice } from "@islet/recipes";
import { openPlan, type PlanFlags } from "../plan-file.ts";
import { cohortPrinter, presentEvaluated, type StudyFlags } from "./study.ts";

type EvaluateFlags = EvaluateOptions & StudyFlags & PlanFlags & { readonly model?: string[] };

export async function runEvaluate(table: string | undefined, flags: EvaluateFlags): Promise<void> {
  const { out, outOfFold, force, json, model, ...options } = flags;
  const { data, plan, inputs } = await openPlan(table, flags);
  const models = model && (await Promise.all(model.map(readModelChoice<never>)));
  await presentEvaluated(flags, [...inputs, ...(model ?? [])], {}, (onProgress) =>
    evaluate(data, { ...options, plan, models, onProgress, onCohort: cohortPrinter(json) }),
  );
}
