// Each element-wise operator on four floats, with errors of about 1e-7. NaN stays NaN, so that a run that diverges
// is seen. Exp levels off beyond -60 and 80, and Log is for positive values.
import type { Attributes } from "@islet/core/tensor";
import { f32x4 } from "./text.ts";

export interface Lanes {
  /** A constant in every lane. */
  number(value: number): string;
  /** Computes a value once, and returns a way to read it. */
  keep(value: string): string;
}

/** Operands are cheap to repeat. */
type Formula = (operands: readonly string[], lanes: Lanes, attributes: Attributes) => string;

const [add, sub, mul, div] = ["add", "sub", "mul", "div"].map(
  (op) => (a: string, b: string) => f32x4(op, a, b),
);

/** A lane of all ones is NaN. */
const keepingMissing = (value: string, x: string): string => `(v128.or ${value} ${f32x4("ne", x, x)})`;

/** The highest power first. */
function polynomial(x: string, coefficients: readonly number[], { number }: Lanes): string {
  return coefficients.map(number).reduce((sum, coefficient) => add(mul(sum, x), coefficient));
}

/** Adding this rounds to a whole number, and leaves it in the low bits with an exponent's bias of 127. */
const ROUNDER = 1.5 * 2 ** 23 + 127;

function exp(power: string, lanes: Lanes): string {
  const { number, keep } = lanes;
  // The lower bound keeps later products out of the slow subnormal range.
  const x = keep(f32x4("pmin", f32x4("pmax", power, number(-60)), number(80)));
  const shifted = keep(add(mul(x, number(Math.LOG2E)), number(ROUNDER)));
  const rest = keep(sub(x, mul(sub(shifted, number(ROUNDER)), number(Math.LN2))));
  return mul(
    polynomial(rest, [1 / 720, 1 / 120, 1 / 24, 1 / 6, 1 / 2, 1, 1], lanes),
    `(i32x4.shl ${shifted} (i32.const 23))`,
  );
}

/** For positive values: a whole number of doublings, and 2 atanh((m - 1) / (m + 1)) of what is left. */
function log(x: string, lanes: Lanes): string {
  const { number, keep } = lanes;
  const doublings = keep(`(i32x4.shr_s (i32x4.sub ${x} ${number(Math.SQRT1_2)}) (i32.const 23))`);
  const rest = keep(`(i32x4.sub ${x} (i32x4.shl ${doublings} (i32.const 23)))`);
  const ratio = keep(div(sub(rest, number(1)), add(rest, number(1))));
  const series = mul(ratio, polynomial(keep(mul(ratio, ratio)), [2 / 9, 2 / 7, 2 / 5, 2 / 3, 2], lanes));
  return add(add(series, sub(x, x)), mul(f32x4("convert_i32x4_s", doublings), number(Math.LN2)));
}

/** Abramowitz and Stegun, 7.1.26. */
function erf(x: string, lanes: Lanes): string {
  const { number, keep } = lanes;
  const t = keep(div(number(1), add(mul(f32x4("abs", x), number(0.3275911)), number(1))));
  const series = polynomial(t, [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592, 0], lanes);
  return `(v128.xor ${sub(number(1), mul(series, exp(f32x4("neg", mul(x, x)), lanes)))} (v128.xor ${x} ${f32x4("abs", x)}))`;
}

export const FORMULAS: Readonly<Record<string, Formula>> = {
  Add: ([a, b]) => add(a, b),
  Sub: ([a, b]) => sub(a, b),
  Mul: ([a, b]) => mul(a, b),
  Div: ([a, b]) => div(a, b),
  Max: ([a, b]) => keepingMissing(f32x4("pmax", a, b), b),
  Sqrt: ([x]) => f32x4("sqrt", x),
  Exp: ([x], lanes) => exp(x, lanes),
  Log: ([x], lanes) => log(x, lanes),
  Erf: ([x], lanes) => erf(x, lanes),
  Sigmoid: ([x], lanes) => div(lanes.number(1), add(lanes.number(1), exp(f32x4("neg", x), lanes))),
  Tanh: ([x], lanes) =>
    sub(lanes.number(1), div(lanes.number(2), add(lanes.number(1), exp(add(x, x), lanes)))),
  Relu: ([x], { number }) => f32x4("pmax", x, number(0)),
  LeakyRelu: ([x], { number }, { alpha }) =>
    f32x4("pmax", x, mul(x, number((alpha as { float: number }).float))),
  // A comparison that holds is -1.
  Sign: ([x], { number }) =>
    keepingMissing(
      f32x4("convert_i32x4_s", `(i32x4.sub ${f32x4("lt", x, number(0))} ${f32x4("gt", x, number(0))})`),
      x,
    ),
};
