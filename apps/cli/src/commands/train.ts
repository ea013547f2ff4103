import { InputError } from "@islet/core/errors";
import { DEFAULT_MODEL, type TrainOptions, train } from "@islet/recipes";
import { readModelChoice } from "../model-choice.ts";
import { cohortPrinter, presentTrained, type StudyFlags } from "./study.ts";

type TrainFlags = TrainOptions & StudyFlags & { readonly out: string; readonly model?: string };

export async function runTrain(data: string, flags: TrainFlags): Promise<void> {
  const { out, outOfFold, force, json, model: name = DEFAULT_MODEL, ...options } = flags;
  if (outOfFold !== undefined && !options.evaluate)
    throw new InputError("--out-of-fold needs the evaluation that --no-evaluate skips.");
  await presentTrained(flags, [data, name], async (onProgress) =>
    train(data, {
      ...options,
      model: await readModelChoice(name),
      explain: options.evaluate,
      onProgress,
      onCohort: cohortPrinter(json),
    }),
  );
}
