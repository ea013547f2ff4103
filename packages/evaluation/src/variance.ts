// The variance of a figure, from each row's influence on it: by linearisation, within any strata.
import { type Dataset, renumberGroups } from "@islet/core";
import { dot, range, Z_95 } from "@islet/numeric";
import jStat from "jstat";

/** A sum of squares: of the total influence in each of some sets of rows, times that set's factor. */
export interface Squares {
  /** Each row's set, from 0. */
  readonly ids: Int32Array;
  readonly count: number;
  readonly factors?: Float64Array;
}

/** What was sampled independently. A variance is `scale` times all these sums of squares. */
export interface Units {
  readonly sums: readonly Squares[];
  readonly scale: number;
  /** With clusters or strata, the design's degrees of freedom. */
  readonly freedom?: number;
  /** A normal interval for so many times a variance is Student's, on those degrees of freedom. */
  readonly widening: number;
}

export type Sampled = Pick<Dataset, "groups" | "counts" | "sampling">;

/** Within a stratum of n units, the variance is n / (n - 1) times the squares around their mean. One unit alone is measured from 0, the mean of all. */
function unitsOfDesign({ groups, counts, sampling }: Sampled, scored?: Int32Array): Units {
  const { clusters, strata = new Int32Array(groups.length), absent = [0] } = sampling ?? {};
  // Each of the patients that a row stands for is a unit.
  const members = clusters ? undefined : counts;
  const { ids, count } = renumberGroups(clusters ?? (members ? range(groups.length) : groups));
  const [stratumOf, sizes, isScored] = [0, 1, 2].map(() => new Float64Array(count));
  for (let row = ids.length - 1; row >= 0; row--)
    [stratumOf[ids[row]], sizes[ids[row]]] = [strata[row], members?.[row] ?? 1];
  for (const row of scored ?? ids.keys()) isScored[ids[row]] = 1;
  const [sampled, seen] = [Float64Array.from(absent), new Float64Array(absent.length)];
  for (const [unit, stratum] of stratumOf.entries()) {
    sampled[stratum] += sizes[unit];
    seen[stratum] += sizes[unit] * isScored[unit];
  }
  // With no strata, nothing ties the figure to the clusters that have no part in it.
  if (clusters && absent.length === 1) sampled.set(seen);
  const corrections = sampled.map((size) => (size > 1 ? size / (size - 1) : 1));
  const within = seen.reduce((total, size) => total + Math.max(0, size - 1), 0);
  // A test set may hold one unit from each of its strata.
  const freedom = within || seen.filter(Boolean).length - 1;
  const quantile = freedom > 0 ? jStat.studentt.inv(0.975, Math.min(freedom, 1e5)) : Number.NaN;
  return {
    sums: [
      { ids, count, factors: sizes.map((size, unit) => corrections[stratumOf[unit]] / size) },
      {
        ids: ids.map((unit) => stratumOf[unit]),
        count: absent.length,
        factors: sampled.map((size) => (size > 1 ? -1 / (size - 1) : 0)),
      },
    ],
    scale: 1,
    freedom: sampling && freedom,
    widening: sampling ? (quantile / Z_95) ** 2 : 1,
  };
}

/** `scored` gives the rows that a figure rests on, if not all. With no design, this is the jackknife over groups, in closed form. */
export function unitsOf(data: Sampled, scored?: () => Int32Array): Units {
  if (data.sampling || data.counts) return unitsOfDesign(data, scored?.());
  const groups = renumberGroups(data.groups);
  return { sums: [groups], scale: groups.count / (groups.count - 1), widening: 1 };
}

export function varianceOf(influences: Float64Array, { sums, scale }: Units): number {
  let squares = 0;
  for (const { ids, count, factors } of sums) {
    const totals = new Float64Array(count);
    for (let row = 0; row < influences.length; row++) totals[ids[row]] += influences[row];
    for (let set = 0; set < count; set++) squares += totals[set] * totals[set] * (factors ? factors[set] : 1);
  }
  return Math.max(0, squares * scale);
}

/** Of several figures, from each one's influences. */
export function covarianceOf(influences: readonly Float64Array[], { sums, scale }: Units): number[][] {
  const covariance = influences.map(() => influences.map(() => 0));
  for (const { ids, count, factors } of sums) {
    const totals = influences.map((ofFigure) => {
      const ofSets = new Float64Array(count);
      for (let row = 0; row < ofFigure.length; row++) ofSets[ids[row]] += ofFigure[row];
      return ofSets;
    });
    for (const [figure, own] of totals.entries()) {
      const weighted = factors ? own.map((total, set) => total * factors[set]) : own;
      for (const [other, theirs] of totals.entries())
        covariance[figure][other] += scale * dot(weighted, theirs);
    }
  }
  return covariance;
}

/** The variance to give a normal interval. It is NaN if the figure rests on one cluster. */
export function intervalVariance(influences: Float64Array, units: Units): number {
  return units.widening * varianceOf(influences, units);
}
