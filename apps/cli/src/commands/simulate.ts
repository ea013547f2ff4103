import { type SimulationOptions, simulatePatients } from "@islet/recipes";
import { csvOfRecords } from "../csv.ts";
import { checkOutputs, writeText } from "../output.ts";
import type { OutputFlags } from "../shared-options.ts";

type SimulateFlags = SimulationOptions & OutputFlags & { readonly out?: string };

function* jsonArray(records: Iterable<object>): Generator<string> {
  let opening = "[\n";
  for (const record of records) {
    yield opening + JSON.stringify(record);
    opening = ",\n";
  }
  yield "\n]\n";
}

export async function runSimulate({ out, force, json, ...options }: SimulateFlags): Promise<void> {
  checkOutputs([out], force);
  await writeText(out, (json ? jsonArray : csvOfRecords)(simulatePatients(options)));
}
