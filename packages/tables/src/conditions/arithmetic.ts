// Sums and products of columns, with their units.

import { InputError, quote } from "@islet/core/errors";
import { MILLISECONDS } from "@islet/core/schema";
import { elapsed } from "../time/arithmetic.ts";
import { dayjs } from "../time/calendar.ts";
import type { Instants } from "../time/times.ts";
import { askForUnit } from "../time/units.ts";
import { checkPercent, inOneUnit } from "./compare.ts";
import type { Arithmetic } from "./syntax.ts";
import type { Numbers, Value } from "./values.ts";

const OPERATIONS: Readonly<Record<Arithmetic, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "^": (a, b) => a ** b,
  "/": (a, b) => (b === 0 ? Number.NaN : a / b),
};

/** A column of text cannot be counted with. */
export function countable(value: Value): Numbers | Instants {
  if (value.type !== "texts") return value;
  value.refuse();
  throw new InputError(
    `${quote(value.name)} holds codes, some with leading zeros, so it is compared only with text in quotes. If they are amounts, add \`numeric\` ${quote(value.name)}.`,
  );
}

/** A number with no unit counts days. Whole months and years follow the calendar. */
export function shifted(
  dates: Instants,
  { values, unit = "days" }: Numbers,
  sign: number,
  name: string,
): Instants {
  const after = (time: number, row: number): number => {
    const [amount, offset] = [sign * values[row], dates.offsets?.[row] ?? 0];
    return (unit === "months" || unit === "years") && Number.isInteger(amount)
      ? dayjs
          .utc(time + offset)
          .add(amount, unit)
          .valueOf() - offset
      : time + Math.round(amount * MILLISECONDS[unit]);
  };
  const moved = dates.values.map(after);
  return {
    ...dates,
    name,
    values: moved,
    isDay: dates.isDay.map((wasDay, row) =>
      Number(wasDay && (moved[row] - dates.values[row]) % MILLISECONDS.days === 0),
    ),
  };
}

/** What a result could be, where a side is a limit such as >90. */
function boundsAfter(operator: Arithmetic, one: Numbers, other: Numbers): Numbers["bounds"] {
  if (!one.bounds && !other.bounds) return undefined;
  const [lefts, rights] = [one, other].map(({ values, bounds }) => bounds ?? [values]);
  // Just above 0, a divisor makes the quotient as large as can be.
  const apply = (a: number, b: number): number =>
    OPERATIONS[operator](a, operator === "/" && rights.length > 1 ? b || Number.MIN_VALUE : b);
  const endBy = (pick: typeof Math.min): Float64Array =>
    one.values.map((_, row) =>
      pick(...lefts.flatMap((left) => rights.map((right) => apply(left[row], right[row])))),
    );
  return [endBy(Math.min), endBy(Math.max)];
}

function ofNumbers(operator: Arithmetic, left: Numbers, right: Numbers, name: string): Numbers {
  const isSum = operator === "+" || operator === "-";
  if (isSum) checkPercent(left, right);
  const isRatio = operator === "/" && left.unit && right.unit && !(left.isPlain && right.isPlain);
  const [one, other] = isSum || isRatio ? inOneUnit(left, right) : [left, right];
  const mixed = isSum || isRatio ? undefined : [left, right].find(({ isMixed }) => isMixed);
  if (mixed)
    throw askForUnit(mixed.name, `${quote(mixed.name)} holds lengths of time with no one unit to count in.`);
  const values = one.values.map((value, row) => OPERATIONS[operator](value, other.values[row]));
  const result: Numbers = {
    type: "numbers",
    name,
    values,
    bounds: boundsAfter(operator, one, other),
    isComputed: true,
  };
  if (!isSum) return result;
  const { unit, isMixed, isPlain } = one.unit ? one : other;
  const agree = !one.unit || !other.unit || one.unit === other.unit;
  return {
    ...result,
    unit: agree ? unit : undefined,
    isMixed,
    isPlain,
    isPercent: left.isPercent || right.isPercent,
  };
}

export function calculate(
  operator: Arithmetic,
  left: Numbers | Instants,
  right: Numbers | Instants,
): Numbers | Instants {
  const name = `${left.name} ${operator} ${right.name}`;
  if (left.type === "numbers" && right.type === "numbers") return ofNumbers(operator, left, right, name);
  if (left.type === "instants" && right.type === "instants" && operator === "-")
    return { ...elapsed(right, left), type: "numbers", name, isComputed: true, between: [right, left] };
  if (left.type === "instants" && right.type === "numbers" && (operator === "+" || operator === "-"))
    return shifted(left, right, operator === "+" ? 1 : -1, name);
  if (left.type === "numbers" && right.type === "instants" && operator === "+")
    return shifted(right, left, 1, name);
  throw new InputError(
    `${quote(name)} has no meaning. A date can only be moved by a length of time, or taken from another date.`,
  );
}
