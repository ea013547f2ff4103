// A yes or a no for each row, by the target's values or by a cut-off.

import { asking, InputError, listOf, quote } from "@islet/core/errors";
import type { OutcomeCoding } from "@islet/core/schema";
import { parseNumber } from "@islet/tables/cells";
import type { Profile } from "../../profile.ts";
import { readMeasurement } from "../../propose/measurement.ts";
import {
  byClasses,
  type ClassOptions,
  checkFilled,
  classesOf,
  knownClasses,
  labelledRows,
  pairOf,
  UNLABELLED,
  unknownLevels,
} from "../classes.ts";
import type { Labelled } from "../reader.ts";

/** Beside no and yes, a third answer could be a negative or an unknown. The 2 of 0, 1, 2 is only the next grade. */
function askAboutThirdAnswers(target: Profile, known: readonly string[], positive: readonly string[]): void {
  const others = known.filter((level) => !positive.includes(level));
  const isBelowZero = (level: string): boolean => parseNumber(level, target.cleaning.mark) < 0;
  const no =
    others.find((level) => positive.some((yes) => `${pairOf([level, yes], target)}` === "0,1")) ??
    (others.length === 2 && others.some(isBelowZero)
      ? others.find((level) => !isBelowZero(level))
      : undefined);
  const third = others.filter((level) => level !== no);
  const areGrades = known.every((level) => parseNumber(level, target.cleaning.mark) >= 0);
  if (no === undefined || third.length === 0 || areGrades) return;
  throw asking(
    [target.name],
    `Does ${listOf(third.map(quote))} in ${quote(target.name)} mean that the outcome did not happen? If so, add ` +
      `\`negative\` ${quote(others.join(","))}. If it means that it is not known, add \`negative\` ${quote(no)}, which leaves those rows out.`,
    [
      { text: "It did not happen", change: { negative: others } },
      { text: "It is not known", change: { negative: [no] } },
      { text: "It happened", change: { positive: [...positive, ...third] } },
    ],
  );
}

function byCutOff(target: Profile, positiveAbove: number, numeric = false): Labelled {
  const wishes = { numeric, remedy: "name them with `missing`" };
  const { column, missing, readings } = readMeasurement(target, wishes, { columns: 1, codes: new Set() });
  const cutOff = Math.fround(positiveAbove);
  const classes = Uint8Array.from(column.values, (value) =>
    Number.isNaN(value) ? UNLABELLED : Number(value > cutOff),
  );
  const coding = { name: target.name, positiveAbove, ...(missing.length > 0 && { missing: [...missing] }) };
  return { ...labelledRows(target, classes, "binary"), coding, competing: [], readings };
}

export function labelByOptions(target: Profile, options: ClassOptions, numeric?: boolean): Labelled {
  checkFilled(target);
  if (options.positiveAbove !== undefined) {
    const named = (["positive", "negative"] as const).find((key) => options[key] !== undefined);
    if (named) throw new InputError(`Give \`${named}\` or \`positiveAbove\`, not both.`);
    return byCutOff(target, options.positiveAbove, numeric);
  }
  const unknown = unknownLevels(target);
  const known = target.category().levels.filter((level) => !unknown.includes(level));
  const { positive, negative, others } = classesOf(target, known, options);
  if (!negative) askAboutThirdAnswers(target, known, positive);
  return byClasses(target, { positive, negative: negative ?? others }, "binary");
}

export function labelAsTrained(target: Profile, saved: OutcomeCoding, numeric?: boolean): Labelled {
  checkFilled(target);
  return saved.positiveAbove === undefined
    ? byClasses(target, knownClasses(target, saved, unknownLevels(target)), "binary")
    : byCutOff(target, saved.positiveAbove, numeric);
}
