import { cleanText, InputError, type Labels } from "@islet/core";
import { blameSource, readBatches } from "../read/source.ts";

const KEYS = ["column", "label", "unit"];

/** From a table with the columns `column`, `label` and, if wanted, `unit`. */
export async function readLabels(source: string | Labels | undefined): Promise<Labels> {
  if (typeof source !== "string") return source ?? {};
  const entries: [string, Labels[string]][] = [];
  try {
    for await (const { names, rows } of readBatches(source, { expected: KEYS, whole: true })) {
      const positions = KEYS.map((key) => names.findIndex((name) => name.toLowerCase() === key));
      if (positions[0] < 0 || Math.max(positions[1], positions[2]) < 0)
        throw new InputError("Labels need the columns column, label and, if wanted, unit.");
      for (const row of rows) {
        const [name, label, unit] = positions.map((at) => cleanText(String(row[at] ?? "")));
        entries.push([name, { ...(label && { label }), ...(unit && { unit }) }]);
      }
    }
  } catch (error) {
    throw blameSource(error, source);
  }
  return Object.fromEntries(entries);
}
