import { InputError, listOf, quote } from "@islet/core/errors";
import { cleanText, foldText, type Label, type Labels } from "@islet/core/schema";
import { namesakesOf } from "./cells/raw-table.ts";
import { blameSource, readBatches } from "./formats/source.ts";

const KEYS = ["column", "label", "unit", "value"];

/** From a table with the columns `column`, `label` and, if wanted, `unit` and `value`. A row with a value names that value. */
export async function readLabels(source: string | Labels | undefined): Promise<Labels> {
  if (typeof source !== "string") return source ?? {};
  const labels = new Map<string, [name: string, label: Label]>();
  try {
    for await (const { names, rows, rowNumbers } of readBatches(source, { expected: KEYS, whole: true })) {
      const positions = KEYS.map((key) => names.findIndex((name) => name.toLowerCase() === key));
      if (positions[0] < 0 || Math.max(positions[1], positions[2]) < 0)
        throw new InputError("Labels need the columns column, label and, if wanted, unit and value.");
      for (const [at, row] of rows.entries()) {
        const texts = positions.map((position) => cleanText(String(row[position] ?? "")));
        if (texts.some((text) => text.includes("\ufffd")))
          throw new InputError(
            `Row ${rowNumbers[at]} has text that is not UTF-8. Save the file as "CSV UTF-8", or as a workbook.`,
          );
        const [name, label, unit, value] = texts;
        const [, before = {}] = labels.get(foldText(name)) ?? [];
        const earlier = value ? before.values?.[value] : label && before.label;
        if (earlier && label !== earlier)
          throw new InputError(
            `Row ${rowNumbers[at]} gives ${quote(value || name)} a second name. Delete one.`,
          );
        const added = value
          ? { values: { ...before.values, [value]: label } }
          : { ...(label && { label }), ...(unit && { unit }) };
        labels.set(foldText(name), [name, { ...before, ...added }]);
      }
    }
  } catch (error) {
    throw blameSource(error, source);
  }
  return Object.fromEntries(labels.values());
}

/** A misspelt name would otherwise leave its column unlabelled in silence. */
export function checkLabelled(labels: Labels, columns: readonly string[]): void {
  const all = Object.values(labels);
  const groups = [
    all.flatMap(({ label, unit }) => (label ? [label, unit].filter(Boolean).join(", ") : [])),
    ...all.map(({ values = {} }) => Object.values(values)),
  ];
  const twice = groups.flatMap((group) => group.filter((label, at) => group.indexOf(label) < at));
  if (twice.length > 0)
    throw new InputError(`The labels call two things ${quote(twice[0])}. Tell them apart.`);
  const known = new Set(columns.map(foldText));
  const unknown = Object.keys(labels).filter(
    (name) => !known.has(foldText(name)) && namesakesOf(name, columns).length === 0,
  );
  if (unknown.length === 0) return;
  throw new InputError(
    `The labels name ${listOf(unknown.map(quote))}, but there is no such column. The columns are ${listOf(columns.filter(Boolean).map(quote), 30)}.`,
  );
}
