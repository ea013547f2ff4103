import { asking } from "../errors.ts";
import type { Kind } from "./kind.ts";

export function storesRows({ definition }: Kind): boolean {
  return "storesRows" in definition && definition.storesRows === true;
}

/** Refuses to save a model that would hold its training rows. */
export function refusePatientRows(kinds: Iterable<Kind>): void {
  const storing = [...kinds].filter(storesRows);
  if (storing.length === 0) return;
  const names = [...new Set(storing.map(({ definition }) => definition.kind))].join(", ");
  throw asking(
    [],
    `The model file would hold patients' rows, because of: ${names}. Add \`allowPatientRows\` and treat ` +
      "the file as patient data, or choose another model.",
    [{ text: "Train it, and treat the file as patient data", change: { allowPatientRows: true } }],
  );
}
