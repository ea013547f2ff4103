// Comparing values of one type. A truth is 1, 0, or NaN where it is not known.
import { InputError, quote } from "@islet/core/errors";
import { inOneGrain, onOneClock } from "../time/arithmetic.ts";
import type { Durations, Instants } from "../time/times.ts";
import type { Comparator } from "./syntax.ts";
import type { Numbers } from "./values.ts";

export type Truths = Float64Array;

/** Whether each holds when the left side is less, equal and greater. */
const HOLDS: Readonly<Record<Comparator, readonly number[]>> = {
  "==": [0, 1, 0],
  "!=": [1, 0, 1],
  "<": [1, 0, 0],
  "<=": [1, 1, 0],
  ">": [0, 0, 1],
  ">=": [0, 1, 1],
};

/** The same comparison, with its sides changed. */
export const MIRRORED: Readonly<Record<Comparator, Comparator>> = {
  "==": "==",
  "!=": "!=",
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
};

export function isEquality(operator: Comparator): boolean {
  return operator === "==" || operator === "!=";
}

/** So that 0.1 + 0.2 is 0.3. */
const ROUNDING = 1e-11;

type Ordered = Pick<Numbers, "values" | "bounds" | "isComputed">;

export function compareInOrder(operator: Comparator, left: Ordered, right: Ordered): Truths {
  const holds = HOLDS[operator];
  const slack = left.isComputed || right.isComputed ? ROUNDING : 0;
  const orderOf = (a: number, b: number): number =>
    a === b || Math.abs(a - b) <= slack * Math.min(Math.abs(a), Math.abs(b)) ? 1 : 1 + Math.sign(a - b);
  const [[leftLow, leftHigh], [rightLow, rightHigh]] = [left, right].map(
    ({ values, bounds }) => bounds ?? [values, values],
  );
  return left.values.map((_, row) => {
    const [least, greatest] = [orderOf(leftLow[row], rightHigh[row]), orderOf(leftHigh[row], rightLow[row])];
    // A limit settles it only if every value beyond that limit would.
    const isSettled = holds[least] === holds[greatest] && (greatest - least < 2 || holds[1] === holds[least]);
    return isSettled ? holds[least] : Number.NaN;
  });
}

export const asDurations = (numbers: Numbers): Durations => ({ ...numbers, type: "durations" });

/** Two columns or results, in one unit. Plain numbers meet as they are written, since a name such as hr_max proves no unit. */
export function inOneUnit(left: Numbers, right: Numbers): [Numbers, Numbers] {
  const [one, other] = [left, right].map(({ unit, isPlain }) => unit !== undefined && !isPlain);
  if (!one && !other) return [left, right];
  const loose = [left, right].find(({ unit, written, isComputed }) => !unit && !written && isComputed);
  if (loose)
    throw new InputError(
      `${quote(loose.name)} is a plain number, so write the other side as one too, with no unit.`,
    );
  const scaled = (side: Numbers, values: Float64Array, unit: Numbers["unit"]): Numbers =>
    values === side.values
      ? { ...side, unit }
      : { ...side, values, unit, bounds: undefined, isComputed: true };
  const [a, b] = onOneClock(asDurations(left), asDurations(right)) as Durations[];
  return [scaled(left, a.values, a.unit), scaled(right, b.values, b.unit)];
}

export function checkPercent(left: Numbers, right: Numbers): void {
  if (Boolean(left.isPercent) === Boolean(right.isPercent)) return;
  const [percent, plain] = left.isPercent ? [left, right] : [right, left];
  if (plain.values.some(Boolean))
    throw new InputError(
      `${quote(percent.name)} is a percentage and ${quote(plain.name)} is not, so 40 could stand for 40% or for 4000%. Write both sides alike, with a % sign or without.`,
    );
}

export function compareNumbers(operator: Comparator, left: Numbers, right: Numbers): Truths {
  checkPercent(left, right);
  return compareInOrder(operator, ...inOneUnit(left, right));
}

/** A date with no time of day stands for that whole day. */
export function compareInstants(operator: Comparator, left: Instants, right: Instants): Truths {
  return compareInOrder(operator, ...inOneGrain(left, right));
}
