// The evidence that one column tells patients apart, where some have several rows.
import { levelCounts, meanOf, range, sumOf } from "@islet/core";
import { namesAnIdentifier } from "./names.ts";
import { isNumeric, type Profile, rowValues } from "./profile.ts";
import { constantWithin, type Pairs, type Witness } from "./resemblance.ts";
import { areLongNumbers, isSerial } from "./serial.ts";
import { greatestOf, isRounded, isWhole, quantileOf, type Tally, tallyOf, thinsOut } from "./tally.ts";

export interface Key {
  readonly profile: Profile;
  /** For each row, the first row with the same value. A row with none is on its own. */
  readonly firstRows: Int32Array;
  readonly count: number;
  /** The columns that stay the same within it. */
  readonly witnesses: readonly Witness[];
  /** Whether its name or the form of its values say that they were issued. */
  readonly looksIssued: boolean;
  /** False if it could as well be a clinic, a diagnosis or a measurement. */
  readonly sure: boolean;
}

const LEAST_KEYS = 10;
/** From this many values, with at most `MOST_ROWS_PER_KEY` rows each, a column looks more like people than places. */
const SOME_KEYS = 20;
const MANY_KEYS = 50;
const MOST_ROWS_PER_KEY = 20;
const ENOUGH_POINTS = 3;

export function firstRowsOf(values: ArrayLike<number>): Int32Array {
  const firsts = new Map<number, number>();
  return range(values.length).map((row) => {
    if (Number.isNaN(values[row])) return row;
    if (!firsts.has(values[row])) firsts.set(values[row], row);
    return firsts.get(values[row]) as number;
  });
}

/** A number for each row that is equal where the cells mean the same, and NaN where there is none. */
export function identitiesOf(profile: Profile): Float64Array {
  if (isNumeric(profile)) return rowValues(profile);
  return Float64Array.from(profile.category().codes, (code) => (code < 0 ? Number.NaN : code));
}

/** Each of these rows with the first that has the same key. */
export function pairsWithin(firstRows: Int32Array, rows: Iterable<number> = firstRows.keys()): Pairs {
  const pairs: [number, number][] = [];
  for (const row of rows) if (firstRows[row] !== row) pairs.push([firstRows[row], row]);
  return pairs;
}

function mostAre(texts: readonly string[], test: (text: string) => boolean): boolean {
  const some = texts.slice(0, 500);
  return some.filter(test).length >= 0.9 * some.length;
}

/** One pattern with a number in it, as in P0017 or 002-10000, or a long hash. Months and diagnosis codes are not. */
export function areIssuedTexts(texts: readonly string[]): boolean {
  const patternOf = (text: string): string => text.replace(/\d+/g, "0");
  const pattern = patternOf(texts[texts.length >> 1]);
  if (mostAre(texts, (text) => /^(19|20)\d\d\D\d\d?$|^\d+\.\d+$|^\W?\d{1,3} ?- ?\d{1,3}\W?$/.test(text)))
    return false;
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
function formOfNumbers(tally: Tally, identities: Float64Array): number {
  const { values } = tally;
  const [least, greatest] = [values[0], greatestOf(tally)];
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

/** The rows of each value, in ascending order of size. */
function sizesOf(counts: Int32Array): Tally {
  return tallyOf(new Float64Array(counts), counts);
}

/** A column named like an identifier needs only to have many values with few rows each. */
function fitsItsName({ hint }: Profile, counts: Int32Array): boolean {
  if (!namesAnIdentifier(hint)) return false;
  const median = counts.toSorted()[counts.length >> 1];
  return (
    (counts.length >= MANY_KEYS && median <= MOST_ROWS_PER_KEY) ||
    counts.length > sumOf(counts) / 2 ||
    (hint === "person" && counts.length >= 5)
  );
}

/** A patient's number that stands only on their first row, as merged cells are saved in CSV. */
function filledDown(identities: Float64Array): Float64Array {
  let last = Number.NaN;
  return identities.map((value) => {
    last = Number.isNaN(value) ? last : value;
    return last;
  });
}

function witnessesFor(
  profile: Profile,
  firstRows: Int32Array,
  identities: Float64Array,
  all: readonly Witness[],
): Witness[] {
  const keyRows = Array.from(new Set(firstRows)).filter((row) => !Number.isNaN(identities[row]));
  if (isNumeric(profile)) keyRows.sort((a, b) => identities[a] - identities[b]);
  return constantWithin(
    pairsWithin(firstRows),
    keyRows,
    all.filter((witness) => witness.profile !== profile),
  );
}

/** A column that only renames the key, as a label does its code, says little. */
function pointsOf(witnesses: readonly Witness[], count: number): number {
  const renames = ({ profile, distinct }: Witness): boolean =>
    profile !== undefined && Math.abs(distinct - count) <= 1 && isWhole(profile.tally);
  return sumOf(witnesses.map((witness) => (renames(witness) ? 1 : witness.weight)));
}

function keyOnFirstRows(
  profile: Profile,
  count: number,
  all: readonly Witness[],
  isFirstColumn: boolean,
): Key | undefined {
  if (count < LEAST_KEYS || count > 0.9 * profile.raw.codes.length) return undefined;
  const issued = isNumeric(profile)
    ? isSerial(profile.tally, () => rowValues(profile), isFirstColumn)
    : profile.type === "free text";
  if (!issued && !namesAnIdentifier(profile.hint)) return undefined;
  const identities = filledDown(identitiesOf(profile));
  if (Number.isNaN(identities[0])) return undefined;
  const firstRows = firstRowsOf(identities);
  const witnesses = witnessesFor(profile, firstRows, identities, all);
  return pointsOf(witnesses, count) >= 2
    ? { profile, firstRows, count, witnesses, looksIssued: true, sure: true }
    : undefined;
}

/** Points come from the values' form, from rows that lie together or come in equal numbers, and from other columns. */
export function keyOf(profile: Profile, all: readonly Witness[], isFirstColumn: boolean): Key | undefined {
  const { type, tally, hint } = profile;
  const numeric = isNumeric(profile);
  const couldBeKey = numeric
    ? isWhole(tally)
    : type === "category" || type === "free text" || (type === "number" && namesAnIdentifier(hint));
  if (!couldBeKey || (hint !== undefined && !namesAnIdentifier(hint))) return undefined;
  if (profile.raw.cells.length < LEAST_KEYS && hint === undefined) return undefined;
  const counts = numeric ? tally.counts : levelCounts(profile.category());
  const [count, rows] = [counts.length, sumOf(counts)];
  if (count === rows) return keyOnFirstRows(profile, count, all, isFirstColumn);
  const isNamed = fitsItsName(profile, counts);
  // The size of a typical row's group.
  const isSmall = quantileOf(sizesOf(counts), 0.5) <= MOST_ROWS_PER_KEY && count >= SOME_KEYS;
  if (
    !isNamed &&
    (count < LEAST_KEYS ||
      (numeric && count < rows / 2 && thinsOut(tally) && tally.values[0] < 1000 && greatestOf(tally) < 1e5))
  )
    return undefined;

  const identities = identitiesOf(profile);
  const spread = Math.sqrt(meanOf(Array.from(counts, (size) => ((size * count) / rows - 1) ** 2)));
  const levels = numeric ? [] : profile.category().levels;
  const isIssued = !numeric && areIssuedTexts(levels);
  const form = numeric
    ? formOfNumbers(tally, identities)
    : spread <= 1.2 && (isIssued || areNames(levels))
      ? 2
      : 0;
  if (!isNamed && !isSmall && form === 0) return undefined;

  const firstRows = firstRowsOf(identities);
  const witnesses = witnessesFor(profile, firstRows, identities, all);
  const key = (sure: boolean): Key => ({
    profile,
    firstRows,
    count,
    witnesses,
    looksIssued: isNamed || form === 2,
    sure,
  });
  const witnessed = pointsOf(witnesses, count);
  if (isNamed) return key(true);
  // Many rows each: patients with long records, or else clinics. A clinic's patients differ in their outcomes.
  if (!isSmall) return witnessed >= ENOUGH_POINTS ? key(witnesses.includes(all[0])) : undefined;
  if (numeric && form === 0)
    return witnessed > ENOUGH_POINTS && rows - count >= rows / 5 ? key(false) : undefined;

  const together =
    sumOf(Uint8Array.from(identities, (value, row) => Number(value === identities[row - 1]))) >=
    0.9 * (rows - count);
  const even = rows >= 2 * count && spread ** 2 < count / rows / 4;
  const isMany = form === 2 && (numeric || isIssued) && count >= MANY_KEYS;
  // Where values seldom repeat, a serial number's repeats are the same patient.
  const isSerialWithRepeats = numeric && isSerial(tally, () => identities, isFirstColumn);
  const signs = [
    together,
    even && (together || form === 2),
    together && isFirstColumn,
    isMany,
    isSerialWithRepeats,
    isSerialWithRepeats,
  ];
  const points = form + witnessed + signs.filter(Boolean).length;
  if (points >= ENOUGH_POINTS) return key(true);
  return form === 2 && !numeric && !isIssued && count >= 30 && count <= rows / 2 ? key(false) : undefined;
}
