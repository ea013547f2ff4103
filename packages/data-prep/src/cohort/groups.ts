// Which rows must stay in one fold. Labels play no part: grouping on them biases the scores.
import { type CategoryColumn, cellsOf, levelCounts, quantilesOf, range, type Table } from "@islet/core";
import { isNamedLikePatient } from "./column-type.ts";

const LEAST_GROUPS = 50;
const MOST_ROWS_PER_GROUP = 20;
/** When one row makes up more of the table than this, rows repeat by chance and are not copies. */
const CHANCE_SHARE = 0.05;

export type IdentifierRole = "identifier" | "group" | "category";

/** What a column that is named like an identifier turns out to be. */
export function identifierRole(column: CategoryColumn): IdentifierRole {
  const counts = Float32Array.from(levelCounts(column));
  if (counts.every((count) => count === 1)) return "identifier";
  const [median] = quantilesOf(counts, [0.5]);
  const many = counts.length >= LEAST_GROUPS && median <= MOST_ROWS_PER_GROUP;
  const mostlyDistinct = counts.length > column.codes.length / 2;
  return many || mostlyDistinct || (counts.length >= 10 && isNamedLikePatient(column.name))
    ? "group"
    : "category";
}

/** For each row, the first row with the same value. A row with a gap is on its own. */
export function groupsOfColumn({ levels, codes }: CategoryColumn): Int32Array {
  const firstRows = new Int32Array(levels.length).fill(-1);
  return codes.map((code, row) => {
    if (code < 0) return row;
    if (firstRows[code] < 0) firstRows[code] = row;
    return firstRows[code];
  });
}

function areAlike(columns: readonly Int32Array[], one: number, other: number): boolean {
  return columns.every((cells) => cells[one] === cells[other]);
}

// Both grouping and the checks for leakage ask.
const known = new WeakMap<Table, Int32Array>();

/** For each row, the first row with the same predictors. */
export function firstCopies(table: Table): Int32Array {
  const firsts = known.get(table) ?? findCopies(table);
  known.set(table, firsts);
  return firsts;
}

function findCopies({ rows, columns }: Table): Int32Array {
  const bits = columns.map(cellsOf).map(({ buffer, byteOffset }) => new Int32Array(buffer, byteOffset, rows));
  const hashes = new Int32Array(rows);
  for (const cells of bits) {
    for (let row = 0; row < rows; row++) {
      const mixed = Math.imul(hashes[row] ^ cells[row] ^ (cells[row] >>> 16), 0x9e3779b1);
      hashes[row] = mixed ^ (mixed >>> 15);
    }
  }
  const mask = 2 ** Math.ceil(Math.log2(2 * rows)) - 1;
  const slots = new Int32Array(mask + 1).fill(-1);
  const firsts = new Int32Array(rows);
  for (let row = 0; row < rows; row++) {
    let slot = hashes[row] & mask;
    while (slots[slot] >= 0 && !(hashes[slots[slot]] === hashes[row] && areAlike(bits, slots[slot], row)))
      slot = (slot + 1) & mask;
    if (slots[slot] < 0) slots[slot] = row;
    firsts[row] = slots[slot];
  }
  return firsts;
}

function largestGroup(groups: Int32Array): number {
  const sizes = new Int32Array(groups.length);
  let most = 0;
  for (let row = 0; row < groups.length; row++) most = Math.max(most, ++sizes[groups[row]]);
  return most;
}

/** Joins two groupings, each of which gives every row an earlier row of its group, or itself. */
function joinGroups(a: Int32Array, b: Int32Array): Int32Array {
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
  /** Rows that repeat an earlier row's predictors and are kept with it. */
  readonly copies: number;
}

export function groupRows(table: Table, patients = range(table.rows)): Grouping {
  const firsts = firstCopies(table);
  const joined = joinGroups(patients, firsts);
  const tolerable = Math.max(CHANCE_SHARE * table.rows, 3, 2 * largestGroup(patients));
  if (largestGroup(firsts) > Math.max(CHANCE_SHARE * table.rows, 3) || largestGroup(joined) > tolerable) {
    return { groups: patients, copies: 0 };
  }
  return { groups: joined, copies: firsts.reduce((count, first, row) => count + Number(first !== row), 0) };
}
