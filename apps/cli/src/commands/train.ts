import { join } from "node:path";
import { InputError, printable } from "@islet/core/errors";
import { DEFAULT_MODEL, type TrainOptions, train } from "@islet/recipes";
import { csvOfRecords } from "../csv.ts";
import { readModelChoice } from "../model-choice.ts";
import { type Content, checkOutputs, toJson, writeFiles } from "../output.ts";
import { withProgress } from "../progress.ts";
import { cohortPrinter, printEvaluation, type StudyFlags } from "./study.ts";

type TrainFlags = TrainOptions & StudyFlags & { readonly out: string; readonly model?: string };

export async function runTrain(data: string, flags: TrainFlags): Promise<void> {
  const { out, outOfFold, force, json, model: name = DEFAULT_MODEL, ...options } = flags;
  if (outOfFold !== undefined && !options.evaluate)
    throw new InputError("--out-of-fold needs the evaluation that --no-evaluate skips.");
  const [modelPath, evaluationPath] = ["model.onnx", "evaluation.json"].map((file) => join(out, file));
  const check = (): void => checkOutputs([modelPath, evaluationPath, outOfFold], force, [data, name]);
  check();
  const model = await readModelChoice(name);
  const trained = await withProgress((onProgress) =>
    train(data, { ...options, model, onProgress, onCohort: cohortPrinter(json) }),
  );

  const files = new Map<string, Content>([
    [modelPath, trained.onnx],
    [evaluationPath, toJson(trained.evaluation)],
  ]);
  if (outOfFold !== undefined) files.set(outOfFold, csvOfRecords(trained.outOfFold()));
  // Another run may have written there in the meantime.
  check();
  await writeFiles(files);
  printEvaluation(trained.evaluation, json);
  if (!json) console.log(`\nWrote ${[...files.keys()].map(printable).join(", ")}`);
}
