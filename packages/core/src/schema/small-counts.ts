// Which categories may be named, and which counts shown, by the rule of disclosure.ts.
import { sumOf } from "@islet/numeric";
import { type CategoryColumn, levelCounts, levelWeights } from "../table.ts";
import { enoughPatients, isSmallCount, LEAST_PATIENTS, patientCounts } from "./disclosure.ts";
import { compareText } from "./text.ts";

export interface NamedLevels {
  /** The positions of the levels that may be named, in the order of their texts. */
  readonly named: readonly number[];
  /** The rows, or their weight, at each of those, and then at all other levels. If the others are few, they count with the rarest named. */
  readonly rows: readonly number[];
}

export function namedLevels(
  column: CategoryColumn,
  patients: Int32Array | undefined,
  { least = LEAST_PATIENTS, most = Infinity, weights = undefined as Float64Array | undefined } = {},
): NamedLevels {
  const { levels, codes } = column;
  const patientsAt = patientCounts(column, patients, least);
  const rowsAt = weights
    ? levelWeights(column, weights).subarray(0, -1)
    : patients
      ? levelCounts(column)
      : patientsAt;
  const byText = (a: number, b: number): number => compareText(levels[a], levels[b]);
  const named = [...levels.keys()]
    .filter((level) => patientsAt[level] >= least)
    .sort((a, b) => rowsAt[b] - rowsAt[a] || byText(a, b))
    .slice(0, most)
    .sort(byText);
  const rows = named.map((level) => rowsAt[level]);
  const isNamed = new Set(named);
  const others = sumOf(rowsAt.filter((_, level) => !isNamed.has(level)));
  const isOther = (row: number): boolean => codes[row] >= 0 && !isNamed.has(codes[row]);
  if (others === 0 || named.length === 0 || enoughPatients(codes.length, patients, isOther))
    return { named, rows: [...rows, others] };
  rows[rows.indexOf(Math.min(...rows))] += others;
  return { named, rows: [...rows, 0] };
}

/**
 * Which rows of a table of patients' counts to hide, given that each column's total is known. `unlisted` is what the
 * columns hold beside these rows. Rows with a small cell are hidden, and then the smallest others, until what follows
 * by subtraction is not small either.
 */
export function hiddenRows(cells: readonly (readonly number[])[], unlisted: readonly number[]): boolean[] {
  const hidden = cells.map(() => false);
  let unseen = unlisted;
  function hide(row: number): void {
    hidden[row] = true;
    unseen = unseen.map((count, column) => count + cells[row][column]);
  }
  const bySize = [...cells.keys()].sort((a, b) => sumOf(cells[a]) - sumOf(cells[b]));
  for (const row of bySize) if (cells[row].some(isSmallCount)) hide(row);
  for (const row of bySize) if (!hidden[row] && sumOf(cells[row]) > 0 && unseen.some(isSmallCount)) hide(row);
  return hidden;
}
