// What a formula means. It is written once, over operations that are done either on arrays or in a graph, so that both agree.
import type { Derived, Formula, Operator } from "./formula.ts";

/** On a value for each row, in double precision. */
export interface Operations<T> {
  constant(value: number): T;
  column(name: string): T;
  /** The position of the list that has each row's text: `lists.length` if none has, and NaN if the text is missing. */
  lookUp(name: string, lists: readonly (readonly string[])[]): T;
  unary(operator: "abs" | "log" | "exp" | "sqrt" | "round", x: T): T;
  binary(operator: "+" | "-" | "*" | "/" | "^", a: T, b: T): T;
  /** `yes` where the test holds of `a` and `b`, and otherwise `no`. `single` is equality in single precision. */
  choose(test: "less" | "equal" | "single", a: T, b: T, yes: T, no: T): T;
}

/** Why a value is undefined. Each has its position, from 1, as its code. */
export const FAULTS = ["division", "log", "sqrt", "power", "overflow", "flag", "category"] as const;
export type Fault = (typeof FAULTS)[number];

/** `value` is NaN if it is missing or undefined. `fault` tells the two apart, and is absent if it would always be 0. */
export interface Computed<T> {
  readonly value: T;
  readonly fault?: T;
}

/** As in a condition, so that 0.1 + 0.2 is 0.3. */
const ROUNDING = 1e-11;
const LARGEST_SINGLE = 3.4e38;
const LARGEST_EXPONENT = 300;
/** Whether each holds when the left side is less, equal and greater. */
const HOLDS = {
  "==": [0, 1, 0],
  "!=": [1, 0, 1],
  "<": [1, 0, 0],
  "<=": [1, 1, 0],
  ">": [0, 0, 1],
  ">=": [0, 1, 1],
} as const;

/** Returns a function that works out a column by its name, or any formula. Each of `derived` is worked out once. */
export function computer<T>(
  operations: Operations<T>,
  derived: readonly Derived[],
): (formula: Formula) => Computed<T> {
  const { constant, unary, binary, choose } = operations;
  const [zero, one, nothing] = [0, 1, Number.NaN].map(constant);
  const codeOf = (fault: Fault): T => constant(FAULTS.indexOf(fault) + 1);
  const ifKnown = (x: T, yes: T, no: T): T => choose("equal", x, x, yes, no);
  const known = new Map<string, Computed<T>>();

  /** Single precision has turned 1.6 into 1.60000002, which would put 64 / 1.6^2 under 25. */
  function asWritten(x: T): T {
    const digits = binary("/", unary("log", unary("abs", x)), constant(Math.LN10));
    const scale = binary("^", constant(10), unary("round", binary("-", constant(6.5), digits)));
    const short = binary("/", unary("round", binary("*", x, scale)), scale);
    return choose("less", one, scale, choose("single", short, x, short, x), x);
  }

  function firstOf(faults: readonly (T | undefined)[]): T | undefined {
    return faults.reduce(
      (first, next) => (first && next ? choose("less", zero, first, first, next) : (first ?? next)),
      undefined,
    );
  }

  /** A result is a fault if it is not below `limit` in size, though its operands are known. */
  function checked(value: T, operands: readonly Computed<T>[], fault: Fault, limit = Infinity): Computed<T> {
    const [size, most] = [unary("abs", value), constant(limit)];
    const own = operands.reduce(
      (code, operand) => ifKnown(operand.value, code, zero),
      choose("less", size, most, zero, codeOf(fault)),
    );
    return {
      value: choose("less", size, most, value, nothing),
      fault: firstOf([...operands.map((operand) => operand.fault), own]),
    };
  }

  function compare(operator: keyof typeof HOLDS, a: T, b: T): T {
    const [below, same, above] = HOLDS[operator].map((holds) => (holds ? one : zero));
    const gap = binary("-", a, b);
    const slack = binary("*", unary("abs", b), constant(ROUNDING));
    const apart = choose("less", gap, zero, below, above);
    return ifKnown(gap, choose("less", slack, unary("abs", gap), apart, same), nothing);
  }

  function apply(operator: Operator, operands: readonly Computed<T>[]): Computed<T> {
    const values = operands.map(({ value }) => value);
    const [a, b, c] = values;
    const plain = (value: T): Computed<T> => ({ value, fault: firstOf(operands.map(({ fault }) => fault)) });
    switch (operator) {
      case "+":
      case "-":
      case "*":
        return plain(binary(operator, a, b));
      case "/":
        return checked(binary("/", a, b), operands, "division");
      case "^":
        // 1 to any power is 1, even to a missing one.
        return checked(ifKnown(binary("+", a, b), binary("^", a, b), nothing), operands, "power");
      case "abs":
        return plain(unary("abs", a));
      case "log":
      case "sqrt":
        return checked(unary(operator, a), operands, operator);
      case "exp":
        // It stays finite, so that exp(x) / (1 + exp(x)) is 1 however large x is.
        return plain(
          unary("exp", choose("less", constant(LARGEST_EXPONENT), a, constant(LARGEST_EXPONENT), a)),
        );
      case "min":
      case "max":
        return plain(
          values.reduce((x, y) =>
            ifKnown(x, operator === "min" ? choose("less", x, y, x, y) : choose("less", y, x, x, y), nothing),
          ),
        );
      case "and":
      case "or": {
        // As in SQL, one side may settle it, whatever the other is.
        const settled = operator === "or" ? one : zero;
        const value = choose(
          "equal",
          a,
          settled,
          settled,
          choose("equal", b, settled, settled, binary("*", a, b)),
        );
        const { fault } = plain(value);
        return { value, fault: fault && ifKnown(value, zero, fault) };
      }
      case "if": {
        const either = (yes: T, no: T, neither: T): T =>
          choose("equal", a, one, yes, choose("equal", a, zero, no, neither));
        const [ofTest = zero, ofYes = zero, ofNo = zero] = operands.map(({ fault }) => fault);
        const mayFail = operands.some(({ fault }) => fault);
        return { value: either(b, c, nothing), fault: mayFail ? either(ofYes, ofNo, ofTest) : undefined };
      }
      case "missing": {
        const [value, { fault }] = [ifKnown(a, zero, one), operands[0]];
        return { value: fault ? choose("less", zero, fault, nothing, value) : value, fault };
      }
      case "flag":
        return checked(choose("equal", binary("*", a, a), a, a, nothing), operands, "flag");
      case "band":
        return plain(
          values
            .slice(1)
            .map((cut) => compare(">=", a, cut))
            .reduce((count, reached) => binary("+", count, reached)),
        );
      default:
        return plain(compare(operator, a, b));
    }
  }

  function column(name: string): Computed<T> {
    const own = derived.find((candidate) => candidate.name === name);
    if (!own) return { value: asWritten(operations.column(name)) };
    const result = compute(own.formula);
    return checked(result.value, [result], "overflow", LARGEST_SINGLE);
  }

  function compute(formula: Formula): Computed<T> {
    if (typeof formula === "number") return { value: constant(formula) };
    if ("of" in formula) return apply(formula.operator, formula.of.map(compute));
    if ("column" in formula) {
      const result = known.get(formula.column) ?? column(formula.column);
      known.set(formula.column, result);
      return result;
    }
    const { category, among, others } = formula;
    const list = operations.lookUp(category, others ? [among, others] : [among]);
    const value = binary("-", one, list);
    return others
      ? checked(choose("less", value, zero, nothing, value), [{ value: list }], "category")
      : { value };
  }

  return compute;
}
