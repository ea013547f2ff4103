// Patients in a table that has no column for them: neighbouring rows that repeat several measurements, such as age and height.

import { range } from "@islet/numeric";
import { rowValues } from "../profile.ts";
import { firstRowsOf, pairsWithin } from "./keys.ts";
import {
  distancesIn,
  LEAST_DIFFERING,
  type Pairs,
  strangersAmong,
  type Witness,
  withoutCopies,
} from "./resemblance.ts";
import { isInOrder } from "./serial.ts";

export interface Runs {
  /** For each row, the first row of its run. */
  readonly firstRows: Int32Array;
  readonly columns: readonly string[];
}

/** Longer runs are more likely a clinic's or a batch's. */
const MOST_ROWS_PER_RUN = 12;

function agreementIn(witness: Witness, pairs: Pairs): number {
  const { count, differing } = distancesIn(witness, pairs);
  return (count - differing) / pairs.length;
}

/** One column alone could be what the table is sorted by, and so could several that follow from each other, as a place's do. */
function haveIndependentPair(witnesses: readonly Witness[], rows: readonly number[]): boolean {
  const followsFrom = ({ profile }: Witness, other: Witness): boolean => {
    const firstRows = firstRowsOf(rows.map((row) => profile?.raw.codes[row] ?? 0));
    const apart = pairsWithin(firstRows).filter(([, row]) => firstRows[row - 1] !== firstRows[row]);
    const { count, differing } = distancesIn(other, apart);
    return differing <= count / 2;
  };
  return witnesses.some((one, at) =>
    witnesses.slice(0, at).some((other) => !followsFrom(one, other) && !followsFrom(other, one)),
  );
}

/** The first witness is the outcome, which has no say. */
export function runsOf(rows: number, [, ...others]: readonly Witness[]): Runs | undefined {
  const some = Array.from(range(Math.min(rows, 2000)));
  const varied = others.filter(({ weight, distinct }) => weight > 1 && distinct >= 10);
  const neighbours = withoutCopies(
    some.slice(1).map((row) => [row - 1, row] as const),
    others,
  );
  const strangers = strangersAmong(some);
  const repeating = varied.flatMap((witness) => {
    const agreement = agreementIn(witness, neighbours);
    if (agreement * neighbours.length < 2 * LEAST_DIFFERING || agreement > 1 - 1 / MOST_ROWS_PER_RUN)
      return [];
    const isSorted = witness.profile && isInOrder(rowValues(witness.profile));
    return agreement > 0.08 + 3 * agreementIn(witness, strangers) && !isSorted ? { witness, agreement } : [];
  });
  const most = Math.max(...repeating.map(({ agreement }) => agreement));
  const constant = repeating.filter(({ agreement }) => agreement >= 0.8 * most).map(({ witness }) => witness);
  const agree = (one: number, other: number): boolean =>
    constant.some(({ distance }) => distance(one, other) === 0) &&
    !constant.some(({ distance }) => distance(one, other) > 0);
  const pairs = neighbours.filter(([one, other]) => agree(one, other));
  if (pairs.length < 0.7 * most * neighbours.length || !haveIndependentPair(constant, some)) return undefined;
  const firstRows = range(rows);
  for (let row = 1; row < rows; row++) if (agree(row - 1, row)) firstRows[row] = firstRows[row - 1];
  return { firstRows, columns: constant.flatMap(({ profile }) => profile?.name ?? []) };
}
