// Codes for a missing value that a model never met in training, in the values that it is about to be given.

import type { Field } from "@islet/core";
import { ANSWERS, asking, quote } from "@islet/core/errors";
import { foldText, hasRange, type NumberField } from "@islet/core/schema";
import { extentOf } from "@islet/numeric";
import { isNines, looksLikeCode, suspectsIn } from "./suspects.ts";
import { tallyOf } from "./tally.ts";

/** Whether one value alone is enough to doubt: it is further from the training range than that is wide, or of a sign that training never had. */
function isOutOfPlace({ range: [low, high], mean, sd }: NumberField, value: number): boolean {
  if (value === 0) return low > 0 && mean > 4 * sd;
  const margin = (high - low) / (value > 100 && isNines(value) ? 4 : 1);
  return looksLikeCode(value) && (value > high + margin || value < (low >= 0 ? 0 : low - margin));
}

/** Single precision has turned 999.9 into 999.9000244. */
const shortened = (value: number): number => Number(value.toPrecision(7));

/** These are doubted in an input of a published equation that has no range to go by. */
const USUAL_CODES = [-9999, -999, -99, 999, 9999];

function codesAmong(values: Float32Array, field: NumberField, areOneTable: boolean): number[] {
  if (!hasRange(field)) return USUAL_CODES.filter((code) => values.includes(code));
  const [low, high] = field.range;
  const [least, greatest] = extentOf(values);
  if (least >= low && greatest <= high && greatest < 999) return [];
  const odd = new Set(
    values.filter((value) => value < low || value > high || value === 999 || value === 9999),
  );
  const candidates = Array.from(odd, shortened).filter((value) => value === 0 || looksLikeCode(value));
  if (candidates.length === 0) return [];
  // A table can also show a code by how many rows have it.
  const heaps =
    areOneTable && !field.verbatim
      ? suspectsIn(tallyOf(Float64Array.from(values, shortened), new Int32Array(values.length).fill(1)))
      : undefined;
  // Within the training range, it takes more rows than a long tail puts there by chance.
  const isMany = (code: number): boolean =>
    values.filter((value) => value === code).length >= Math.max(10, values.length / 100);
  const heaped = [...(heaps?.sure ?? []), ...(heaps?.possible ?? [])].filter(
    (code) => code < low || code > high || isMany(code),
  );
  return candidates
    .filter((value) => heaped.includes(value) || isOutOfPlace(field, value))
    .sort((a, b) => a - b);
}

export interface CodeOptions {
  /** Columns whose numbers are all real, even those that look like codes for a missing value. */
  readonly numeric?: readonly string[];
  /** True for patients from another program. Each is judged alone, whoever else is scored at that time. */
  readonly areApart?: boolean;
}

/** `rowNumbers` has each value's row in its file. */
export function askAboutNewCodes(
  values: Float32Array,
  field: Field,
  rowNumbers: ArrayLike<number>,
  { numeric = [], areApart = false }: CodeOptions,
): void {
  const { name } = field;
  if (field.type !== "number" || field.date || numeric.some((column) => foldText(column) === foldText(name)))
    return;
  const codes = codesAmong(values, field, !areApart);
  if (codes.length === 0) return;
  const place = areApart
    ? ""
    : `, as in row ${rowNumbers[values.findIndex((value) => codes.includes(shortened(value)))]}`;
  const before = field.unseen
    ? "It looks like a code."
    : `In training it did not, and values ran from ${field.range.join(" to ")}.`;
  const remedy = areApart
    ? `If so, send null. If it is a real value, list ${quote(name)} in "numeric".`
    : `If so, add \`missing\` ${quote(`${name}=${codes}`)}. If it is a real value, add \`numeric\` ${quote(name)}.`;
  throw Object.assign(
    asking(
      [name],
      `Does ${codes.join(" or ")} mean a missing value in ${quote(name)}${place}? ${before} ${remedy}`,
      [ANSWERS.missing(name, codes), ANSWERS.numeric(name, "It is a real value")],
    ),
    { column: name },
  );
}
