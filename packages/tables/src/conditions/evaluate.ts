// Works a condition out for all rows at once. As in SQL, a missing value makes a comparison neither true nor false.

import { InputError, quote } from "@islet/core/errors";
import { looksLikeDate } from "../cells/dates.ts";
import { isUsualMissing } from "../cells/missing.ts";
import { asPair } from "../cells/synonyms.ts";
import { inUnitOf, typedTime } from "../time/read-times.ts";
import { calculate, countable, shifted } from "./arithmetic.ts";
import { valueOfCall } from "./calls.ts";
import {
  asDurations,
  compareInstants,
  compareNumbers,
  isEquality,
  MIRRORED,
  type Truths,
} from "./compare.ts";
import { absentText, compareTexts, equalsText, isTooLong } from "./compare-texts.ts";
import type { Comparator, Expression, Literal } from "./syntax.ts";
import { asDates, type Texts, type Value } from "./values.ts";

/** The table that a condition is about. */
export interface Scope {
  readonly rows: number;
  readonly timeZone?: string;
  /** Hears of a text that no row has, which may be a slip of the user's. */
  readonly onAbsent?: (message: string) => void;
  has(name: string): boolean;
  column(name: string): Value;
}

const TRUE: Literal = { type: "text", text: "true" };
const either = (a: number, b: number): number => (a === 1 || b === 1 ? 1 : a + b);
const both = (a: number, b: number): number => 1 - either(1 - a, 1 - b);
const JOINS = { and: both, or: either };
const negated = (truths: Truths): Truths => truths.map((truth) => 1 - truth);
const joined = (one: Truths, other: Truths, join: typeof both): Truths =>
  one.map((truth, row) => join(truth, other[row]));
const isZeroOrOne = (value: number): boolean => !value || value === 1;
const isLiteral = (node: Expression): node is Literal => node.type === "number" || node.type === "text";

/** A literal as a number or a time. A bare number takes the unit of what it is `beside`. */
function valueOfLiteral(literal: Literal, scope: Scope, beside?: Value): Exclude<Value, Texts> {
  const { text } = literal;
  if (literal.type === "number" && literal.isPercent) {
    const values = new Float64Array(scope.rows).fill(Number(text) / 100);
    return { type: "numbers", name: `${text}%`, values, isPercent: true, isComputed: true };
  }
  if (/^[-\d.]+ ?%$/.test(text))
    return valueOfLiteral({ type: "number", text: text.replace(/ ?%/, ""), isPercent: true }, scope);
  const typed =
    literal.type === "number" && beside?.type !== "instants"
      ? { type: "durations" as const, name: text, values: new Float64Array(scope.rows).fill(Number(text)) }
      : typedTime(text, text, scope.rows, scope.timeZone);
  if (!typed)
    throw new InputError(
      beside
        ? `${quote(beside.name)} holds ${beside.type === "instants" ? "dates, such as 2024-01-31" : "numbers"}, and ${quote(text)} is not one.`
        : `In the condition, the text ${quote(text)} can only be compared with a column.`,
    );
  const column = beside?.type === "numbers" ? beside : undefined;
  const time = column ? inUnitOf(typed, asDurations(column)) : typed;
  return time.type === "instants"
    ? time
    : { ...time, type: "numbers", isPlain: time !== typed && column?.isPlain };
}

export function valueOfNode(node: Expression, scope: Scope, beside?: Value): Value {
  if (isLiteral(node)) return valueOfLiteral(node, scope, beside);
  if (node.type === "name") return scope.column(node.name);
  if (node.type === "call")
    return valueOfCall(
      node,
      { value: (item) => valueOfOperand(item, scope), truths: (item) => truthsOf(item, scope) },
      scope.rows,
    );
  if (node.type === "negative" || node.type === "abs") {
    const operand = countable(valueOfNode(node.operand, scope));
    if (operand.type === "instants")
      throw new InputError(`${quote(operand.name)} holds dates, which have no sign.`);
    const change = node.type === "abs" ? Math.abs : (value: number): number => -value;
    const [low, high] = (node.type === "negative" && operand.bounds) || [];
    const bounds = low && high && ([high.map(change), low.map(change)] as const);
    return { ...operand, values: operand.values.map(change), bounds, written: undefined, between: undefined };
  }
  if (node.type !== "arithmetic")
    return { type: "numbers", name: "a condition", values: truthsOf(node, scope) };
  const isSum = node.operator === "+" || node.operator === "-";
  const isLeftFirst = !isLiteral(node.left);
  const [firstNode, secondNode] = isLeftFirst ? [node.left, node.right] : [node.right, node.left];
  const first = countable(valueOfOperand(firstNode, scope));
  const second = countable(
    valueOfOperand(secondNode, scope, isSum && first.type === "numbers" ? first : undefined),
  );
  return isLeftFirst ? calculate(node.operator, first, second) : calculate(node.operator, second, first);
}

/** In arithmetic, a column of yes and no counts as 1 and 0. */
function valueOfOperand(node: Expression, scope: Scope, beside?: Value): Value {
  const value = valueOfNode(node, scope, beside);
  return value.type === "texts" && node.type === "name" && asPair(value.category().levels)
    ? { type: "numbers", name: value.name, values: truthsOf(node, scope) }
    : value;
}

function compareValues(operator: Comparator, one: Value, other: Value, scope: Scope): Truths {
  const [left, right] = [one, other].some(({ type }) => type === "instants")
    ? [asDates(one, scope), asDates(other, scope)]
    : [one, other];
  if (left.type === "numbers" && right.type === "numbers") {
    // Someone is 18 years old on their birthday, however many days that took.
    const [from, to] =
      (!right.isPlain && ["months", "years"].includes(right.unit ?? "") && left.between) || [];
    return from && to
      ? compareInstants(operator, to, shifted(from, right, 1, right.name))
      : compareNumbers(operator, left, right);
  }
  if (left.type === "instants" && right.type === "instants") return compareInstants(operator, left, right);
  const [a, b] = [left, right].map((side) =>
    side.type === "numbers" && isEquality(operator) ? side.written : side,
  );
  if (a?.type === "texts" && b?.type === "texts") return compareTexts(operator, a, b);
  throw new InputError(
    [left, right].map(countable)[0].type === "instants"
      ? `${quote(left.name)} holds dates, so it cannot be compared with ${quote(right.name)}. Write a date as 2024-01-31.`
      : `${quote(left.name)} holds numbers, so it cannot be compared with the date ${quote(right.name)}.`,
  );
}

/** Whether a literal is set against a column's cells as they are written, and not against their values. */
function isAsText(operator: Comparator, column: Value, { type, text }: Literal): boolean {
  if (column.type === "texts")
    return type === "text" ? !looksLikeDate(text) || isEquality(operator) : isEquality(operator);
  if (column.type === "instants" || !column.isPlain || column.isPercent || !isEquality(operator))
    return false;
  if (isTooLong(text)) return true;
  // Quotes make a code of a number, unless the file has no spelling for it.
  return (
    type === "text" &&
    (/^[<>≤≥]|\+$/.test(text) ||
      (/^[\d.]+$/.test(text) &&
        column.written?.raw.cells.some((cell) => typeof cell === "string" && cell.trim() === text) === true))
  );
}

function compareWithLiteral(operator: Comparator, left: Value, given: Literal, scope: Scope): Truths {
  if (isUsualMissing(given.text) && given.type === "text")
    throw new InputError(`In the condition, a missing value is found by missing(${left.name}).`);
  // A column of 0 and 1 answers to true and false, or yes and no.
  const [answer] = (left.type === "numbers" && left.values.every(isZeroOrOne) && asPair([given.text])) || [];
  const literal: Literal =
    answer === undefined || given.type === "number" ? given : { type: "number", text: String(answer) };
  const texts = left.type === "texts" ? left : left.type === "numbers" ? left.written : undefined;
  if (!texts || !isAsText(operator, left, literal))
    return compareValues(operator, left, valueOfLiteral(literal, scope, countable(left)), scope);
  if (!isEquality(operator)) return compareTexts(operator, texts, literal.text);
  const truths = equalsText(texts, literal);
  if (!truths.includes(1)) scope.onAbsent?.(absentText(texts, literal.text));
  return operator === "==" ? truths : negated(truths);
}

function compare(operator: Comparator, left: Expression, right: Expression, scope: Scope): Truths {
  if (isLiteral(left) && !isLiteral(right)) return compare(MIRRORED[operator], right, left, scope);
  const value = valueOfNode(left, scope);
  // A shell may have taken the quotes from a word.
  const isWord =
    right.type === "name" &&
    !right.isQuoted &&
    !scope.has(right.name) &&
    isEquality(operator) &&
    (value.type === "texts" || isUsualMissing(right.name) || asPair([right.name]) !== undefined);
  const literal = isWord ? ({ type: "text", text: right.name } as const) : right;
  if (isLiteral(literal)) return compareWithLiteral(operator, value, literal, scope);
  const other = valueOfNode(right, scope);
  // The like of 5 * 365 is a bare number too.
  const isBare =
    other.type === "numbers" && !other.unit && !other.written && value.type === "numbers" && !value.isMixed;
  return compareValues(operator, value, isBare ? { ...other, unit: value.unit } : other, scope);
}

export function truthsOf(node: Expression, scope: Scope): Truths {
  switch (node.type) {
    case "logic":
      return joined(truthsOf(node.left, scope), truthsOf(node.right, scope), JOINS[node.operator]);
    case "not":
      return negated(truthsOf(node.operand, scope));
    case "comparison":
      return compare(node.operator, node.left, node.right, scope);
    case "among":
      return node.items.reduce<Truths>(
        (found, item) => joined(found, compare("==", node.operand, item, scope), either),
        new Float64Array(scope.rows),
      );
    case "missing": {
      const value = valueOfNode(node.operand, scope);
      return value.type === "texts"
        ? Float64Array.from(value.category().codes, (code) => Number(code < 0))
        : value.values.map((number) => Number(Number.isNaN(number)));
    }
    default: {
      const value = node.type === "name" ? scope.column(node.name) : undefined;
      const isYesOrNo =
        value?.type === "texts" ? asPair(value.category().levels) : value?.values.every(isZeroOrOne);
      if (!value || !isYesOrNo)
        throw new InputError(
          `In the condition, ${quote(valueOfNode(node, scope).name)} is not true or false. Compare it with something.`,
        );
      return compareWithLiteral("==", value, TRUE, { ...scope, onAbsent: undefined });
    }
  }
}
