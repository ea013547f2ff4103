// Functions within a condition. A value that is undefined, such as log(0), is missing here, so its row is not kept.
import { InputError, quote } from "@islet/core/errors";
import { math, range } from "@islet/numeric";
import { countable } from "./arithmetic.ts";
import { compareNumbers, type Truths } from "./compare.ts";
import { bandsOf, branchesOf, functionOf, textsGivenBy } from "./functions.ts";
import type { Call, Expression } from "./syntax.ts";
import { type Numbers, type Value, valueOfColumn } from "./values.ts";

/** How a call's operands are worked out. */
export interface Operands {
  value(node: Expression): Value;
  truths(node: Expression): Truths;
}

/** All are monotone, so they carry a limit's bounds. */
const OF_NUMBERS = {
  log: math.log,
  log10: math.log10,
  log2: math.log2,
  exp: math.exp,
  sqrt: Math.sqrt,
  logistic: (x: number): number => 1 / (1 + math.exp(-x)),
  min: Math.min,
  max: Math.max,
};

function categoryOf(name: string, levels: readonly string[], positions: Float64Array): Value {
  const cells = [...levels, ""];
  const codes = Int32Array.from(positions, (at) => (Number.isNaN(at) ? levels.length : at));
  const cleaning = {
    mark: ".",
    isMissingCell: (cell: unknown) => cell === "",
    rowNumbers: range(codes.length),
  } as const;
  return valueOfColumn({ name, cells, codes }, cleaning, { isCategorical: true, isNumeric: false });
}

export function valueOfCall(call: Call, operands: Operands, rows: number): Value {
  const [own, name] = [functionOf(call), `${call.name}()`];
  function numbersOf(node: Expression): Numbers {
    const value = countable(operands.value(node));
    if (value.type === "numbers") return value;
    throw new InputError(`${name} takes numbers, and ${quote(value.name)} holds dates.`);
  }
  const computed = (values: Float64Array): Numbers => ({ type: "numbers", name, values, isComputed: true });

  /** With `levels`, the position of each row's text among them. */
  function chosen(node: Expression, levels: readonly string[] | undefined): Float64Array {
    if (levels && node.type === "text") return new Float64Array(rows).fill(levels.indexOf(node.text));
    if (node.type !== "call" || functionOf(node) !== "if") return numbersOf(node).values;
    const { tests, values } = branchesOf(node.items);
    const given = values.map((value) => chosen(value, levels));
    return tests.reduceRight(
      (otherwise, test, at) =>
        operands.truths(test).map((truth, row) => (truth === 1 ? given[at][row] : truth + otherwise[row])),
      given[tests.length],
    );
  }

  if (own === "if") {
    const levels = textsGivenBy(call);
    return levels ? categoryOf(name, levels, chosen(call, levels)) : computed(chosen(call, undefined));
  }
  const all = call.items.map(numbersOf);
  const [first, ...others] = all;
  if (own === "cut") {
    const { levels } = bandsOf(call.items);
    const reached = others.map((cut) => compareNumbers(">=", first, cut));
    return categoryOf(
      name,
      levels,
      reached.reduce((count, next) => count.map((sum, row) => sum + next[row])),
    );
  }
  const apply: (...values: number[]) => number = OF_NUMBERS[own];
  const over = (pick: (operand: Numbers) => Float64Array): Float64Array =>
    first.values.map((_, row) => apply(...all.map((operand) => pick(operand)[row])));
  const endAt = (end: number): Float64Array => over(({ bounds, values }) => bounds?.[end] ?? values);
  const values = over((operand) => operand.values).map((value) => (value === -Infinity ? Number.NaN : value));
  const known = (ends: Float64Array): Float64Array =>
    ends.map((end, row) => (Number.isNaN(values[row]) ? Number.NaN : end));
  return {
    ...computed(values),
    bounds: all.some(({ bounds }) => bounds) ? [known(endAt(0)), known(endAt(1))] : undefined,
    isPercent: others.length > 0 && all.some(({ isPercent }) => isPercent),
  };
}
