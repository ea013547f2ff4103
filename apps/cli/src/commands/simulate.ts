import { simulateVisits } from "@islet/data-prep";
import { type SimulationOptions, simulatePatients } from "@islet/recipes";
import { csvOfRecords } from "@islet/tables/csv";
import { checkOutputs, type OutputFlags, writeText } from "../output.ts";

type SimulateFlags = SimulationOptions & OutputFlags & { readonly out?: string; readonly visits?: string };

function* jsonArray(records: Iterable<object>): Generator<string> {
  let opening = "[\n";
  for (const record of records) {
    yield opening + JSON.stringify(record);
    opening = ",\n";
  }
  yield "\n]\n";
}

function* numbered(patients: Iterable<object>): Generator<object> {
  let id = 0;
  for (const patient of patients) yield { id: ++id, ...patient };
}

export async function runSimulate({ out, visits, force, json, ...options }: SimulateFlags): Promise<void> {
  checkOutputs([out, visits], force);
  const text = json ? jsonArray : csvOfRecords;
  if (visits !== undefined)
    await writeText(visits, text(simulateVisits(simulatePatients(options), options.seed)));
  await writeText(
    out,
    text(visits === undefined ? simulatePatients(options) : numbered(simulatePatients(options))),
  );
}
