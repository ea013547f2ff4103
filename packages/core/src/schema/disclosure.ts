// What may be shown or stored of a table. Every page, JSON document, schema and fill value goes by these rules.
// `patients` gives each row's patient. Where it is absent, each row is one.

import {
  areEqual,
  extentOf,
  indicesWhere,
  math,
  momentsOf,
  presentCount,
  quantilesOf,
  take,
  variesOver,
} from "@islet/numeric";
import { type Dataset, renumberGroups } from "../dataset.ts";
import { type CategoryColumn, levelCounts } from "../table.ts";

export const LEAST_PATIENTS = 5;

export type Ends = [low: number, high: number];

export function isSmallCount(patients: number): boolean {
  return patients > 0 && patients < LEAST_PATIENTS;
}

/** Whether the rows that pass a test belong to enough patients to be described. */
export function enoughPatients(
  rows: number,
  patients: Int32Array | undefined,
  test: (row: number) => boolean,
): boolean {
  const seen = new Set<number>();
  for (let row = 0; row < rows && seen.size < LEAST_PATIENTS; row++)
    if (test(row)) seen.add(patients?.[row] ?? row);
  return seen.size === LEAST_PATIENTS;
}

/** The number of patients at each level. Counting may stop at `enough`. */
export function patientCounts(
  column: CategoryColumn,
  patients: Int32Array | undefined,
  enough = LEAST_PATIENTS,
): Int32Array {
  if (!patients) return levelCounts(column);
  const { levels, codes } = column;
  const counts = new Int32Array(levels.length);
  const seen: Set<number>[] = [];
  for (let row = 0; row < codes.length; row++) {
    const level = codes[row];
    if (level < 0 || counts[level] >= enough) continue;
    seen[level] ??= new Set();
    counts[level] = seen[level].add(patients[row]).size;
  }
  return counts;
}

// Every column of a table asks.
const known = new WeakMap<Int32Array, ReturnType<typeof renumberGroups>>();

function numbered(patients: Int32Array): ReturnType<typeof renumberGroups> {
  const found = known.get(patients) ?? renumberGroups(patients);
  known.set(patients, found);
  return found;
}

/** Of each patient's first value. A quantile of all rows would mostly be the value of whoever came most often. */
export function quantilesOfPatients(
  values: Float32Array,
  shares: readonly number[],
  { patients, weights }: Partial<Pick<Dataset, "patients" | "weights">>,
): number[] {
  if (!patients) return quantilesOf(values, shares, weights);
  const { ids, count } = numbered(patients);
  const seen = new Uint8Array(count);
  const firsts = indicesWhere(values.length, (row) => {
    if (seen[ids[row]] || Number.isNaN(values[row])) return false;
    seen[ids[row]] = 1;
    return true;
  });
  return quantilesOf(take(values, firsts), shares, weights && take(weights, firsts));
}

/** Each row that differs from the rest makes at most two changes, so this many show enough such rows. */
function changesOften(values: Float32Array): boolean {
  let changes = -1;
  for (let row = 0, last = Number.NaN; row < values.length && changes < 2 * LEAST_PATIENTS; row++) {
    if (Number.isNaN(values[row]) || values[row] === last) continue;
    changes++;
    last = values[row];
  }
  return changes === 2 * LEAST_PATIENTS;
}

/**
 * If all but a few patients have one value, that value, and 0 if only a few have any. A mean or a median would then give
 * the few away. Otherwise undefined.
 */
function usualValue(values: Float32Array, patients: Int32Array | undefined): number | undefined {
  if (!patients && changesOften(values)) return undefined;
  const firstValues = new Map<number, number>();
  for (let row = 0; row < values.length && firstValues.size < LEAST_PATIENTS; row++)
    if (!Number.isNaN(values[row])) firstValues.set(patients?.[row] ?? row, values[row]);
  if (firstValues.size < LEAST_PATIENTS) return 0;
  return [...new Set(firstValues.values())].find(
    (usual) => !enoughPatients(values.length, patients, (row) => Math.abs(values[row] - usual) > 0),
  );
}

/** Small whole numbers, such as 0 and 1, are codes that say nothing of whoever has them. */
export function holdsOnlyCodes(values: Float32Array): boolean {
  for (let row = 0; row < values.length; row++)
    if (Math.abs(values[row]) > 10 || Math.abs(values[row] - Math.trunc(values[row])) > 0) return false;
  return true;
}

/** Whether any model that used this column would hold the measurements of a few patients. */
export function showsFewPatients(values: Float32Array, patients: Int32Array | undefined): boolean {
  const usual = usualValue(values, patients);
  return (
    usual !== undefined && values.some((value) => Math.abs(value - usual) > 0) && !holdsOnlyCodes(values)
  );
}

/** The values that five patients reach, from below and from above. With too few patients for that, they cross, or are NaN. */
function reachedByEnough(values: Float32Array, patients: Int32Array | undefined): Ends {
  const [low, high] = [-1, 1].map((sign) => {
    // The furthest patients so far, each with their furthest value.
    const furthest = new Map<number, number>();
    let least = -Infinity;
    for (let row = 0; row < values.length; row++) {
      const value = sign * values[row];
      if (!(value > least)) continue;
      const patient = patients?.[row] ?? row;
      if (furthest.size === LEAST_PATIENTS && !furthest.has(patient))
        furthest.delete([...furthest].find(([, reached]) => reached === least)?.[0] ?? -1);
      furthest.set(patient, Math.max(value, furthest.get(patient) ?? value));
      if (furthest.size === LEAST_PATIENTS) least = Math.min(...furthest.values());
    }
    return furthest.size === LEAST_PATIENTS ? sign * least : Number.NaN;
  });
  return [low, high];
}

/** Limits that leave out a share of the patients at each end, and lie no further out than five patients do. */
export function disclosedLimits(
  values: Float32Array,
  tail: number,
  data: Partial<Pick<Dataset, "patients" | "weights">>,
): Ends {
  const [low, high] = quantilesOfPatients(values, [tail, 1 - tail], data);
  const areEnough = (test: (row: number) => boolean): boolean =>
    enoughPatients(values.length, data.patients, test);
  if (areEnough((row) => values[row] <= low) && areEnough((row) => values[row] >= high)) return [low, high];
  const [least, greatest] = reachedByEnough(values, data.patients);
  if (!(least <= greatest)) {
    const median = medianOfPatients(values, data.patients);
    return [median, median];
  }
  const within = (limit: number): number => Math.min(greatest, Math.max(least, limit));
  return [within(low), within(high)];
}

/** With missing values in place of any that lie ten times as far out as five patients do. It is `values` itself if none does. */
export function withoutLoneValues(values: Float32Array, patients: Int32Array | undefined): Float32Array {
  const [least, greatest] = extentOf(values);
  const furthest = Math.max(-least, greatest);
  if (enoughPatients(values.length, patients, (row) => 10 * Math.abs(values[row]) >= furthest)) return values;
  const reach = 10 * Math.max(...reachedByEnough(values, patients).map(Math.abs));
  return reach > 0 && furthest > reach
    ? values.map((value) => (Math.abs(value) > reach ? Number.NaN : value))
    : values;
}

/** How far the furthest value lies from the mean, if it makes most of the variance, or few are anywhere near it. The moments would then give it away. */
function dominantDistance(
  values: Float32Array,
  { mean, variance }: { mean: number; variance: number },
  patients: Int32Array | undefined,
): number | undefined {
  const [least, greatest] = extentOf(values);
  const count = presentCount(values);
  const distance = Math.max(greatest - mean, mean - least);
  const dominates = count >= 20 && distance ** 2 > 0.7 * variance * count;
  return variance > 0 && (dominates || withoutLoneValues(values, patients) !== values) ? distance : undefined;
}

const powerOfTwoNear = (value: number): number => 2 ** Math.round(math.log2(value));

/** Holds every value, and is rounded outward so that it shows none. */
export function disclosedRange(values: Float32Array, patients: Int32Array | undefined): Ends {
  const [least, greatest] = extentOf(values).map((value) => Number(value.toPrecision(7)));
  if (!(least <= greatest)) return [0, 0];
  if (
    showsFewPatients(values, patients) ||
    (dominantDistance(values, momentsOf(values), patients) && !holdsOnlyCodes(values))
  ) {
    const magnitude = math.pow(10, Math.floor(math.log10(Math.max(-least, greatest)) + 1));
    return [least < 0 ? -magnitude : 0, greatest > 0 ? magnitude : 0];
  }
  const step = math.pow(10, Math.floor(math.log10((greatest - least || Math.abs(least) || 1) / 5)));
  const rounded = (steps: number): number => Number((steps * step).toPrecision(12));
  // A lower end of 0 would hide a value in smaller units.
  const firstDigit = math.pow(10, Math.floor(math.log10(least)));
  const low =
    least > 0 && least < step
      ? Number((Math.floor(least / firstDigit + 1e-9) * firstDigit).toPrecision(1))
      : rounded(Math.floor(least / step));
  return [low, rounded(Math.ceil(greatest / step))];
}

/** All but one in 200 at each end, and at least five, to two digits. A small or nearly constant column has none. */
export function usualRange(
  values: Float32Array,
  patients: Int32Array | undefined,
  counts?: Float64Array,
): Ends | undefined {
  const count = Math.min(presentCount(values), patients ? numbered(patients).count : Infinity);
  if (count < 20 * LEAST_PATIENTS || !variesOver(values, 10)) return undefined;
  const tail = Math.max(0.005, (LEAST_PATIENTS + 0.5) / count);
  const [low, high] = quantilesOfPatients(values, [tail, 1 - tail], { patients, weights: counts }).map(
    (value) => Number(value.toPrecision(2)),
  );
  return low < high ? [low, high] : undefined;
}

export function medianOfPatients(
  values: Float32Array,
  patients: Int32Array | undefined,
  weights?: Float64Array,
): number {
  return usualValue(values, patients) ?? quantilesOfPatients(values, [0.5], { patients, weights })[0];
}

/** Where a few patients differ from the rest, the mean is the rest's, and the spread is as if five did. */
export function disclosedMoments(
  values: Float32Array,
  patients: Int32Array | undefined,
  weights?: Float64Array,
): { mean: number; sd: number } {
  const usual = usualValue(values, patients);
  if (usual === undefined) {
    const { mean, variance } = momentsOf(values, weights);
    const unweighted = weights && !areEqual(weights) ? momentsOf(values) : { mean, variance };
    const distance = dominantDistance(values, unweighted, patients);
    if (!distance) return { mean, sd: Math.sqrt(variance) };
    // Rounded by as much as that patient adds.
    const step = powerOfTwoNear(distance / presentCount(values));
    return { mean: Math.round(mean / step) * step, sd: powerOfTwoNear(Math.sqrt(variance)) };
  }
  const [low, high] = disclosedRange(values, patients);
  const varies = values.some((value) => Math.abs(value - usual) > 0);
  const share = Math.min(0.25, LEAST_PATIENTS / values.length);
  return { mean: usual, sd: varies ? Math.max(high - usual, usual - low) * Math.sqrt(share) : 0 };
}
