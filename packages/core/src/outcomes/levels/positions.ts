// A model of levels gives each level's risk, and then sums of those: with grades, the risk of each grade or a higher one.
// The chosen cut comes last, since the last position is the one that is explained, and that a threshold applies to.

import { range } from "@islet/numeric";
import { matmul, minimum } from "../../tensor/math.ts";
import { constant, type Tensor } from "../../tensor/tensor.ts";
import type { Levels } from "./outcome.ts";

/** The first and last of the levels whose risks are added. */
export type Span = readonly [first: number, last: number];

/** One for each position. */
export function spansOf({ names, ordered, cut }: Levels): Span[] {
  const all = Array.from(range(names.length));
  const cuts = ordered ? all.filter((level) => level > 0 && level !== cut) : [];
  return [
    ...all.map((level): Span => [level, level]),
    ...[...cuts, cut].map((level): Span => [level, ordered ? names.length - 1 : level]),
  ];
}

/** The risks at every position, from all rows' risks of one level after another. */
export function withCuts(levels: Levels, risks: Float64Array): Float64Array {
  const [count, spans] = [levels.names.length, spansOf(levels)];
  const rows = risks.length / count;
  const all = new Float64Array(spans.length * rows);
  all.set(risks);
  for (let position = count; position < spans.length; position++) {
    const [sums, [first, last]] = [all.subarray(position * rows, (position + 1) * rows), spans[position]];
    for (let level = first; level <= last; level++)
      for (let row = 0; row < rows; row++) sums[row] = Math.min(1, sums[row] + risks[level * rows + row]);
  }
  return all;
}

/** The same in a graph, from [N, levels]. */
export function withCutsGraph(levels: Levels, risks: Tensor): Tensor {
  const spans = spansOf(levels);
  const sums = levels.names.flatMap((_, level) =>
    spans.map(([first, last]) => Number(first <= level && level <= last)),
  );
  return minimum(matmul(risks, constant(sums, [levels.names.length, spans.length], risks.type)), 1);
}
