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
const BARE_POINT_NUMBER = /^ *-?\d+(?:\.\d+)? *$/;

/** The number that a cell spells, or NaN. */
export function parseNumber(cell: Cell, mark: DecimalMark): number {
  if (typeof cell === "number") return cell;
  if (mark === "." && BARE_POINT_NUMBER.test(cell)) return Number(cell);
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
      if (typeof cell === "number" || !/\d/.test(cell) || !/[.,]/.test(cell)) continue;
      seen++;
      const [byPoint, byComma] = [parseNumber(cell, "."), parseNumber(cell, ",")].map(Number.isNaN);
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
