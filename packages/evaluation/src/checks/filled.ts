// Missing values that were filled with each outcome's mean or median leave a spike in the middle of one class.

import type { NumberColumn } from "@islet/core";
import { quote } from "@islet/core/errors";
import { countBelow, momentsOf, variesOver } from "@islet/numeric";
import jStat from "jstat";
import type { Finding } from "./finding.ts";

const CLASS_NAMES = ["without the outcome", "with the outcome"];
/** The share of clean tables that this check may accuse. */
const FALSE_ALARMS = 0.01;
const NEIGHBOURS = 3;

const countIn = (sorted: Float32Array, value: number): number =>
  countBelow(sorted, value, true) - countBelow(sorted, value, false);

/** The chance of at least `count` successes in `count + rest` trials. */
function upperTail(count: number, rest: number, chance: number): number {
  return jStat.ibeta(chance, count, rest + 1);
}

/** The count of the commonest among the next few values on each side of a run. */
function busiestNeighbour(sorted: Float32Array, start: number, end: number): number {
  let most = 0;
  for (let step = 0, [below, above] = [start - 1, end]; step < NEIGHBOURS; step++) {
    const counts = [below, above].map((at) => (sorted[at] === undefined ? 0 : countIn(sorted, sorted[at])));
    most = Math.max(most, ...counts);
    [below, above] = [below - counts[0], above + counts[1]];
  }
  return most;
}

/**
 * Whether one value is far commoner than its neighbours, and than in the other class. A value that is merely popular, such
 * as a round number, is so in both classes wherever both have patients, so the other class is counted near that value.
 */
function hasSpike(suspect: Float32Array, other: Float32Array, level: number): boolean {
  const least = Math.ceil(Math.max(8, 0.03 * suspect.length));
  const { mean, variance } = momentsOf(suspect);
  for (let at = 1; at + least < suspect.length; at++) {
    if (suspect[at] === suspect[at - 1] || suspect[at] !== suspect[at + least - 1]) continue;
    const count = countIn(suspect, suspect[at]);
    const rank = at / (suspect.length - count);
    const isCentral =
      Math.abs(rank - 0.5) < 0.08 || Math.abs(suspect[at] - mean) < 0.15 * Math.sqrt(variance);
    // Zero piles up by nature.
    if (suspect[at] === 0 || !isCentral) continue;
    const [inOther, neighbour] = [countIn(other, suspect[at]), busiestNeighbour(suspect, at, at + count)];
    const reach = Math.ceil((suspect.length - count) / 10);
    const [low, high] = [
      suspect[Math.max(0, at - reach)],
      suspect[Math.min(suspect.length, at + count + reach) - 1],
    ];
    const near = [suspect, other].map(
      (sorted) => countBelow(sorted, high, true) - countBelow(sorted, low, false),
    );
    const chance = (near[0] - count + 1) / (near[0] - count + near[1] - inOther + 2);
    const isCommoner = count > 2.5 * neighbour && count * (1 - chance) > 3 * inOther * chance;
    // Where the other class hardly comes, it cannot speak for or against.
    const beyondOther =
      near[1] < 5 ? inOther === 0 : upperTail(count, inOther, chance) < Math.sqrt(level) / 10;
    if (isCommoner && beyondOther && upperTail(count, neighbour, 0.5) < Math.sqrt(level) / 10) return true;
  }
  return false;
}

/** `byClass` holds each outcome's sorted values. `columns` is how many are tried, each of which has about 30 values to try. */
export function checkFilled(
  { name, values }: NumberColumn,
  byClass: readonly Float32Array[],
  columns: number,
): Finding[] {
  if (byClass.some(({ length }) => length < 15)) return [];
  const level = FALSE_ALARMS / (2 * 30 * columns);
  const spiked = byClass.findIndex(
    (sorted, label) => hasSpike(sorted, byClass[1 - label], level) && variesOver(values, 15),
  );
  if (spiked < 0) return [];
  const message = `${quote(name)} has a spike of one value among patients ${CLASS_NAMES[spiked]} only, as if its missing values were filled by outcome. Use the table from before they were filled.`;
  return [{ kind: "filled-by-outcome", columns: [name], message, handled: false }];
}
