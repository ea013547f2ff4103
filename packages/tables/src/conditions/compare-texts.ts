// Comparing categories and codes.
import { InputError, listOf, quote } from "@islet/core/errors";
import { cleanText, compareText, foldText } from "@islet/core/schema";
import { take } from "@islet/numeric";
import { categoryMatcher } from "../cells/category-cells.ts";
import { parseNumber } from "../cells/numbers.ts";
import { ranksAmong, ranksOfTexts } from "../cells/ordered-text.ts";
import { compareInOrder, isEquality, type Truths } from "./compare.ts";
import type { Comparator, Literal } from "./syntax.ts";
import type { Texts } from "./values.ts";

const isNumeral = (text: string): boolean => !Number.isNaN(parseNumber(text, "."));

/** A number with more digits than double precision holds is a code. */
export const isTooLong = (text: string): boolean => /^\d{16,}$/.test(text);

/** Each row's position among some texts, or -1. */
interface Spellings {
  readonly levels: readonly string[];
  readonly codes: Int32Array;
}

/** Every cell as it is written, so that 250.0 is not 250.00. */
function spellingsOf({ raw, cleaning }: Texts): Spellings {
  const levelOfCell = Int32Array.from(raw.cells, (cell, code) => (cleaning.isMissingCell(cell) ? -1 : code));
  return { levels: raw.cells.map((cell) => cleanText(String(cell))), codes: take(levelOfCell, raw.codes) };
}

const byRow = ({ codes }: Spellings, ofLevel: readonly number[]): Float64Array =>
  Float64Array.from(codes, (code) => ofLevel[code] ?? Number.NaN);

function equalsCategory(column: Texts, text: string): Truths {
  const category = column.category();
  const match = categoryMatcher(category.levels, column.cleaning.mark)(text);
  const isMatch = category.levels.map((level) => Number(level === match));
  return byRow(category, isMatch);
}

/** For each row, whether it is the literal. */
export function equalsText(column: Texts, literal: Literal): Truths {
  const { text } = literal;
  const { areCodes, raw, cleaning } = column;
  if (!isNumeral(text)) return equalsCategory(column, text);
  const spellings = spellingsOf(column);
  const isSpelled = spellings.levels.map((level) => foldText(level) === foldText(text));
  const isExact =
    areCodes ||
    /^0\d/.test(text) ||
    isTooLong(text) ||
    (literal.type === "text" && (isSpelled.includes(true) || text.includes(".")));
  // A file's own numbers have no spelling.
  const isSame = raw.cells.map((cell, code) =>
    isExact && typeof cell === "string" ? isSpelled[code] : parseNumber(cell, cleaning.mark) === Number(text),
  );
  // Failing that, it may stand for a word, as 1 does for yes.
  return isExact || isSame.includes(true)
    ? byRow(spellings, isSame.map(Number))
    : equalsCategory(column, text);
}

export function absentText(column: Texts, text: string): string {
  const { levels } = column.areCodes ? spellingsOf(column) : column.category();
  return `In the condition, no row of ${quote(column.name)} is ${quote(text)}. Its values are ${listOf(levels.map(quote))}.`;
}

/** Such as E11.9 or 0389. */
const CODE = /^[a-z]{0,2}\d[\w.]*$/i;

/** Codes go by their characters, as in a dictionary, and other texts by their numbers. */
function ranksOf(given: readonly string[], areCodes: boolean): number[] | undefined {
  // Stages, such as II and IIIb.
  const stages = given.map((text) => /^(?:stage )?(0|i{1,3}|iv)([a-c]\d?)?$/.exec(foldText(text)));
  const texts = stages.every((stage) => stage !== null)
    ? stages.map(([, numeral, part = ""]) => `s${["0", "i", "ii", "iii", "iv"].indexOf(numeral)}.${part}`)
    : given;
  const byNumbers = areCodes || texts.some((text) => text.includes(".")) ? undefined : ranksOfTexts(texts);
  if (byNumbers || !texts.every((text) => CODE.test(text))) return byNumbers ?? ranksOfTexts(texts);
  return ranksAmong(texts.map(foldText), compareText);
}

/** The right side is another column, or one text for every row. */
export function compareTexts(operator: Comparator, left: Texts, right: Texts | string): Truths {
  const areCodes = left.areCodes || (typeof right !== "string" && right.areCodes);
  const listed = (side: Texts): Spellings => (areCodes ? spellingsOf(side) : side.category());
  const one = listed(left);
  const other =
    typeof right === "string" ? { levels: [right], codes: new Int32Array(one.codes.length) } : listed(right);
  const match = areCodes ? String : categoryMatcher(one.levels, left.cleaning.mark);
  const texts = [...one.levels, ...other.levels.map((level) => match(level) ?? level)];
  const filled = [...new Set(texts.filter((text) => !left.cleaning.isMissingCell(text)))];
  const child =
    typeof right === "string" &&
    ["<=", ">"].includes(operator) &&
    one.levels.find((level) => foldText(level).startsWith(`${foldText(right)}.`) && /^\D/.test(level));
  if (child)
    throw new InputError(
      `Does ${quote(String(right))} include ${quote(child)}? End the range before the next code, with < or >=, to say which.`,
    );
  const ranks = isEquality(operator) ? [...filled.keys()] : ranksOf(filled, areCodes);
  if (!ranks)
    throw new InputError(
      `The values of ${quote(left.name)} and ${quote(typeof right === "string" ? right : right.name)} have no order. Use == or in.`,
    );
  const rankOf = new Map(filled.map((text, at) => [text, ranks[at]]));
  const all = texts.map((text) => rankOf.get(text) ?? Number.NaN);
  return compareInOrder(
    operator,
    { values: byRow(one, all) },
    { values: byRow(other, all.slice(one.levels.length)) },
  );
}
