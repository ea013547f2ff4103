import { join } from "node:path";
import { InputError } from "@islet/core/errors";
import { DEFAULT_MODEL, type Trained, type TrainOptions, train } from "@islet/recipes";
import { readModelChoice } from "../model-choice.ts";
import { withProgress } from "../progress.ts";
import { present } from "../results.ts";
import { cohortPrinter, evaluationPresentation, type StudyFlags } from "./study.ts";

type TrainFlags = TrainOptions & StudyFlags & { readonly out: string; readonly model?: string };

export async function runTrain(data: string, flags: TrainFlags): Promise<void> {
  const { out, outOfFold, force, json, model: name = DEFAULT_MODEL, ...options } = flags;
  if (outOfFold !== undefined && !options.evaluate)
    throw new InputError("--out-of-fold needs the evaluation that --no-evaluate skips.");
  let trained: Trained;
  const shared = evaluationPresentation([data, name], outOfFold, () => trained);
  await present(
    flags,
    { ...shared, others: [[join(out, "model.onnx"), () => trained.onnx], ...shared.others] },
    async () => {
      const model = await readModelChoice(name);
      trained = await withProgress((onProgress) =>
        train(data, {
          ...options,
          model,
          explain: options.evaluate,
          onProgress,
          onCohort: cohortPrinter(json),
        }),
      );
      return trained.evaluation;
    },
  );
}
