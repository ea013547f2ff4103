// The parts of an outcome that have an entry for each row.

import type { Outcome } from "./registry.ts";

type Cells = Float32Array | Uint8Array;

export function cellsOfOutcome(outcome: Outcome): [name: string, cells: Cells][] {
  return Object.entries(outcome).filter(([, part]) => ArrayBuffer.isView(part));
}

export function withCells(outcome: Outcome, change: (cells: Cells, at: number) => Cells): Outcome {
  const changed = cellsOfOutcome(outcome).map(([name, cells], at) => [name, change(cells, at)]);
  return { ...outcome, ...Object.fromEntries(changed) };
}
