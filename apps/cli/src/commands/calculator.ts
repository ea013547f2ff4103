import { calculatorPage } from "@islet/calculator";
import { printable } from "@islet/core/errors";
import { readLabels } from "@islet/tables";
import { checkOutputs, writeFiles } from "../output.ts";

interface CalculatorFlags {
  readonly out?: string;
  readonly labels?: string;
  readonly allowPatientRows?: boolean;
  readonly force?: boolean;
}

export async function runCalculator(
  model: string,
  { out = "calculator.html", force, labels, allowPatientRows }: CalculatorFlags,
): Promise<void> {
  checkOutputs([out], force, [model, labels]);
  const page = await calculatorPage(model, { labels: await readLabels(labels), allowPatientRows });
  await writeFiles(new Map([[out, page]]));
  console.log(`Wrote ${printable(out)}. It opens in a browser, with no network.`);
}
