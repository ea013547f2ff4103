// Numbers such as 999 and -1 that stand for a missing value. The evidence is a code's form, and how far it lies from the rest.
import { greatestOf, isWhole, mirrored, sliceOf, stepOf, type Tally } from "./tally.ts";

export interface Suspects {
  /** Codes that the rest of the column makes unmistakable. */
  readonly sure: readonly number[];
  /** Codes that could also be real values. */
  readonly possible: readonly number[];
}

type Verdict = keyof Suspects | undefined;

const CODE = /^(?:[7-9]|9+[6-9]|8{2,}|7{2,}|6{3,}|9\.99+|9{2,}\.9*[89]|8{2,}\.8+)$/;
/** Whether a number is written as codes are. */
export function looksLikeCode(value: number): boolean {
  return CODE.test(String(Math.abs(value))) || (Number.isInteger(value) && value < 0 && value >= -9);
}
export const isNines = (value: number): boolean => /^9[9.]{2,}$/.test(String(value));
/** With fewer rows, a column has no shape to judge a code against. */
const LEAST_ROWS = 10;

/** 7, 8 and 9 above a short scale that stops dead, as a questionnaire's answers do and a count does not. */
function judgeDigits(codes: Tally, rest: Tally): Verdict {
  const greatest = greatestOf(rest);
  const isScale =
    isWhole(rest) && [0, 1].includes(rest.values[0]) && greatest - rest.values[0] === rest.values.length - 1;
  const [last, beforeLast] = rest.counts.toReversed();
  const stopsDead =
    last >= LEAST_ROWS && (rest.values.length === 2 || codes.rows >= 3 || 2 * last >= beforeLast);
  if (!isScale || codes.values[0] - greatest < 3 || !stopsDead) return undefined;
  if (greatestOf(codes) >= 9) return "sure";
  return rest.values.length === 2 ? "possible" : undefined;
}

/** Codes above all the rest. */
function judgeAbove(codes: Tally, rest: Tally): Verdict {
  const [code] = codes.values;
  const distance = code - greatestOf(rest);
  const apart = distance / (greatestOf(rest) - rest.values[0]);
  if (code <= 9 && rest.values[0] >= 0) return judgeDigits(codes, rest);
  if (code < 9 || [96, 97].includes(greatestOf(codes))) return undefined;
  if (apart >= 5 || (apart >= 1 && (codes.rows >= 3 || isNines(code)))) return "sure";
  const stands =
    codes.rows >= 5 && codes.counts[codes.counts.length - 1] >= 4 * Math.max(...rest.counts.slice(-3));
  const isApart = distance > 2 * stepOf(rest) && codes.rows < rest.rows;
  return isApart && (stands || (apart >= 0.3 && codes.rows >= 3)) ? "possible" : undefined;
}

/** Whether small negative numbers only carry on the counts above them, as in a change or a scale from -2 to 2. */
function isLowerTail(negatives: Tally, rest: Tally): boolean {
  const near = negatives.values.filter((value) => value >= -6).length;
  const [least] = rest.values;
  const isScale =
    near === negatives.values.length &&
    -2 * negatives.values[0] >= greatestOf(rest) &&
    4 * negatives.rows > Math.min(...rest.counts);
  return isScale || (isWhole(rest) && ((near >= 2 && least === 0) || (near >= 3 && least <= 2)));
}

/** Negative codes in a column that is otherwise never negative. */
function judgeNegatives(codes: Tally, rest: Tally): Verdict {
  const [least] = rest.values;
  const [furthest] = codes.values;
  if (!isWhole(rest)) return stepOf(rest) <= 0.25 || least >= 1 ? "sure" : "possible";
  if (furthest <= -7)
    return codes.counts[0] >= 2 || furthest <= -77 || greatestOf(rest) < 10 ? "sure" : undefined;
  if (least - greatestOf(codes) >= 2)
    return codes.rows >= 3 || 4 * (least - furthest) > greatestOf(rest) - least ? "sure" : undefined;
  // Beside zero, -1 is real if the counts dwindle towards it.
  const isAtMost = (count: number, other: number): boolean => count <= other + 3 * Math.sqrt(other + 1);
  const dwindles = isAtMost(codes.rows, rest.counts[0]) && isAtMost(rest.counts[0], rest.counts[1]);
  return dwindles && rest.values.length > 2 ? undefined : "possible";
}

/** The codes at the top of a column, from the lowest cut that holds. */
function suspectsAbove(tally: Tally): Suspects {
  const { values } = tally;
  let first = values.length;
  while (first > 2 && CODE.test(String(values[first - 1]))) first--;
  let possible: number[] = [];
  for (let cut = first; cut < values.length; cut++) {
    const rest = sliceOf(tally, 0, cut);
    const verdict = rest.rows >= LEAST_ROWS ? judgeAbove(sliceOf(tally, cut), rest) : undefined;
    if (verdict === "sure")
      return { sure: [...values.subarray(cut)], possible: suspectsAbove(rest).possible };
    if (verdict && possible.length === 0) possible = [...values.subarray(cut)];
  }
  return { sure: [], possible };
}

/** A run of nines inside the column's range, on far more rows than the values round it. */
function spikesWithin({ values, counts }: Tally): number[] {
  const spikes: number[] = [];
  for (let at = 3; at < values.length - 1; at++) {
    if (counts[at] < LEAST_ROWS || !(values[at] === 99 || (values[at] >= 999 && isNines(values[at]))))
      continue;
    // A temperature or a saturation is often 99, but not far more often than anything else.
    if (values[at] === 99 && counts.some((count, other) => other !== at && 4 * count > counts[at])) continue;
    if (counts[at] >= 8 * Math.max(...counts.subarray(at - 3, at), ...counts.subarray(at + 1, at + 4)))
      spikes.push(values[at]);
  }
  return spikes;
}

/** `elsewhere` holds the codes that are unmistakable in the table's other columns, which settles a doubt. */
export function suspectsIn(whole: Tally, elsewhere: ReadonlySet<number> = new Set()): Suspects {
  const negatives = whole.values.findIndex((value) => value >= 0);
  const [codes, rest] = [sliceOf(whole, 0, Math.max(0, negatives)), sliceOf(whole, Math.max(0, negatives))];
  const areCodes = negatives > 0 && codes.values.every(looksLikeCode);
  let below: Suspects = { sure: [], possible: [] };
  if (areCodes && rest.values.length >= 2 && rest.rows >= LEAST_ROWS && !isLowerTail(codes, rest)) {
    const isKnown = codes.values.every((value) => elsewhere.has(value)) && rest.values.length > 3;
    const verdict = isKnown ? "sure" : judgeNegatives(codes, rest);
    if (verdict) below = { ...below, [verdict]: [...codes.values] };
  }
  if (
    below.sure.length + below.possible.length === 0 &&
    whole.values[0] <= -9 &&
    CODE.test(String(-whole.values[0]))
  ) {
    const { sure, possible } = suspectsAbove(mirrored(whole));
    below = { sure: sure.map((value) => -value), possible: possible.map((value) => -value) };
  }
  const remaining = sliceOf(whole, below.sure.length);
  const above = suspectsAbove(remaining);
  const possible = [...new Set([...below.possible, ...above.possible, ...spikesWithin(remaining)])].filter(
    (code) => !above.sure.includes(code),
  );
  return {
    sure: [...below.sure, ...above.sure, ...possible.filter((code) => elsewhere.has(code))],
    possible: possible.filter((code) => !elsewhere.has(code)),
  };
}
