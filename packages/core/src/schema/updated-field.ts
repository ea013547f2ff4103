// What a model's file says of a column once the model has been updated on other patients.

import { type Column, cellsOf } from "../table.ts";
import { type Ends, enoughPatients } from "./disclosure.ts";
import { fieldOf } from "./fields.ts";
import type { Field, NumberField } from "./schema.ts";

const spanning = (a: Ends, b: Ends): Ends => [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
const codesIn = ({ pair, codes, range: [low, high] }: NumberField): number[] | undefined =>
  pair ?? codes ?? (low === high ? [low] : undefined);

function widened(old: NumberField, now: NumberField): Partial<NumberField> {
  const [before, after] = [codesIn(old), codesIn(now)];
  const codes = before && after && [...new Set([...before, ...after])].sort((a, b) => a - b);
  const isPair = old.pair && codes?.length === 2 && !now.otherCodes;
  const lowEnds = [old, now].map(({ usualAboveZero, usual, range }) => usualAboveZero ?? (usual ?? range)[0]);
  return {
    mean: now.mean,
    sd: now.sd,
    median: now.median,
    range: spanning(old.range, now.range),
    usual: (old.usual ?? now.usual) && spanning(old.usual ?? old.range, now.usual ?? now.range),
    usualAboveZero: (old.usualAboveZero ?? now.usualAboveZero) && Math.min(...lowEnds),
    pair: isPair ? old.pair : undefined,
    codes: isPair ? undefined : codes,
    otherCodes: codes && (old.otherCodes ?? now.otherCodes),
  };
}

/** Its ranges and codes hold both sets of patients, and what is typical is that of the new ones. How cells are read stays. */
export function updatedField<Saved extends Field>(
  old: Saved,
  column: Column,
  patients?: Int32Array,
  weights?: Float64Array,
  counts?: Float64Array,
): Saved {
  const cells = cellsOf(column);
  const isFilled = (row: number): boolean =>
    column.type === "number" ? !Number.isNaN(cells[row]) : cells[row] >= 0;
  if (!enoughPatients(cells.length, patients, isFilled)) return old;
  const now = fieldOf(column, patients, weights, counts);
  if (old.unseen && old.type === "number" && now.type === "number") {
    const { pair = now.pair } = old;
    return { ...old, ...now, pair, unseen: undefined, gaps: 0 };
  }
  const gaps = now.gaps || old.gaps;
  if (old.type === "number" && now.type === "number") return { ...old, ...widened(old, now), gaps };
  if (old.type === "number" || now.type === "number") return old;
  const shares = old.categories.map((category) => now.shares[now.categories.indexOf(category)] ?? 0);
  return { ...old, gaps, ...(shares.some(Boolean) && { shares, unseen: undefined }) };
}
