// Which rows meet a condition. Each part of it is worked out for all rows at once: 1 is true, 0 false and NaN not known.

import { InputError, listOf, quote } from "@islet/core/errors";
import { indicesWhere, take } from "@islet/numeric";
import type jsep from "jsep";
import { categoryMatcher, toCategoryColumn } from "../cells/category-cells.ts";
import type { Cleaning } from "../cells/cleaning.ts";
import { cleaningOf } from "../cells/cleaning-of.ts";
import { dateFormats, looksLikeDate, parseDates } from "../cells/dates.ts";
import type { MissingCodes } from "../cells/missing.ts";
import { codesOf, missingTest, saysUnknown } from "../cells/missing.ts";
import { parseDateCells, parseNumberCells, toNumberColumn, withLimits } from "../cells/number-cells.ts";
import { ranksOfTexts } from "../cells/ordered-text.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import type { RawTable } from "../cells/raw-table.ts";
import { columnFinder, namesOf, positionsOf, takeRawRows } from "../cells/raw-table.ts";
import type { FileOptions } from "../options.ts";
import type { Condition } from "./parse.ts";
import { badCondition, operatorOf, parseCondition } from "./parse.ts";

export interface Filtered extends Omit<RawTable, "columns"> {
  readonly names: readonly string[];
  column(at: number): RawColumn;
}

export interface WhereOptions extends Pick<FileOptions, "decimal"> {
  readonly missing: MissingCodes;
  /** True if these are all the rows, so that a value that none of them has is a slip. */
  readonly isWhole: boolean;
  /** Finds the numbers in a column that are plainly codes for a missing value. */
  codesIn?(raw: RawColumn, cleaning: Cleaning): readonly number[];
}

const ARITHMETIC = new Map<string, (a: number, b: number) => number>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
]);
const COMPARISONS = new Map<string, (a: number, b: number) => boolean>([
  ["==", (a, b) => a === b],
  ["!=", (a, b) => a !== b],
  ["<", (a, b) => a < b],
  ["<=", (a, b) => a <= b],
  [">", (a, b) => a > b],
  [">=", (a, b) => a >= b],
]);
const either = (a: number, b: number): number => (a === 1 || b === 1 ? 1 : a + b);
const both = (a: number, b: number): number => 1 - either(1 - a, 1 - b);

/** Rows for which it is not known, since a value is missing, are not among them. */
export function rowsWhere(where: string, table: Filtered, options: WhereOptions): Int32Array {
  const { names, rowNumbers } = table;
  const everyRow = (value: number): Float64Array => new Float64Array(rowNumbers.length).fill(value);
  const isColumn = (node: jsep.Expression): boolean =>
    node.type === "Identifier" && columnFinder(names)(node.name as string) >= 0;

  function columnOf(node: jsep.Expression): { raw: RawColumn; cleaning: Cleaning } {
    if (node.type !== "Identifier") throw badCondition(where, "text can only be compared with a column");
    const [at] = positionsOf([node.name as string], names);
    const raw = table.column(at);
    return { raw, cleaning: cleaningOf(raw, table, options.decimal, codesOf(options.missing, at)) };
  }

  /** Undefined for a column of text, unless it `must` hold numbers or dates. */
  function numbersIn(node: jsep.Expression, must: boolean): Float64Array | undefined {
    const { raw, cleaning } = columnOf(node);
    const date = raw.cells.some(looksLikeDate);
    const cells = date
      ? parseDateCells(raw, cleaning)
      : withLimits(raw, parseNumberCells(raw, cleaning), cleaning);
    const unreadable = cells.unreadable.filter((code) => !saysUnknown(raw.cells[code]));
    if (unreadable.length > 0 && !must) return undefined;
    toNumberColumn(raw, { ...cells, unreadable }, cleaning, {
      date,
      remedy: "compare it with text in quotes",
    });
    const codes = date ? [] : (options.codesIn?.(raw, cleaning) ?? []);
    return take(
      cells.values.map((value) => (codes.includes(value) ? Number.NaN : value)),
      raw.codes,
    );
  }

  /** Each row's text, and the given one, as numbers that are equal or in order as they are. */
  function textsBeside(node: jsep.Expression, text: string, isOrdered: boolean): Float64Array[] {
    const { raw, cleaning } = columnOf(node);
    const { levels, codes } = toCategoryColumn(raw, cleaning);
    const own = levels.indexOf(categoryMatcher(levels, cleaning.mark)(text) as string);
    if (own < 0 && options.isWhole && !isOrdered)
      throw new InputError(
        `--where: no row of ${quote(raw.name)} is ${quote(text)}. Its values are ${listOf(levels.map(quote))}.`,
      );
    const ranks = isOrdered ? ranksOfTexts([...levels, text]) : [...levels.keys(), own];
    if (!ranks)
      throw badCondition(where, `the values of ${quote(raw.name)} and ${quote(text)} have no order`);
    return [Float64Array.from(codes, (code) => ranks[code] ?? Number.NaN), everyRow(ranks[levels.length])];
  }

  function sidesOf(left: jsep.Expression, right: jsep.Expression, isOrdered: boolean): Float64Array[] {
    if (left.type === "Literal" && isColumn(right)) return sidesOf(right, left, isOrdered).reverse();
    // A shell may have taken the quotes from a word.
    const given =
      right.type === "Literal"
        ? right.value
        : right.type === "Identifier" && !isColumn(right) && !isOrdered
          ? right.name
          : undefined;
    if (given === undefined || left.type !== "Identifier") return [left, right].map(amountOf);
    const text = String(given);
    if (given === null || missingTest([])(text))
      throw badCondition(where, `a missing value is found by missing(${left.name})`);
    const number = looksLikeDate(text) ? parseDates([text], "--where", dateFormats())[0] : Number(given);
    const numbers = Number.isNaN(number) ? undefined : numbersIn(left, isOrdered);
    return numbers ? [numbers, everyRow(number)] : textsBeside(left, text, isOrdered);
  }

  function compared(operator: string, left: jsep.Expression, right: jsep.Expression): Float64Array {
    const test = COMPARISONS.get(operator);
    if (!test) throw badCondition(where, `there is no operator ${operator}`);
    if (left.type === "BinaryExpression" && COMPARISONS.has(operatorOf(left as jsep.BinaryExpression)))
      throw badCondition(where, "join two comparisons with and");
    const [one, other] = sidesOf(left, right, !["==", "!="].includes(operator));
    return one.map((value, row) =>
      Number.isNaN(value - other[row]) ? Number.NaN : Number(test(value, other[row])),
    );
  }

  function truthOf(given: jsep.Expression): Float64Array {
    const node = given as Condition;
    if (node.type === "UnaryExpression" && node.operator === "!")
      return truthOf(node.argument).map((truth) => 1 - truth);
    if (
      node.type === "CallExpression" &&
      /^(missing|is\.?na)$/i.test(String(node.callee.name)) &&
      node.arguments.length === 1
    ) {
      const numbers = numbersIn(node.arguments[0], false);
      const { raw, cleaning } = columnOf(node.arguments[0]);
      return (
        numbers?.map((value) => Number(Number.isNaN(value))) ??
        Float64Array.from(toCategoryColumn(raw, cleaning).codes, (code) => Number(code < 0))
      );
    }
    if (node.type === "Identifier") return compared("==", node, { type: "Literal", value: true });
    if (node.type !== "BinaryExpression") throw badCondition(where, "it is not one condition");
    const { left, right } = node;
    const operator = operatorOf(node);
    const joined = (parts: Float64Array[], join: typeof both): Float64Array =>
      parts.reduce((all, next) => all.map((truth, row) => join(truth, next[row])));
    if (operator === "&&" || operator === "||")
      return joined([left, right].map(truthOf), operator === "&&" ? both : either);
    if (operator !== "in") return compared(operator, left, right);
    const items = (right.elements ?? right.expressions ?? right.arguments ?? [right]) as jsep.Expression[];
    return joined([everyRow(0), ...items.filter(Boolean).map((item) => compared("==", left, item))], either);
  }

  function amountOf(given: jsep.Expression): Float64Array {
    const node = given as Condition;
    if (node.type === "Identifier") return numbersIn(node, true) as Float64Array;
    if (node.type === "Literal" && typeof node.value === "number") return everyRow(node.value);
    if (node.type === "UnaryExpression" && node.operator === "-")
      return amountOf(node.argument).map((value) => -value);
    const apply = node.type === "BinaryExpression" && ARITHMETIC.get(node.operator);
    if (!apply) throw badCondition(where, "only columns, numbers and + - * / can be compared");
    const [one, other] = [node.left, node.right].map(amountOf);
    return one.map((value, row) => apply(value, other[row]));
  }

  const truths = truthOf(parseCondition(where));
  return indicesWhere(truths.length, (row) => truths[row] === 1);
}

export function noRowMeets(where: string): InputError {
  return new InputError(`No row meets --where ${quote(where)}.`);
}

/** The whole table, less the rows that `where` leaves out. */
export function tableWhere(
  whole: RawTable,
  where: string | undefined,
  options: Omit<WhereOptions, "isWhole">,
): RawTable {
  if (where === undefined) return whole;
  const rows = rowsWhere(
    where,
    { ...whole, names: namesOf(whole), column: (at) => whole.columns[at] },
    { ...options, isWhole: true },
  );
  if (rows.length === 0) throw noRowMeets(where);
  return takeRawRows(whole, rows);
}
