// From an expression as it was typed to a formula that a model file can hold.
import { InputError, listOf, quote } from "@islet/core/errors";
import type { Derived, Formula, Operator } from "@islet/core/formulas";
import { spellingsOf } from "@islet/core/model-file";
import { MILLISECONDS } from "@islet/core/schema";
import { categoryMatcher } from "../cells/category-cells.ts";
import { isUsualMissing } from "../cells/missing.ts";
import { asPair } from "../cells/synonyms.ts";
import { isEquality, MIRRORED } from "../conditions/compare.ts";
import { type Definition, isSameName } from "../conditions/definitions.ts";
import { bandsOf, branchesOf, functionOf, textsGivenBy } from "../conditions/functions.ts";
import type { Call, Comparator, Expression } from "../conditions/syntax.ts";

/** What a formula may know of a raw column. */
export interface Source {
  readonly name: string;
  /** For a category. */
  readonly levels?: readonly string[];
  /** True if any value but its levels, or but 0 and 1 for a flag, is a fault wherever it is used. */
  readonly isClosed?: boolean;
  /** For numbers: whether they are all 0 or 1, days of the calendar, or shares that are shown as percentages. */
  readonly isFlag?: boolean;
  readonly isDate?: boolean;
  readonly isPercent?: boolean;
}

export interface Sources {
  has(name: string): boolean;
  /** It refuses a name that is no column's. */
  get(name: string): Source;
}

/** A value and its type. A raw category has no `formula`, since it is no number. */
interface Typed extends Source {
  readonly formula?: Formula;
  /** True if it can be nothing but 1, 0 or missing. */
  readonly isCondition?: boolean;
}

const applied = (operator: Operator, ...of: Formula[]): Formula => ({ operator, of });
const number = (formula: Formula): Typed => ({ name: "a result", formula });
const condition = (formula: Formula): Typed => ({ name: "a condition", formula, isCondition: true });
const not = (formula: Formula): Formula => applied("-", 1, formula);
const anyOf = (formulas: readonly Formula[]): Formula => formulas.reduce((a, b) => applied("or", a, b));

/** Whether a category is one of some of its levels. */
function among({ name, formula, levels = [], isClosed }: Typed, wanted: readonly string[]): Formula {
  if (formula !== undefined)
    return anyOf(wanted.map((level) => applied("==", formula, levels.indexOf(level))));
  // In AA and Aa, the letter case is the value.
  const spell = (some: readonly string[]): string[] => [
    ...new Set(some.flatMap(spellingsOf).filter((text) => some.includes(text) || !levels.includes(text))),
  ];
  const spellings = spell(wanted);
  const others = spell(levels.filter((level) => !wanted.includes(level))).filter(
    (text) => !spellings.includes(text),
  );
  return { category: name, among: spellings, ...(isClosed && { others }) };
}

/** A category of yes and no counts as 1 and 0. */
function amountOf(value: Typed): Formula {
  const { name, levels, formula } = value;
  if (!levels && formula !== undefined) return formula;
  const answers = asPair(levels ?? []);
  const yes = levels?.filter((_, at) => answers?.[at] === 1) ?? [];
  if (yes.length > 0) return among({ ...value, isClosed: true }, yes);
  throw new InputError(
    `${quote(name)} is a category, and no number. Compare it with one of its values: ${listOf((levels ?? []).map(quote), 6)}.`,
  );
}

function truthOf(value: Typed): Formula {
  if (value.isCondition || value.levels) return amountOf(value);
  if (value.isFlag) return applied("flag", amountOf(value));
  throw new InputError(`${quote(value.name)} is not true or false. Compare it with something.`);
}

function valueOfText(text: string): Typed {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  if (!Number.isNaN(time)) return { name: text, formula: time / MILLISECONDS.days, isDate: true };
  if (/^-?[\d.]+$/.test(text) && Number.isFinite(Number(text))) return number(Number(text));
  throw new InputError(
    `${quote(text)} is no number. A text can only be compared with a category, a date is written as 2024-01-31, and a length of time as a plain number, which between dates counts days.`,
  );
}

function refuseDates(what: string, values: readonly Typed[]): void {
  const date = values.find(({ isDate }) => isDate);
  if (date)
    throw new InputError(
      `${what} has no meaning for the date ${quote(date.name)}. Take one date from another, which counts days.`,
    );
}

function checkPercent(value: Typed, node: Expression): void {
  if (node.type === "number" && Number(node.text) !== 0 && value.isPercent && !node.isPercent)
    throw new InputError(`${quote(value.name)} is a percentage, so write ${node.text}% with its sign.`);
}

/** `earlier` are the derived columns that it may use. */
function typedOf(tree: Expression, sources: Sources, earlier: readonly Typed[]): Typed {
  const derivedAs = (name: string): Typed | undefined => earlier.find((own) => isSameName(own.name, name));
  const amount = (node: Expression): Formula => amountOf(typed(node));

  function named(name: string): Typed {
    const own = derivedAs(name);
    if (own) return own;
    const source = sources.get(name);
    if (source.levels) return source;
    const formula = { column: source.name };
    return {
      ...source,
      formula: source.isClosed ? applied("flag", formula) : formula,
      isCondition: source.isClosed,
    };
  }

  /** A shell may have taken the quotes from a word. */
  function textOf(node: Expression, beside: Typed): string | undefined {
    if (node.type === "text" || (node.type === "number" && beside.levels)) return node.text;
    if (node.type !== "name" || node.isQuoted || derivedAs(node.name) || sources.has(node.name))
      return undefined;
    return beside.levels || asPair([node.name]) ? node.name : undefined;
  }

  function levelOf({ name, levels = [] }: Typed, text: string): string {
    const level = categoryMatcher(levels, ".")(text);
    if (level !== undefined) return level;
    throw new InputError(
      isUsualMissing(text)
        ? `A missing value is found by missing(${name}).`
        : `No row of ${quote(name)} is ${quote(text)}. Its values are ${listOf(levels.map(quote))}.`,
    );
  }

  function compare(operator: Comparator, leftNode: Expression, rightNode: Expression): Formula {
    const isLiteral = ({ type }: Expression): boolean => type === "text" || type === "number";
    if (isLiteral(leftNode) && !isLiteral(rightNode)) return compare(MIRRORED[operator], rightNode, leftNode);
    const left = typed(leftNode);
    const text = textOf(rightNode, left);
    if (left.levels) {
      if (text === undefined || !isEquality(operator))
        throw new InputError(
          `${quote(left.name)} is a category, so compare it with its values by ==, != or in ('a', 'b').`,
        );
      const isEqual = among(left, [levelOf(left, text)]);
      return operator === "==" ? isEqual : not(isEqual);
    }
    const [answer] = (text !== undefined && (left.isFlag || left.isCondition) && asPair([text])) || [];
    if (answer !== undefined) return applied(operator, truthOf(left), answer);
    const right = text === undefined ? typed(rightNode) : valueOfText(text);
    if (Boolean(left.isDate) !== Boolean(right.isDate))
      refuseDates("A comparison with a number", [left, right]);
    checkPercent(left, rightNode);
    return applied(operator, amountOf(left), amountOf(right));
  }

  /** With `levels`, the position of its text among them. */
  function chosen(node: Expression, levels: readonly string[] | undefined): Formula {
    if (levels && node.type === "text") return levels.indexOf(node.text);
    if (node.type !== "call" || functionOf(node) !== "if") return amount(node);
    const { tests, values } = branchesOf(node.items);
    return tests.reduceRight(
      (otherwise, test, at) => applied("if", truthOf(typed(test)), chosen(values[at], levels), otherwise),
      chosen(values[tests.length], levels),
    );
  }

  function called(call: Call): Typed {
    const own = functionOf(call);
    if (own === "if") {
      const levels = textsGivenBy(call);
      if (levels?.some(isUsualMissing))
        throw new InputError(
          `if() cannot give ${quote(levels.find(isUsualMissing) ?? "")}, which means a missing value.`,
        );
      return { ...number(chosen(call, levels)), levels };
    }
    const values = call.items.map(typed);
    const operands = values.map(amountOf);
    if ((own === "min" || own === "max") && values.every(({ isDate }) => isDate))
      return { ...number(applied(own, ...operands)), isDate: true };
    refuseDates(`${call.name}()`, values);
    for (const item of call.items) checkPercent(values[0], item);
    const [x] = operands;
    switch (own) {
      case "cut":
        return { ...number(applied("band", ...operands)), levels: bandsOf(call.items).levels };
      case "log10":
      case "log2":
        return number(applied("/", applied("log", x), own === "log2" ? Math.LN2 : Math.LN10));
      case "logistic":
        return number(applied("/", 1, applied("+", 1, applied("exp", applied("-", 0, x)))));
      default:
        return number(applied(own, ...operands));
    }
  }

  function typed(node: Expression): Typed {
    switch (node.type) {
      case "number":
        if (!Number.isFinite(Number(node.text))) throw new InputError(`${node.text} is too large.`);
        return { name: node.text, formula: Number(node.text) / (node.isPercent ? 100 : 1) };
      case "text":
        return valueOfText(node.text);
      case "name":
        return named(node.name);
      case "call":
        return called(node);
      case "negative":
      case "abs": {
        const value = typed(node.operand);
        refuseDates("A sign", [value]);
        return number(
          node.type === "abs" ? applied("abs", amountOf(value)) : applied("-", 0, amountOf(value)),
        );
      }
      case "not":
        return condition(not(truthOf(typed(node.operand))));
      case "logic":
        return condition(applied(node.operator, truthOf(typed(node.left)), truthOf(typed(node.right))));
      case "comparison":
        return condition(compare(node.operator, node.left, node.right));
      case "among":
        return condition(anyOf(node.items.map((item) => compare("==", node.operand, item))));
      case "missing": {
        const value = typed(node.operand);
        return condition(applied("missing", value.formula ?? among(value, [])));
      }
      case "arithmetic": {
        const { operator } = node;
        const [left, right] = [typed(node.left), typed(node.right)];
        const isSum = operator === "+" || operator === "-";
        if (!isSum || (right.isDate && Boolean(left.isDate) === (operator === "+")))
          refuseDates(quote(operator), [left, right]);
        const result = number(applied(operator, amountOf(left), amountOf(right)));
        return { ...result, isDate: Boolean(left.isDate) !== Boolean(right.isDate) };
      }
    }
  }

  return typed(tree);
}

/** Each may use those before it. */
export function resolveFormulas(definitions: readonly Definition[], sources: Sources): Derived[] {
  const earlier: Typed[] = [];
  return definitions.map(({ name, expression, tree }) => {
    try {
      const value = typedOf(tree, sources, earlier);
      // A copy of a raw category would need its levels, of which some may be too rare to name.
      const formula = value.formula ?? amountOf(value);
      const levels = value.formula === undefined ? undefined : value.levels && [...value.levels];
      earlier.push({
        ...value,
        name,
        formula: { column: name },
        levels,
        isFlag: value.isFlag || value.formula === undefined,
      });
      return { name, expression, formula, levels };
    } catch (error) {
      if (!(error instanceof InputError) || error.questions) throw error;
      throw new InputError(`In the formula for ${quote(name.replaceAll("`", ""))}: ${error.message}`);
    }
  });
}
