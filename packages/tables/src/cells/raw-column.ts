import type { Batch, Cell } from "../formats/batch.ts";

/** A column as the file has it. Each text is stored, and later parsed, once. */
export interface RawColumn {
  readonly name: string;
  /** Texts are distinct; numbers may repeat. Each belongs to some row. */
  readonly cells: readonly Cell[];
  /** Each row's position in `cells`. */
  readonly codes: Int32Array;
  /** What its numbers count, where that is known beyond doubt: a unit of time, or "%" for shares that a workbook shows as percentages. */
  readonly unit?: string;
}

export function rowsPerCell({ cells, codes }: RawColumn): Int32Array {
  const counts = new Int32Array(cells.length);
  for (let row = 0; row < codes.length; row++) counts[codes[row]]++;
  return counts;
}

/** A column with more distinct cells than this, most of them new, is a measurement, and not worth a dictionary. */
const DICTIONARY_CELLS = 2048;
/** A number whose text says nothing more: no leading zero, no lost digits, and no point that could mark thousands. */
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,14})$|^-?(?:0|[1-9]\d*)\.(?:\d{1,2}|\d{4,})$/;

export class ColumnBuilder {
  readonly #cells: Cell[] = [];
  #codes = new Int32Array(0);
  #rows = 0;
  /** An open hash table of [slots, 2]: a hash, and a code counted from 1. Its length is a power of 2. */
  #slots: Int32Array = new Int32Array(16);
  #entries = 0;

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(4 * old.length);
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === 0) continue;
      let slot = firstSlot(old[at], slots);
      while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[at];
      slots[slot + 1] = old[at + 1];
    }
    this.#slots = slots;
  }

  /** Each cell is a new string, which this finds several times as fast as a Map would. */
  #codeOf(cell: Cell): number {
    const slots = this.#slots;
    const hash = hashOf(cell);
    let slot = firstSlot(hash, slots);
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & (slots.length - 1))
      if (slots[slot] === hash && (hash >= 0 || this.#cells[slots[slot + 1] - 1] === cell))
        return slots[slot + 1] - 1;
    slots[slot] = hash;
    slots[slot + 1] = this.#cells.push(cell);
    if (++this.#entries * 4 > slots.length) this.#grow();
    return this.#cells.length - 1;
  }

  /** With `asWritten`, 250.0 and 250.00 stay apart, however many values there are. */
  append(rows: Batch["rows"], column: number, asWritten = false): void {
    const start = this.#rows;
    this.#rows += rows.length;
    if (this.#rows > this.#codes.length) {
      const codes = new Int32Array(Math.max(this.#rows, 2 * start));
      codes.set(this.#codes);
      this.#codes = codes;
    }
    const codes = this.#codes;
    const isMeasurement =
      !asWritten && this.#entries > Math.max(DICTIONARY_CELLS, Math.min(start / 8, 16 * DICTIONARY_CELLS));
    for (let row = 0; row < rows.length; row++) {
      const cell = rows[row][column] ?? "";
      codes[start + row] =
        isMeasurement && (typeof cell === "number" || PLAIN_NUMBER.test(cell))
          ? this.#cells.push(Number(cell)) - 1
          : this.#codeOf(cell);
    }
  }

  finish(name: string): RawColumn {
    return { name, cells: this.#cells, codes: this.#codes.slice(0, this.#rows) };
  }
}

const SIGN_BIT = 1 << 31;
/** Digits, signs and marks take four bits each, so that seven of them fit in a hash. */
const [BEFORE_NUMERALS, MOST_NUMERALS] = ["*".charCodeAt(0), 7];

/** At least 0 if no other cell has that hash, so that their texts need not be compared. */
function hashOf(cell: Cell): number {
  if (typeof cell === "number") return (cell * 1021) | SIGN_BIT;
  const { length } = cell;
  let hash = 0;
  let at = 0;
  if (length <= MOST_NUMERALS) {
    for (; at < length; at++) {
      const numeral = cell.charCodeAt(at) - BEFORE_NUMERALS;
      if (numeral < 1 || numeral > 15) break;
      hash = (hash << 4) | numeral;
    }
    if (at === length) return hash;
  }
  for (; at < length; at++) hash = Math.imul(hash ^ cell.charCodeAt(at), 0x01000193);
  return hash | SIGN_BIT;
}

function firstSlot(hash: number, slots: Int32Array): number {
  return (Math.imul(hash, 0x9e3779b1) >>> Math.clz32(slots.length - 1)) & ~1;
}
