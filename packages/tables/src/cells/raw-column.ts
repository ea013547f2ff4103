import { joinArrays } from "@islet/numeric";
import type { Batch, Cell } from "../formats/batch.ts";

/** A column as the file has it. Each text is stored, and later parsed, once. */
export interface RawColumn {
  readonly name: string;
  /** Texts are distinct; numbers may repeat. Each belongs to some row. */
  readonly cells: readonly Cell[];
  /** Each row's position in `cells`. */
  readonly codes: Int32Array;
}

export function rowsPerCell({ cells, codes }: RawColumn): Int32Array {
  const counts = new Int32Array(cells.length);
  for (let row = 0; row < codes.length; row++) counts[codes[row]]++;
  return counts;
}

/** A column with more distinct cells than this is most likely a measurement, and not worth a dictionary. */
const DICTIONARY_CELLS = 2048;
/** A number whose text says nothing more: no leading zero, no lost digits, and no point that could mark thousands. */
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,14})$|^-?(?:0|[1-9]\d*)\.(?:\d{1,2}|\d{4,})$/;

/** Each cell is a new string, which this hashes several times as fast as a Map would. */
function hashOf(cell: Cell): number {
  if (typeof cell === "number") return Math.imul(cell * 1021, 0x9e3779b1);
  let hash = 0;
  for (let at = 0; at < cell.length; at++) hash = Math.imul(hash ^ cell.charCodeAt(at), 0x01000193);
  return Math.imul(hash, 0x9e3779b1);
}

export class ColumnBuilder {
  readonly #cells: Cell[] = [];
  readonly #parts: Int32Array[] = [];
  /** An open hash table of codes, counted from 1. Its length is a power of 2. */
  #slots = new Int32Array(16);
  #entries = 0;

  /** The slot that holds a cell, or the empty one where it would go. */
  #find(cell: Cell): number {
    const mask = this.#slots.length - 1;
    let slot = hashOf(cell) >>> Math.clz32(mask);
    while (this.#slots[slot] !== 0 && this.#cells[this.#slots[slot] - 1] !== cell) slot = (slot + 1) & mask;
    return slot;
  }

  #add(cell: Cell, slot: number): number {
    this.#slots[slot] = this.#cells.push(cell);
    if (++this.#entries * 2 > this.#slots.length) {
      const codes = this.#slots;
      this.#slots = new Int32Array(8 * codes.length);
      for (const code of codes) if (code !== 0) this.#slots[this.#find(this.#cells[code - 1])] = code;
    }
    return this.#cells.length - 1;
  }

  append(rows: Batch["rows"], column: number): void {
    const codes = new Int32Array(rows.length);
    for (let row = 0; row < rows.length; row++) {
      const cell = rows[row][column] ?? "";
      if (this.#entries > DICTIONARY_CELLS && (typeof cell === "number" || PLAIN_NUMBER.test(cell))) {
        codes[row] = this.#cells.push(Number(cell)) - 1;
        continue;
      }
      const slot = this.#find(cell);
      codes[row] = this.#slots[slot] === 0 ? this.#add(cell, slot) : this.#slots[slot] - 1;
    }
    this.#parts.push(codes);
  }

  finish(name: string): RawColumn {
    const parts = this.#parts.splice(0);
    return { name, cells: this.#cells, codes: parts.length === 1 ? parts[0] : joinArrays(parts) };
  }
}
