import { type ReproduceOptions, reproduce } from "@islet/papers";
import { reproductionDocument } from "@islet/report/documents";
import { present, type ResultFlags } from "../results.ts";

export async function runReproduce(paper: string, flags: ReproduceOptions & ResultFlags): Promise<void> {
  const { out, force, json, ...options } = flags;
  const presentation = { name: "reproduction", inputs: [], document: reproductionDocument };
  await present(flags, presentation, (onProgress) => reproduce(paper, { ...options, onProgress }));
}
