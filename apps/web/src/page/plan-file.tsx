// Opening and saving study.yaml.
import type { Plan, Proposal } from "@islet/recipes";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Drop } from "./controls.tsx";
import { Questions } from "./questions.tsx";
import type { Upload } from "./settings.ts";
import type { Asked } from "./worker/work.ts";
import { reader } from "./workers.ts";

/** The library sees only bytes, so the tables' names are added here. */
export async function planFileOf(
  { plan, reasons }: Proposal,
  table: Upload,
  visits?: Upload,
): Promise<string> {
  return (await reader).library.planText({
    plan: { ...plan, data: table.name, visits: visits?.name },
    reasons,
  });
}

export function OpenPlan({ onPlan }: { onPlan(plan: Plan): void }): JSX.Element {
  const [[upload, setUpload], [faults, setFaults]] = [useState<Upload>(), useState<readonly Asked[]>()];
  async function open(file: Upload): Promise<void> {
    const { value, questions } = await (await reader).library.readPlan(file.bytes);
    setFaults(questions);
    setUpload(value && file);
    if (value) onPlan(value);
  }
  return (
    <>
      <Drop label="Open a saved plan (study.yaml)" upload={upload} onUpload={open} isTable={false} />
      <Questions questions={faults} />
    </>
  );
}
