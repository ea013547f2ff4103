// The evidence that one column tells patients apart, where some have several rows.

import { levelCounts } from "@islet/core";
import { indicesWhere, meanOf, range, sumOf } from "@islet/numeric";
import { greatestOf, isWhole, quantileOf, type Tally, tallyOf, thinsOut } from "@islet/tables/codes";
import { isNumeric, type Profile, rowValues } from "../profile.ts";
import { areIssuedTexts, areNames, areSiteAndSubject, formOfNumbers, isFullRun } from "./key-forms.ts";
import { namesAnIdentifier } from "./names.ts";
import { constantWithin, distancesIn, LEAST_DIFFERING, type Pairs, type Witness } from "./resemblance.ts";
import { isSerial } from "./serial.ts";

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

/** As a key, 00017 is 17: a spreadsheet drops the zeros from some rows. */
function isNumbered(profile: Profile): boolean {
  const { cells, tally } = profile;
  return isNumeric(profile) || (cells.unreadable.length === 0 && greatestOf(tally) < 1e15 && isWhole(tally));
}

/** A number for each row that is equal where the cells mean the same, and NaN where there is none. */
export function identitiesOf(profile: Profile): Float64Array {
  // 1.1 and 1.10 are a site's first and tenth.
  if (
    isNumeric(profile) &&
    !isWhole(profile.tally) &&
    profile.cells.values.filter(Number.isFinite).length > profile.tally.values.length
  )
    return rowValues(profile).map((value, row) => (Number.isNaN(value) ? value : profile.raw.codes[row]));
  if (isNumbered(profile)) return rowValues(profile);
  return new Float64Array(profile.category().codes).map((code) => (code < 0 ? Number.NaN : code));
}

/** Each of these rows with the first that has the same key. */
export function pairsWithin(firstRows: Int32Array, rows: Iterable<number> = firstRows.keys()): Pairs {
  const pairs: [number, number][] = [];
  for (const row of rows) if (firstRows[row] !== row) pairs.push([firstRows[row], row]);
  return pairs;
}

/** The rows of each value, in ascending order of size. */
function sizesOf(counts: Int32Array): Tally {
  return tallyOf(new Float64Array(counts), counts);
}

/** A column named like an identifier needs only to have many values. */
function fitsItsName(profile: Profile, counts: Int32Array): boolean {
  const { hint } = profile;
  if (!namesAnIdentifier(hint)) return false;
  return (
    counts.length >= MANY_KEYS ||
    counts.length > sumOf(counts) / 2 ||
    (counts.length >= 5 && (hint === "person" || areNames(profile.category().levels)))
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

/** The visit at the end of a text such as P017-V2 or P017_2. */
const VISIT = /(?<=\d)(?:[-_./ ]?(\p{L}{1,5})|[-_./ ])\d\d?$/u;

/** A patient's number with the visit's joined on, so that no two rows are alike. */
function keyInPrefixes(profile: Profile, all: readonly Witness[]): Key | undefined {
  if (profile.type !== "free text") return undefined;
  const { levels, codes } = profile.category();
  if (levels.length < 2 * LEAST_KEYS || !levels.every((text) => VISIT.test(text))) return undefined;
  const prefixes = levels.map((text) => text.replace(VISIT, ""));
  const ids = new Map(prefixes.map((prefix, at) => [prefix, at]));
  if (ids.size < LEAST_KEYS || ids.size > 0.9 * levels.length) return undefined;
  const identities = Float64Array.from(codes, (code) => ids.get(prefixes[code]) ?? Number.NaN);
  const firstRows = firstRowsOf(identities);
  const witnesses = witnessesFor(profile, firstRows, identities, all);
  // Otherwise it is a site and then its patient.
  const isPerson =
    witnesses.includes(all[0]) ||
    (levels.length <= 6 * ids.size && (witnesses.length > 0 || VISIT.exec(levels[0])?.[1]));
  return isPerson
    ? { profile, firstRows, count: ids.size, witnesses, looksIssued: true, sure: true }
    : undefined;
}

/** Points come from the values' form, from rows that lie together or come in equal numbers, and from other columns. */
export function keyOf(profile: Profile, all: readonly Witness[], isFirstColumn: boolean): Key | undefined {
  const { type, tally, hint } = profile;
  const numeric = isNumeric(profile);
  const couldBeKey = numeric
    ? isWhole(tally) || hint === "person" || areSiteAndSubject(tally)
    : type === "category" || type === "free text" || (type === "number" && namesAnIdentifier(hint));
  if (!couldBeKey || (hint !== undefined && hint !== "cluster" && !namesAnIdentifier(hint))) return undefined;
  if (profile.raw.cells.length < LEAST_KEYS && hint === undefined) return undefined;
  const counts = isNumbered(profile) ? tally.counts : levelCounts(profile.category());
  const [count, rows] = [counts.length, sumOf(counts)];
  if (count === rows)
    return keyInPrefixes(profile, all) ?? keyOnFirstRows(profile, count, all, isFirstColumn);
  const isNamed = fitsItsName(profile, counts);
  // The size of a typical row's group.
  const isSmall = quantileOf(sizesOf(counts), 0.5) <= MOST_ROWS_PER_KEY && count >= SOME_KEYS;
  // No measurement has just the same number of rows at each value.
  const isExact = counts.every((size) => size === counts[0]);
  if (
    !isNamed &&
    (count < LEAST_KEYS ||
      (numeric &&
        !isExact &&
        count < rows / 2 &&
        thinsOut(tally) &&
        tally.values[0] < 1000 &&
        greatestOf(tally) < 1e5))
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
    sure: sure && hint !== "cluster",
  });
  const witnessed = pointsOf(witnesses, count);
  const together =
    indicesWhere(identities.length, (row) => identities[row] === identities[row - 1]).length >=
    0.9 * (rows - count);
  const shareOutcome = (): boolean =>
    rows - count >= LEAST_DIFFERING && distancesIn(all[0], pairsWithin(firstRows)).differing === 0;
  // A few numbers that repeat, on rows that have nothing else in common, may be slips.
  if (isNamed)
    return key(hint === "person" || witnessed > 0 || together || rows >= 1.5 * count || shareOutcome());
  const couldBeNames = form === 2 && !numeric && !isIssued;
  // Many rows each: patients with long records, or else clinics. A clinic's patients differ in their outcomes.
  if (!isSmall) {
    if (witnessed >= ENOUGH_POINTS) return key(witnesses.includes(all[0]));
    return couldBeNames && (isExact || together || (count >= 30 && spread < 0.35)) ? key(false) : undefined;
  }
  if (numeric && form === 0) {
    if (isExact && witnessed >= 2 && greatestOf(tally) >= 300) return key(true);
    return witnessed > ENOUGH_POINTS && rows - count >= rows / 5 ? key(false) : undefined;
  }

  const even = rows >= 2 * count && spread ** 2 < count / rows / 4;
  const isMany = form === 2 && (numeric || isIssued) && count >= MANY_KEYS;
  // Where values seldom repeat, a serial number's repeats are the same patient.
  const isSerialWithRepeats = numeric && isSerial(tally, () => identities, isFirstColumn);
  const signs = [
    together,
    even && (together || form === 2),
    together && isFirstColumn,
    isMany,
    ...[isSerialWithRepeats, numeric && isFullRun(tally)].flatMap((sign) => [sign, sign]),
  ];
  const points = form + witnessed + signs.filter(Boolean).length;
  // Rows with little else in common could as well be a litter, a matched pair or a clinic.
  const isPersonal =
    witnessed > 0 ||
    shareOutcome() ||
    ((together || form === 2 || isFullRun(tally)) && (count >= MANY_KEYS || rows <= 10 * count));
  if (points >= ENOUGH_POINTS) return key(isPersonal);
  return couldBeNames && count >= 30 && count <= rows / 2 ? key(false) : undefined;
}
