import { join } from "node:path";
import { InputError } from "@islet/core/errors";
import { readModelChoice, type Trained, type TrainOptions, train } from "@islet/recipes";
import { openPlan, type PlanFlags, planTextAt } from "../plan-file.ts";
import { cohortPrinter, presentEvaluated, type StudyFlags } from "./study.ts";

type TrainFlags = TrainOptions & StudyFlags & PlanFlags & { readonly model?: string };

export async function runTrain(table: string | undefined, flags: TrainFlags): Promise<void> {
  const { out = "islet-out", outOfFold, force, json, manuscript, model, ...options } = flags;
  const { data, plan, inputs } = await openPlan(table, flags);
  const explain = options.evaluate ?? plan.evaluate ?? true;
  if (outOfFold !== undefined && !explain)
    throw new InputError("--out-of-fold needs the evaluation that --no-evaluate skips.");
  const path = join(out, "study.yaml");
  const files = {
    [join(out, "model.onnx")]: ({ onnx }: Trained) => onnx,
    [path]: (trained: Trained) => planTextAt(path, trained),
  };
  const given = {
    ...options,
    plan,
    model: await readModelChoice(model),
    explain,
    onCohort: cohortPrinter(json),
  };
  await presentEvaluated<Trained>({ ...flags, out }, [...inputs, model], files, (onProgress) =>
    train(data, { ...given, onProgress }),
  );
}
