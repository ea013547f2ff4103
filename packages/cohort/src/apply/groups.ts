// Which rows must stay in one fold. Labels play no part: grouping on them biases the scores.
import { cellsOf, type Dataset, type Table, takeRows } from "@islet/core";
import { createRandom, dot, firstAlike, indicesWhere, range, sampleOf } from "@islet/numeric";
import type { Profile } from "../profile.ts";
import { firstRowsOf, identitiesOf } from "../propose/keys.ts";
import type { FoundPatients } from "../propose/patients.ts";

/** When one row makes up more of the table than this, rows repeat by chance and are not copies. */
const CHANCE_SHARE = 0.05;

// Both grouping and the checks for leakage ask.
const known = new WeakMap<Table, Int32Array>();

/** For each row, the first row with the same predictors. */
export function firstCopies(table: Table): Int32Array {
  const firsts = known.get(table) ?? firstAlike(table.columns.map(cellsOf), table.rows);
  known.set(table, firsts);
  return firsts;
}

/** About what share of the rows would repeat an earlier one, were the columns unrelated. */
function shareAlikeByChance({ rows, columns }: Table): number {
  let share = rows / 2;
  for (const column of columns) {
    if (share < 1e-4) return 0;
    const firsts = firstAlike([cellsOf(column)], rows);
    const sizes = new Float64Array(rows);
    for (let row = 0; row < rows; row++) sizes[firsts[row]]++;
    share *= (dot(sizes, sizes) - rows) / (rows * (rows - 1));
  }
  return share;
}

function largestGroup(groups: Int32Array): number {
  const sizes = new Int32Array(groups.length);
  let most = 0;
  for (let row = 0; row < groups.length; row++) most = Math.max(most, ++sizes[groups[row]]);
  return most;
}

/** Joins two groupings, each of which gives every row an earlier row of its group, or itself. */
export function joinGroups(a: Int32Array, b: Int32Array): Int32Array {
  const parents = a.slice();
  const rootOf = (start: number): number => {
    let row = start;
    while (parents[row] !== row) {
      parents[row] = parents[parents[row]];
      row = parents[row];
    }
    return row;
  };
  for (let row = 0; row < b.length; row++) {
    const one = rootOf(row);
    const two = rootOf(b[row]);
    parents[Math.max(one, two)] = Math.min(one, two);
  }
  for (let row = 0; row < b.length; row++) parents[row] = rootOf(row);
  return parents;
}

export interface Grouping {
  readonly groups: Int32Array;
  /** Each row's patient, where some have several rows. */
  readonly patients?: Int32Array;
  /** The column whose rows stay together. */
  readonly groupColumn?: string;
  /** Where no column names the patients: the columns whose values, repeated in neighbouring rows, show them. */
  readonly patientsShownBy?: readonly string[];
  /** Rows that repeat an earlier row's predictors and are kept with it. */
  readonly copies: number;
}

/** The user's groups, joined where a patient is in two, unless that would leave too few. */
function groupsAround(patients: Int32Array | undefined, named: Profile): Int32Array {
  const groups = firstRowsOf(identitiesOf(named));
  const joined = patients ? joinGroups(groups, patients) : groups;
  return 2 * new Set(joined).size >= new Set(groups).size ? joined : groups;
}

/** `named` is the column that the user chose to group by. */
export function groupRows(
  table: Table,
  { patients, key, byColumns }: FoundPatients,
  named?: Profile,
): Grouping {
  const given = named ? groupsAround(patients, named) : (patients ?? range(table.rows));
  const about = {
    patients: patients?.some((first, row) => first !== row) ? patients : undefined,
    groupColumn: (named ?? key)?.name,
    patientsShownBy: byColumns,
  };
  const firsts = firstCopies(table);
  const joined = joinGroups(given, firsts);
  const tolerable = Math.max(CHANCE_SHARE * table.rows, 3, 2 * largestGroup(given));
  const copies = firsts.reduce((count, first, row) => count + Number(first !== row), 0);
  // With a few coarse predictors, different patients are bound to match.
  const areByChance =
    largestGroup(firsts) > Math.max(CHANCE_SHARE * table.rows, 3) ||
    largestGroup(joined) > tolerable ||
    (copies > 0 && 2 * shareAlikeByChance(table) >= copies / table.rows);
  return areByChance ? { ...about, groups: given, copies: 0 } : { ...about, groups: joined, copies };
}

/** So many rows show any pattern that is looked for. */
const ENOUGH_ROWS = 20_000;
const samples = new WeakMap<Dataset, Dataset>();

/** One row for each patient and outcome. Copies and visits would count one patient's value many times over. */
export function independentSample({ data, copies }: { data: Dataset; copies: number }): Dataset {
  const { table, labels, patients } = data;
  const seen = new Set<number>();
  function isNew(row: number): boolean {
    const before = seen.size;
    return !patients || seen.add(2 * patients[row] + labels[row]).size > before;
  }
  function drawn(): Dataset {
    const firsts = copies > 0 ? firstCopies(table) : undefined;
    const rows = indicesWhere(table.rows, (row) => (!firsts || firsts[row] === row) && isNew(row));
    return takeRows(data, rows.length > ENOUGH_ROWS ? sampleOf(rows, ENOUGH_ROWS, createRandom(0)) : rows);
  }
  const sample = samples.get(data) ?? drawn();
  samples.set(data, sample);
  return sample;
}
