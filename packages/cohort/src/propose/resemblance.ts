// Whether rows that share a key are one person's: other columns then stay the same far more often than by chance.

import { isNumeric, type Profile } from "../profile.ts";
import { evenlySpaced } from "./sampling.ts";

/** Pairs of rows. */
export type Pairs = readonly (readonly [number, number])[];

/** A column that may bear witness to a key. */
export interface Witness {
  readonly profile?: Profile;
  /** NaN if either row has no value. */
  distance(one: number, other: number): number;
  /** A measurement or the outcome counts double, since few things but a person fix those. */
  readonly weight: number;
  readonly distinct: number;
}

/** So many columns and pairs of rows are evidence enough. */
const MOST_WITNESSES = 200;
const MOST_PAIRS = 400;
const MEASUREMENT_VALUES = 8;

function witnessOf(profile: Profile): Witness {
  const { raw, cells, cleaning, tally, type } = profile;
  const { codes } = raw;
  if (isNumeric(profile)) {
    const distinct = tally.values.length;
    const distance = (one: number, other: number): number =>
      Math.abs(cells.values[codes[one]] - cells.values[codes[other]]);
    return { profile, distance, distinct, weight: distinct >= MEASUREMENT_VALUES ? 2 : 1 };
  }
  let areMissing: boolean[] | undefined;
  function distance(one: number, other: number): number {
    areMissing ??= raw.cells.map(cleaning.isMissingCell);
    return areMissing[codes[one]] || areMissing[codes[other]]
      ? Number.NaN
      : Number(raw.cells[codes[one]] !== raw.cells[codes[other]]);
  }
  return { profile, distance, distinct: raw.cells.length, weight: type === "date" ? 2 : 1 };
}

/** The first is the outcome. */
export function witnessesOf(profiles: readonly Profile[], labels: Uint8Array): Witness[] {
  const outcome = {
    distance: (one: number, other: number) => labels[one] ^ labels[other],
    weight: 2,
    distinct: 2,
  };
  const varying = profiles.filter(({ raw }) => raw.cells.length > 1);
  return [outcome, ...varying.slice(0, MOST_WITNESSES).map(witnessOf)];
}

/** Copied rows agree in everything, and so say nothing of keys. */
export function withoutCopies(pairs: Pairs, witnesses: readonly Witness[]): Pairs {
  return evenlySpaced(pairs, MOST_PAIRS).filter(([one, other]) =>
    witnesses.some(({ profile, distance }) => profile && distance(one, other) > 0),
  );
}

/** The mean distance, with the number of pairs that had one and of those that differed. */
export function distancesIn(
  { distance }: Witness,
  pairs: Pairs,
): { mean: number; count: number; differing: number } {
  let [total, count, differing] = [0, 0, 0];
  for (const [one, other] of pairs) {
    const apart = distance(one, other);
    if (Number.isNaN(apart)) continue;
    total += apart;
    count++;
    differing += Number(apart > 0);
  }
  return { mean: total / count, count, differing };
}

/** Each of some rows with one that lies far from it in their order. */
export function strangersAmong(rows: readonly number[]): Pairs {
  return evenlySpaced([...rows.keys()], MOST_PAIRS).map((at) => [
    rows[at],
    rows[(at + 1 + ((Math.imul(at + 1, 0x9e3779b1) >>> 8) % (rows.length - 1))) % rows.length],
  ]);
}

/** So many pairs must differ by chance before their agreement means anything. */
export const LEAST_DIFFERING = 10;

/**
 * The witnesses that stay nearly the same within `pairs`. `keyRows` has one row for each key, in the keys' order. A column
 * that hardly changes from one key to the next is only derived from it, or sorted with it.
 */
export function constantWithin(
  pairs: Pairs,
  keyRows: readonly number[],
  witnesses: readonly Witness[],
): Witness[] {
  const distinctPairs = withoutCopies(pairs, witnesses);
  const strangers = strangersAmong(keyRows);
  const neighbours = evenlySpaced([...keyRows.keys()].slice(1), MOST_PAIRS).map(
    (at) => [keyRows[at - 1], keyRows[at]] as const,
  );
  return witnesses.filter((witness) => {
    const [within, between] = [distancesIn(witness, distinctPairs), distancesIn(witness, strangers)];
    return (
      within.mean <= 0.2 * between.mean &&
      (within.count * between.differing) / between.count >= LEAST_DIFFERING &&
      between.differing >= 4 &&
      distancesIn(witness, neighbours).mean >= 0.4 * between.mean
    );
  });
}
