import { type UpdateOptions, update } from "@islet/recipes";
import { cohortPrinter, presentTrained, type StudyFlags } from "./study.ts";

export async function runUpdate(
  model: string,
  data: string,
  flags: UpdateOptions & StudyFlags,
): Promise<void> {
  const { out = "islet-updated", outOfFold, force, json, ...options } = flags;
  await presentTrained({ ...flags, out }, [model, data], (onProgress) =>
    update(model, data, { ...options, onProgress, onCohort: cohortPrinter(json) }),
  );
}
