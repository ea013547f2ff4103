// Cells that parse as numbers, and are not amounts.

import type { Cell } from "@islet/tables";
import { bareNumber, NUMERIC_DATES, paddingIn, type RawColumn } from "@islet/tables/cells";
import { greatestOf, isRounded, isWhole, type Tally } from "@islet/tables/codes";
import type { Hint } from "./names.ts";

const LIST = /^\s*\d{1,2}(?:\s*[,;| ]\s*\d{1,2})+\s*$/;
const MOST_CHOICES = 30;

/** Whether the cells are the ticked boxes of a question, such as 2 and 1,3. In a decimal, any digit may follow any. */
export function isListOfChoices({ cells }: RawColumn): boolean {
  const isList = (cell: Cell): boolean =>
    typeof cell === "string" && Number.isNaN(bareNumber(cell)) && LIST.test(cell);
  if (!cells.some(isList)) return false;
  const texts = cells.map(String).filter((text) => /\d/.test(text));
  const lists = texts.filter((text) => LIST.test(text)).map((text) => text.match(/\d+/g) as string[]);
  const singles = new Set(texts.filter((text) => !LIST.test(text)).map((text) => text.trim()));
  const choices = new Set([...singles, ...lists.flat()]);
  if (choices.size > MOST_CHOICES || [...choices].some((choice) => !/^-?(0|[1-9]\d{0,2})$/.test(choice)))
    return false;
  if (texts.some((text) => /\d\s*[;| ]\s*\d|,.*,|, \d/.test(text))) return true;
  const seconds = new Set(lists.map(([, second]) => second));
  // Halves, as in 2,5, and tenths of one number, as in 0,8, are decimals.
  if (`${[...seconds]}` === "5" || seconds.has("0") || lists.some(([first, second]) => first === second))
    return false;
  const ascending = lists.every(([first, second]) => Number(first) < Number(second));
  const known = [...seconds].filter((choice) => singles.has(choice)).length / seconds.size;
  return ascending ? known >= 0.5 || new Set(lists.map(([first]) => first)).size > 2 : known === 1;
}

/** Fewer different values than this are codes, however they lie. */
const MANY_CODES = 20;
/** Above this, single precision no longer holds every whole number. */
const SINGLE_PRECISION = 2 ** 24;

/** "unclear" is for a dense run of one width, which a padded age and a padded list of sites both make. */
export function codeEvidence({ cells }: RawColumn, tally: Tally): "code" | "unclear" | undefined {
  const { values, rows } = tally;
  const padding = paddingIn(cells);
  if (padding === "ragged") return "code";
  if (padding) {
    if (!isWhole(tally)) return undefined;
    const isDense = values.length > MANY_CODES && 2 * values.length > greatestOf(tally) - values[0];
    return isDense && values.length < rows ? "unclear" : "code";
  }
  if (greatestOf(tally) <= SINGLE_PRECISION || !isWhole(tally)) return undefined;
  // Too long for double precision too.
  if (cells.some((cell) => typeof cell === "string" && /^\s*\d{15}\d*[1-9]\s*$/.test(cell))) return "code";
  const merges = new Set(new Float32Array(values)).size < values.length;
  return values.length <= rows / 2 && (merges || (values[0] > 1e5 && !isRounded(tally))) ? "code" : undefined;
}

/** Whether the numbers are dates. A spreadsheet's day numbers need the name, or to be many and all from 2010 to 2032. */
export function areDates(tally: Tally, hint: Hint | undefined): boolean {
  const { values } = tally;
  const all = (form: keyof typeof NUMERIC_DATES): boolean =>
    values.every((value) => Number.isFinite(NUMERIC_DATES[form](value)));
  if (hint === "date" && (all("spreadsheet") || all("seconds") || all("milliseconds"))) return true;
  const greatest = Math.max(greatestOf(tally), -values[0]);
  if (greatest < 40_179 || !isWhole(tally)) return false;
  if (greatest <= 48_579) return values.length >= 10 && values[0] >= 40_179;
  const areMultiples = (unit: number): boolean => values.every((value) => value % unit === 0);
  return (
    all("yyyymmdd") ||
    (values.length >= 10 && values.every((value) => /^[1-3]?\d[0-3]\d(19|20)\d\d$/.test(String(value)))) ||
    (greatest > 1e11 && areMultiples(1000) && all("milliseconds")) ||
    (areMultiples(3600) && all("seconds"))
  );
}
