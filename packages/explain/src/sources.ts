// Which one column each term of a sum depends on. It is found by trial, so it needs no knowledge of the steps that make the terms.
import { type Table, takeTableRows } from "@islet/core";
import type { ModelInParts } from "@islet/core/model-file";
import { range } from "@islet/numeric";
import { bitsOfColumn } from "./predictor.ts";

export interface Separable {
  /** Its position among the model's sums. */
  readonly at: number;
  /** [rows, periods × width]. */
  readonly terms: Float64Array;
  /** For each term of a row. One that never varies has column 0. */
  readonly sources: Int32Array;
}

/**
 * Each row has a stranger, who differs in every column that varies. The trials are [2 + 2 × digits, rows]: the rows, their
 * strangers, and for each binary digit of a column's position, the mixture that takes the stranger's columns where it is 1, and
 * then where it is 0.
 */
function trialsOf(table: Table, digits: number): Table {
  const { rows } = table;
  const copies = range((2 + 2 * digits) * rows).map((at) => at % rows);
  const trials = takeTableRows(table, copies);
  for (const [column, cells] of trials.columns.map(bitsOfColumn).entries()) {
    for (let row = 0; row < rows; row++) {
      let other = (row + 1) % rows;
      while (other !== row && cells[other] === cells[row]) other = (other + 1) % rows;
      cells[rows + row] = cells[other];
      for (let digit = 0; digit < digits; digit++)
        cells[(3 + 2 * digit - ((column >> digit) & 1)) * rows + row] = cells[other];
    }
  }
  return trials;
}

/** Undefined if some term depends on several columns, as an interaction does. */
function sourcesIn(terms: Float64Array, rows: number, digits: number): Int32Array | undefined {
  const block = terms.length / (2 + 2 * digits);
  const sources = new Int32Array(block / rows).fill(-1);
  for (let at = 0; at < block; at++) {
    const [original, strangers] = [terms[at], terms[block + at]];
    let source = 0;
    for (let digit = 0; digit < digits; digit++) {
      const [ifOne, ifZero] = [terms[(2 + 2 * digit) * block + at], terms[(3 + 2 * digit) * block + at]];
      if (Object.is(ifOne, strangers) && Object.is(ifZero, original)) source |= 1 << digit;
      else if (!Object.is(ifOne, original) || !Object.is(ifZero, strangers)) return undefined;
    }
    if (Object.is(original, strangers)) continue;
    const term = at % sources.length;
    if (sources[term] >= 0 && sources[term] !== source) return undefined;
    sources[term] = source;
  }
  return sources.map((source) => Math.max(0, source));
}

/** The sums each of whose terms depends on one column, among these rows. */
export async function separableSums(model: ModelInParts, table: Table): Promise<Separable[]> {
  const digits = Math.ceil(Math.log2(table.columns.length + 1));
  return (await model.termsOf(trialsOf(table, digits))).flatMap((terms, at) => {
    const sources = sourcesIn(terms, table.rows, digits);
    return sources ? { at, sources, terms: terms.slice(0, table.rows * sources.length) } : [];
  });
}
