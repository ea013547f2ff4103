import { join } from "node:path";
import { type Updated, type UpdateOptions, update } from "@islet/recipes";
import { cohortPrinter, presentEvaluated, type StudyFlags } from "./study.ts";

export async function runUpdate(
  model: string,
  data: string,
  flags: UpdateOptions & StudyFlags,
): Promise<void> {
  const { out = "islet-updated", outOfFold, force, json, manuscript, ...options } = flags;
  const files = { [join(out, "model.onnx")]: ({ onnx }: Updated) => onnx };
  await presentEvaluated({ ...flags, out }, [model, data], files, (onProgress) =>
    update(model, data, { ...options, onProgress, onCohort: cohortPrinter(json) }),
  );
}
