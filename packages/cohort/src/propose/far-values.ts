// Values that lie so far from the rest of their column that they are a slip, or in another unit.
import { math } from "@islet/numeric";
import { greatestOf, mirrored, quantileOf, sliceOf, type Tally } from "@islet/tables/codes";

/** More distinct values than this, far from the rest, are a group and not slips. */
const MOST_WILD = 5;
const LEAST_VALUES = 10;
const TAIL_VALUES = 20;

/** The least of the values that are `factor` times the rest, and `tails` times the length of their tail beyond them. */
function wildAbove(tally: Tally, factor: number, tails = 9): number | undefined {
  const { values } = tally;
  for (let cut = Math.max(LEAST_VALUES, values.length - MOST_WILD); cut < values.length; cut++) {
    const size = Math.max(values[cut - 1], -values[0]);
    if (values[cut] < factor * size || sliceOf(tally, cut).rows > Math.max(MOST_WILD, tally.rows / 5))
      continue;
    // A long tail, such as a viral load's, makes such leaps by itself. Hill's estimate says how long it is.
    const tail = values.subarray(Math.max(cut >> 1, cut - TAIL_VALUES), cut).filter((value) => value > 0);
    const length = tail.reduce((total, value) => total + math.log(value / tail[0]), 0) / tail.length || 0;
    if (math.log(values[cut] / size) > tails * length) return values[cut];
  }
  return undefined;
}

/** Values that are absurd in any column, even one of a few codes. */
const ABSURD = 1e6;

/**
 * The wild values of a column: ten times the greatest of the rest, and more in a table of many `columns`, where some are bound
 * to hold a slip and no one of them sways a model.
 */
export function wildValues(tally: Tally, columns: number): number[] {
  const factor = Math.max(10, columns / 3);
  const bounds = (part: Tally): number => {
    const next = Math.max(part.values[part.values.length - 2], -part.values[0]);
    return (
      wildAbove(part, factor) ??
      (part.values.length < LEAST_VALUES && next > 0 && greatestOf(part) > ABSURD * next
        ? greatestOf(part)
        : Infinity)
    );
  };
  const [low, high] = [tally.values[0] < 0 ? -bounds(mirrored(tally)) : -Infinity, bounds(tally)];
  // Far too small, such as a height in metres. Zero is a code or a real amount.
  const spansOrders = tally.values[0] > 0 && greatestOf(tally) >= 3 * factor * tally.values[0];
  const tiny =
    (spansOrders &&
      wildAbove(
        mirrored(tally, (value) => 1 / value),
        3 * factor,
        20,
      )) ||
    Infinity;
  if (low === -Infinity && high === Infinity && tiny === Infinity) return [];
  return [
    ...tally.values.filter((value) => value <= low || value >= high || (value > 0 && 1 / value >= tiny)),
  ];
}

export interface TwoUnits {
  /** Each group's median and rows, the lower first. */
  readonly groups: readonly (readonly [median: number, rows: number])[];
  /** The least value of the upper group. */
  readonly from: number;
}

/** The groups' means must lie this many of their standard deviations apart. Cutting one bell in two gives 2.7. */
const SEPARATION = 6;
/** Inches and centimetres, the closest units whose values do not overlap, are 2.54 apart. */
const LEAST_RATIO = 2.3;
/** A measurement that varies more than this on the log scale spans orders of magnitude by itself. */
const MOST_SPREAD = 0.8;

/**
 * A change of unit shifts the logarithms, so this looks for the cut that best parts those in two, as Otsu's method does.
 * As with slips, the smaller group must be larger in a table of many `columns`.
 */
export function twoUnits(whole: Tally, columns: number): TwoUnits | undefined {
  if (whole.values[0] < 0) return undefined;
  const tally = whole.values[0] === 0 ? sliceOf(whole, 1) : whole;
  const { values, counts, rows } = tally;
  if (values.length < LEAST_VALUES || greatestOf(tally) < LEAST_RATIO * values[0]) return undefined;
  const logs = values.map(math.log);
  let [sum, squares] = [0, 0];
  for (let at = 0; at < logs.length; at++) {
    sum += counts[at] * logs[at];
    squares += counts[at] * logs[at] ** 2;
  }
  let best = { between: 0, cut: 0, below: 0, distance: 0, variances: [0, 0] };
  for (let cut = 1, below = 0, sumBelow = 0, squaresBelow = 0; cut < logs.length; cut++) {
    below += counts[cut - 1];
    sumBelow += counts[cut - 1] * logs[cut - 1];
    squaresBelow += counts[cut - 1] * logs[cut - 1] ** 2;
    const [lower, upper] = [sumBelow / below, (sum - sumBelow) / (rows - below)];
    const between = below * (rows - below) * (upper - lower) ** 2;
    if (between <= best.between) continue;
    const variances = [
      squaresBelow / below - lower ** 2,
      (squares - squaresBelow) / (rows - below) - upper ** 2,
    ];
    best = { between, cut, below, distance: upper - lower, variances };
  }
  const [narrow, wide] = best.variances
    .map((variance) => Math.sqrt(Math.max(0, variance)))
    .sort((a, b) => a - b);
  if (
    best.distance < Math.max(math.log(LEAST_RATIO), (SEPARATION * (narrow + wide)) / 2) ||
    wide > Math.min(MOST_SPREAD, 4 * narrow)
  )
    return undefined;
  const isSpread = ({ values, counts, rows }: Tally): boolean =>
    values.length >= 4 && counts.every((count) => count <= 0.6 * rows);
  const groups = [sliceOf(tally, 0, best.cut), sliceOf(tally, best.cut)];
  if (
    groups.some(
      (group) =>
        !isSpread(group) || group.rows < Math.max(5, rows * Math.min(0.2, Math.max(0.01, columns / 4000))),
    )
  )
    return undefined;
  return { groups: groups.map((group) => [quantileOf(group, 0.5), group.rows]), from: values[best.cut] };
}
