// Whether a column's values look issued to people, or measured.

import { math } from "@islet/numeric";
import { greatestOf, isRounded, isWhole, type Tally, tallyOf, thinsOut } from "@islet/tables/codes";
import { areLongNumbers, isSerial } from "./serial.ts";

/** Months, decimals, bands, weeks and days of pregnancy, and times. */
const MEASURED =
  /^(19|20)\d\d\D\d\d?$|^\d+\.\d+$|^\W?\d{1,3} ?- ?\d{1,3}\W?$|^\d\d? ?\+ ?\d$|\d:\d\d|^P(\d+D)?T\d/;

function mostAre(texts: readonly string[], test: (text: string) => boolean): boolean {
  const some = texts.slice(0, 500);
  return some.filter(test).length >= 0.9 * some.length;
}

/** One pattern with a number in it, as in P0017 or 002-10000, or a long hash. Months and diagnosis codes are not. */
export function areIssuedTexts(texts: readonly string[]): boolean {
  const patternOf = (text: string): string => text.replace(/\d+/g, "0");
  const pattern = patternOf(texts[texts.length >> 1]);
  if (mostAre(texts, (text) => MEASURED.test(text))) return false;
  return (
    (pattern.includes("0") && mostAre(texts, (text) => patternOf(text) === pattern)) ||
    mostAre(
      texts,
      (text) => text.length >= 6 && text.length === texts[0].length && /^[\w-]*\d[\w-]*$/.test(text),
    )
  );
}

export function areNames(texts: readonly string[]): boolean {
  return mostAre(texts, (text) =>
    /^\p{Lu}[\p{L}'’.-]*(,? (\p{Ll}{2,3} )*\p{Lu}[\p{L}'’.-]*){1,3}$/u.test(text),
  );
}

/** 2 for values that look issued, 1 for short numbers that could be, and 0 for those that look measured. */
export function formOfNumbers(tally: Tally, identities: Float64Array): number {
  const { values } = tally;
  const [least, greatest] = [values[0], greatestOf(tally)];
  if (!isWhole(tally)) return 2 * Number(areSiteAndSubject(tally));
  if (least < 0 || isRounded(tally) || (least >= 1900 && greatest <= 2100)) return 0;
  if (least >= 1e5 && areLongNumbers(tally)) return 2;
  if (values.length > 0.8 * (greatest - least + 1))
    return Number(!thinsOut(tally) && (least <= 1 || least >= 1000 || least % 100 <= 1));
  if (least >= 1000 && !thinsOut(tally)) return 1;
  // With each patient's rows taken as one, it may be a serial number like any other.
  const runs = identities.filter((value, row) => value !== identities[row - 1]);
  return Number(
    greatest >= 300 && isSerial(tallyOf(runs, new Int32Array(runs.length).fill(1)), () => runs, false),
  );
}

/** Whether every number of a run is there, where chance would leave holes. */
export function isFullRun(tally: Tally): boolean {
  const count = tally.values.length;
  return greatestOf(tally) - tally.values[0] === count - 1 && count * math.exp(-tally.rows / count) > 6;
}

/** Whether numbers such as 2.011 are a site and then its patient: the thousandths stay small. */
export function areSiteAndSubject({ values }: Tally): boolean {
  const isSmall = (thousandths: number): boolean =>
    thousandths > 0.5 && thousandths < 300 && Math.abs(thousandths - Math.round(thousandths)) < 1e-6;
  return (
    values[0] > 1 &&
    values[values.length - 1] > values[0] + 0.5 &&
    values.every((value) => isSmall((value % 1) * 1000))
  );
}
