import type { CategoryColumn } from "@islet/core";
import { quote } from "@islet/core/errors";
import { compareText, foldText } from "@islet/core/schema";
import { take } from "@islet/numeric";
import { type Cell, unquoted } from "../formats/batch.ts";
import { type Cleaning, checkComputed, checkDecoded } from "./cleaning.ts";
import { type DecimalMark, parseNumber } from "./numbers.ts";
import { type RawColumn, rowsPerCell } from "./raw-column.ts";
import { answersFor } from "./synonyms.ts";

function textOf(cell: Cell): string {
  const text = unquoted(cell);
  return /e-79$/i.test(text) && parseNumber(text, ".") === 0 ? "0" : text;
}

/** Refuses cells that are not what the user sees. */
export function checkTexts(raw: RawColumn, cleaning: Cleaning): void {
  checkComputed(raw, cleaning);
  for (const cell of raw.cells)
    if (typeof cell === "string") checkDecoded(cell, () => `Column ${quote(raw.name)}`);
}

/** 1 and 1.0 are one code, but 008 is not 8, and long ones lose digits as numbers. NaN for those, and for words. */
function plainValue(text: string, mark: DecimalMark): number {
  return text.length < 16 && !/^0\d/.test(text) ? parseNumber(text, mark) : Number.NaN;
}

/** In AA, Aa and aa, the letter case is the value. */
const GENOTYPE = /^([a-z])\1$/i;

/** Returns what makes two texts of this column one category. */
function keyFunction(texts: readonly string[], mark: DecimalMark): (text: string) => string {
  if (texts.every((text) => GENOTYPE.test(text)) && new Set(texts.map(foldText)).size === 1) return String;
  if (texts.every((text) => !Number.isNaN(plainValue(text, mark))))
    return (text) => String(parseNumber(text, mark));
  const answerOf = answersFor(texts);
  // No folded text starts with a space.
  return (text) => (answerOf(text) < 0 ? foldText(text) : ` ${answerOf(text)}`);
}

function recode(
  { name, codes }: RawColumn,
  levels: readonly string[],
  levelOfCell: readonly number[],
): CategoryColumn {
  return { type: "category", name, source: name, levels, codes: take(new Int32Array(levelOfCell), codes) };
}

/** Joins the spellings of each category under its commonest. */
export function toCategoryColumn(raw: RawColumn, { isMissingCell, mark }: Cleaning): CategoryColumn {
  const texts = raw.cells.map((cell) => (isMissingCell(cell) ? "" : textOf(cell)));
  const keyOf = keyFunction(texts.filter(Boolean), mark);
  const counts = rowsPerCell(raw);
  const levelOfKey = new Map<string, number>();
  const commonest: number[] = [];
  const levelOfCell = texts.map((text, code) => {
    if (text === "") return -1;
    const key = keyOf(text);
    const level = levelOfKey.get(key) ?? commonest.push(code) - 1;
    levelOfKey.set(key, level);
    const rival = commonest[level];
    if (rival !== code && (counts[code] - counts[rival] || compareText(texts[rival], text)) > 0)
      commonest[level] = code;
    return level;
  });
  const levels = commonest.map((code) => texts[code]);
  return recode(raw, levels, levelOfCell);
}

/** Returns a function that finds the listed spelling of a text, if it has one. */
export function categoryMatcher(
  categories: readonly string[],
  mark: DecimalMark,
): (text: string) => string | undefined {
  const exact = new Set(categories);
  const byFold = new Map(categories.map((category) => [foldText(category), category]));
  // Codes of one width, such as postcodes, are known again when a spreadsheet has dropped their zeros.
  const hasOneWidth = categories.every(({ length }) => length === categories[0].length && length < 16);
  const numberOf = hasOneWidth ? parseNumber : plainValue;
  const byValue = new Map(
    categories.map((category) => [numberOf(category.replace(",", "."), "."), category]),
  );
  byValue.delete(Number.NaN);
  for (const [value, category] of [byFold.get("false"), byFold.get("true")].entries())
    if (category !== undefined && !byValue.has(value)) byValue.set(value, category);
  const answerOf = answersFor(categories);
  const byAnswer = new Map(categories.map((category) => [answerOf(category), category]));
  byAnswer.delete(-1);
  return (text) =>
    exact.has(text)
      ? text
      : (byFold.get(foldText(text)) ?? byValue.get(plainValue(text, mark)) ?? byAnswer.get(answerOf(text)));
}

/** Spells each cell as a model's schema does. A category that the schema does not list keeps its text. */
export function toKnownCategories(
  raw: RawColumn,
  { isMissingCell, mark }: Cleaning,
  categories: readonly string[],
): CategoryColumn {
  const match = categoryMatcher(categories, mark);
  const texts = raw.cells.map((cell) => (isMissingCell(cell) ? "" : (match(textOf(cell)) ?? textOf(cell))));
  const levels = [...new Set(texts)].filter((text) => text !== "");
  const positions = new Map(levels.map((level, at) => [level, at]));
  const levelOfCell = texts.map((text) => positions.get(text) ?? -1);
  return recode(raw, levels, levelOfCell);
}
