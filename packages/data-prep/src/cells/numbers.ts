import { cleanText, InputError, quote } from "@islet/core";
import type { Cell } from "../read/batch.ts";
import type { RawTable } from "./raw-table.ts";

export type DecimalMark = "." | ",";

function numberPattern(decimal: string, thousands: string): RegExp {
  const whole = String.raw`\d*|[1-9]\d{0,2}(?:[${thousands} '’]\d{3})+`;
  return new RegExp(
    String.raw`^[+-]?(?=[${decimal}]?\d)(?:${whole})(?:[${decimal}]\d*)?(?:e[+-]?\d+)?$`,
    "i",
  );
}

const PATTERNS = { ".": numberPattern(".", ","), ",": numberPattern(",", ".") };
const THOUSANDS = { ".": /[, '’]/g, ",": /[. '’]/g };
/** So many digits, over a power of ten, round as Number does. */
const EXACT_DIGITS = 15;
const [MINUS, POINT, ZERO] = [..."-.0"].map((character) => character.charCodeAt(0));

/** The value of the commonest kind of cell, such as -12.5, and NaN for any other. It spares those the patterns. */
export function bareNumber(text: string): number {
  const start = Number(text.charCodeAt(0) === MINUS);
  if (text.length === start || text.length > EXACT_DIGITS) return Number.NaN;
  let digits = 0;
  let scale = 0;
  for (let at = start; at < text.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit >= 0 && digit <= 9) {
      digits = digits * 10 + digit;
      scale *= 10;
    } else if (digit === POINT - ZERO && scale === 0 && at > start) scale = 1;
    else return Number.NaN;
  }
  return (start ? -digits : digits) / (scale || 1);
}

/** The number that a cell spells, or NaN. */
export function parseNumber(cell: Cell, mark: DecimalMark): number {
  if (typeof cell === "number") return cell;
  const bare = bareNumber(cell);
  if (!Number.isNaN(bare) && (mark === "." || !cell.includes("."))) return bare;
  const text = cleanText(cell).normalize("NFKC").replace("−", "-");
  return PATTERNS[mark].test(text) ? Number(text.replace(THOUSANDS[mark], "").replace(",", ".")) : Number.NaN;
}

/** So many cells of a column are evidence enough. */
const EVIDENCE_CELLS = 200;

/**
 * The decimal mark that the table's cells show, or undefined if no cell depends on it. Where "1,234" could
 * be either and nothing settles it, that is an error.
 */
export function findDecimalMark({
  columns,
  rowNumbers,
  favoursDecimalComma,
}: RawTable): DecimalMark | undefined {
  let votesForPoint = 0;
  let voted = false;
  let ambiguous: (() => InputError) | undefined;
  for (const { name, cells, codes } of columns) {
    let lean = 0;
    let seen = 0;
    for (let code = 0; code < cells.length && seen < EVIDENCE_CELLS; code++) {
      const cell = cells[code];
      if (typeof cell === "number") continue;
      const isBare = !Number.isNaN(bareNumber(cell));
      if (isBare ? !cell.includes(".") : !/\d/.test(cell) || !/[.,]/.test(cell)) continue;
      seen++;
      const byPoint = Number.isNaN(parseNumber(cell, "."));
      // Only a point before three digits could mark thousands.
      const byComma = (isBare && cell[cell.length - 4] !== ".") || Number.isNaN(parseNumber(cell, ","));
      lean += Number(byComma) - Number(byPoint);
      if (byPoint || byComma || !(favoursDecimalComma || cell.includes(","))) continue;
      ambiguous ??= () =>
        new InputError(
          `Row ${rowNumbers[codes.indexOf(code)]}, column ${quote(name)}: ${quote(cell)} could have a decimal ` +
            "mark or a thousands mark. Say which with --decimal point or --decimal comma.",
        );
    }
    // One vote for each column, so that a list of codes such as "1,2" cannot outvote the measurements.
    votesForPoint += Math.sign(lean);
    voted ||= lean !== 0;
  }
  if (voted) return votesForPoint < 0 || (votesForPoint === 0 && favoursDecimalComma) ? "," : ".";
  if (ambiguous) throw ambiguous();
  return undefined;
}
