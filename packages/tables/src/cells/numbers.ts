import { cleanText } from "@islet/core/schema";
import type { Cell } from "../formats/batch.ts";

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

/** SAS's transport files hold zero as 5.397605e-79. */
function withTrueZero(value: number): number {
  return Math.abs(value) < 1e-70 ? 0 : value;
}

/** The number that a cell spells, or NaN. */
export function parseNumber(cell: Cell, mark: DecimalMark): number {
  if (typeof cell === "number") return withTrueZero(cell);
  const bare = bareNumber(cell);
  if (!Number.isNaN(bare) && (mark === "." || !cell.includes("."))) return bare;
  const text = cleanText(cell).normalize("NFKC").replace("−", "-");
  if (!PATTERNS[mark].test(text)) return Number.NaN;
  return withTrueZero(Number(text.replace(THOUSANDS[mark], "").replace(",", ".")));
}

/** "<5", "> 89" and "90+" as their limits. */
export function withoutLimit(text: string): string {
  return text.replace(/^\s*(?:[<>＜＞]=?|=[<>]|[≤≥])|(?<=\d)\s*\+\s*$/, "");
}

const DURATION = /^\s*(?:(-?\d+) days?,? \+?)?(-?)(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?\s*$/;

/** 3:57 as 3.95, in the unit of its first part, or NaN. "1 days 03:57:00" is in hours. */
export function parseDuration(cell: Cell): number {
  const [, days = 0, sign, whole, sixtieths, rest = 0] = DURATION.exec(String(cell)) ?? [];
  return (sign ? -1 : 1) * (24 * Number(days) + Number(whole) + Number(sixtieths) / 60 + Number(rest) / 3600);
}

/** Whether some cells have leading zeros: "even" if all are of one width, as with months, and "ragged" if not, as only codes are. */
export function paddingIn(cells: readonly Cell[]): "even" | "ragged" | undefined {
  if (!cells.some((cell) => typeof cell === "string" && /^\s*0\d/.test(cell))) return undefined;
  const numerals = cells.map((cell) => String(cell).trim()).filter((text) => /\d/.test(text));
  return numerals.every(({ length }) => length === numerals[0].length) ? "even" : "ragged";
}
