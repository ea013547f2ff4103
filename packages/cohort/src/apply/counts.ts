// A table of frequencies. Its patients are dealt at random into a few dozen groups, and a row becomes one piece for each
// group that has some of its patients. Any split of whole groups, at any depth, is then a random split of the patients,
// and the table's size does not grow with its counts.
import { InputError, quote } from "@islet/core/errors";
import { createRandom, DEFAULT_SEED, hypergeometric, type Random, sumOf } from "@islet/numeric";
import { type Profile, rowValues } from "../profile.ts";

/** Sums of counts stay exact far beyond this. */
const MOST_COUNT = 1e10;

export function readCounts(profile: Profile): Float64Array {
  const { name, raw, cells, cleaning } = profile;
  const counts = rowValues(profile);
  const row = counts.findIndex((count) => !(Number.isInteger(count) && count >= 0 && count <= MOST_COUNT));
  if (row < 0) return counts;
  const written = cells.unreadable.includes(raw.codes[row])
    ? quote(String(raw.cells[raw.codes[row]]))
    : counts[row];
  const found = Number.isNaN(written) ? "no count" : `a count of ${written}`;
  throw new InputError(
    `Row ${cleaning.rowNumbers[row]} has ${found} in ${quote(name)}. \`counts\` are whole numbers of patients, from 0 to ten billion. For sampling weights, use \`weights\`.`,
  );
}

/** Each has an entry for each piece. */
export interface Pieces {
  /** The row that it is part of. */
  readonly rows: Int32Array;
  readonly counts: Float64Array;
  readonly groups: Int32Array;
}

/** Up to this count, each patient is a piece. A rule that asks for five or ten patients can therefore count pieces. */
const FEW_PATIENTS = 20;
/** A long table gets fewer groups, so as to have about so many pieces at most. */
const [LEAST_GROUPS, MOST_GROUPS, ENOUGH_PIECES] = [30, 100, 200_000];

/** Takes `count` places at random from those that are `free` in each group, and says how many it took from each. */
function takePlaces(free: Float64Array, count: number, random: Random): Float64Array {
  let [wanted, left] = [count, sumOf(free)];
  return free.map((places, group) => {
    const taken = hypergeometric(random, places, left, wanted);
    free[group] -= taken;
    wanted -= taken;
    left -= places;
    return taken;
  });
}

/** The groups are of one size, and have equal shares of each outcome. */
export function piecesOf(counts: Float64Array, labels: Uint8Array): Pieces {
  const random = createRandom(DEFAULT_SEED);
  const size = Math.max(LEAST_GROUPS, Math.min(MOST_GROUPS, Math.floor(ENOUGH_PIECES / counts.length)));
  // [label, group]. Each outcome's spare places start from another end.
  const free = [0, 1].map((label) => {
    const total = sumOf(counts.filter((_, row) => labels[row] === label));
    return Float64Array.from({ length: size }, (_, group) =>
      Math.ceil((total - (label ? group : size - 1 - group)) / size),
    );
  });
  const [rows, sizes, groups]: number[][] = [[], [], []];
  for (const [row, count] of counts.entries())
    for (const [group, taken] of takePlaces(free[labels[row]], count, random).entries()) {
      const step = count > FEW_PATIENTS ? taken : 1;
      for (let placed = 0; placed < taken; placed += step) {
        rows.push(row);
        sizes.push(step);
        groups.push(group);
      }
    }
  return { rows: new Int32Array(rows), counts: new Float64Array(sizes), groups: new Int32Array(groups) };
}
