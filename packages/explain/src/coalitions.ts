// Shapley values of one patient against one background row. Only the columns in which the two differ can
// matter. A plan writes the mixtures of the two rows that it needs, and then reads their risks.
import { type Random, range, shuffle } from "@islet/numeric";
import type { Adder, Pair } from "./sums.ts";

export interface Plan {
  readonly rows: number;
  /** Writes one differing column's cells for the plan's rows. */
  write(position: number, patient: number, other: number, cells: Int32Array, first: number): void;
  /** Writes a sum's totals for the plan's rows. The pair goes from the background row to the patient. */
  add(adder: Adder, pair: Pair, totals: Float64Array, first: number): void;
  /** `riskAt` takes a row of the plan. `add` takes a differing column, its value, and that value's variance. */
  read(
    riskAt: (row: number) => number,
    patient: number,
    other: number,
    add: (position: number, value: number, variance: number) => void,
  ): void;
}

/** Of all the table's columns, those in which the two rows differ. */
export interface Differing {
  readonly columns: number;
  readonly differing: readonly number[];
}

function byColumn({ columns, differing }: Differing, valueAt: (position: number) => number): Int32Array {
  const values = new Int32Array(columns);
  for (let position = 0; position < differing.length; position++)
    values[differing[position]] = valueAt(position);
  return values;
}

/** Every coalition but the empty and the full one, whose risks are known. */
export function exactPlan(columns: Differing): Plan {
  const count = columns.differing.length;
  const full = 2 ** count - 1;
  const bits = byColumn(columns, (position) => 1 << position);
  const values = new Float64Array(full + 1);
  return {
    rows: Math.max(0, full - 1),
    write(position, patient, other, cells, first) {
      for (let mask = 1; mask < full; mask++)
        cells[first + mask - 1] = (mask >> position) & 1 ? patient : other;
    },
    add(adder, pair, totals, first) {
      adder.overCoalitions(pair, bits, values.fill(0));
      for (let bit = 1; bit < full; bit *= 2)
        for (let mask = bit; mask < full; mask = (mask + 1) | bit) values[mask] += values[mask ^ bit];
      for (let mask = 1; mask < full; mask++) totals[first + mask - 1] = values[mask];
    },
    read(riskAt, patient, other, add) {
      // A coalition's weight when a column joins it, by its size.
      const weights = [1 / count];
      for (let size = 1; size < count; size++) weights.push((weights[size - 1] * size) / (count - size));
      const shares = new Float64Array(count);
      const sizes = new Uint8Array(full + 1);
      for (let mask = 0; mask <= full; mask++) {
        sizes[mask] = sizes[mask >> 1] + (mask & 1);
        const risk = mask === 0 ? other : mask === full ? patient : riskAt(mask - 1);
        const [gained, lost] = [risk * (weights[sizes[mask] - 1] ?? 0), risk * (weights[sizes[mask]] ?? 0)];
        for (let position = 0; position < count; position++)
          shares[position] += (mask >> position) & 1 ? gained : -lost;
      }
      for (let position = 0; position < count; position++) add(position, shares[position], 0);
    },
  };
}

export function sampledRows(count: number, rounds: number): number {
  return rounds * 2 * (count - 1);
}

/**
 * Random orders, each also run backward, which is exact for interactions of two columns. Along an order the
 * steps add up to the whole difference, so the values always do.
 */
export function sampledPlan(columns: Differing, rounds: number, random: Random): Plan {
  const count = columns.differing.length;
  let ranksByColumn: Int32Array[] | undefined;
  const ranks = Array.from({ length: rounds }, () => shuffle(range(count), random));
  const inner = count - 1;
  return {
    rows: sampledRows(count, rounds),
    write(position, patient, other, cells, first) {
      for (let round = 0, at = first; round < rounds; round++, at += 2 * inner) {
        const rank = ranks[round][position];
        for (let step = 0; step < inner; step++) {
          cells[at + step] = rank <= step ? patient : other;
          cells[at + inner + step] = rank <= step ? other : patient;
        }
      }
    },
    add(adder, forward, totals, first) {
      ranksByColumn ??= ranks.map((order) => byColumn(columns, (position) => order[position]));
      const backward = { from: forward.to, to: forward.from, sources: forward.sources };
      for (let path = 0, at = first; path < 2 * rounds; path++) {
        const pair = path % 2 === 0 ? forward : backward;
        const changes = adder.alongOrder(pair, ranksByColumn[path >> 1], inner);
        for (let step = 0, total = 0; step < inner; step++) {
          total += changes[step];
          totals[at++] = total;
        }
      }
    },
    read(riskAt, patient, other, add) {
      const along = (start: number, taken: number, before: number, after: number): number =>
        taken === 0 ? before : taken === count ? after : riskAt(start + taken - 1);
      for (let position = 0; position < count; position++) {
        let total = 0;
        let squares = 0;
        for (let round = 0, at = 0; round < rounds; round++, at += 2 * inner) {
          const rank = ranks[round][position];
          const joining = along(at, rank + 1, other, patient) - along(at, rank, other, patient);
          const leaving =
            along(at + inner, rank, patient, other) - along(at + inner, rank + 1, patient, other);
          total += (joining + leaving) / 2;
          squares += ((joining + leaving) / 2) ** 2;
        }
        add(position, total / rounds, Math.max(0, squares - total ** 2 / rounds) / (rounds * (rounds - 1)));
      }
    },
  };
}
