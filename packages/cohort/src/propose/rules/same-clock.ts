// Other times on the clock of a follow-up: another endpoint, something that happened on the way, or the entry.

import type { Column } from "@islet/core";
import { type Answer, listOf, percentOf, quote } from "@islet/core/errors";
import { dot, gramOf, indicesWhere, momentsOf, ridgeSolver, take, variesOver } from "@islet/numeric";
import { type Clock, type Doubt, measurementsIn, type Rule } from "./rule.ts";

/** So many rows must differ from what chance would give. */
const LEAST_ROWS = 10;

/** Rows that have both, and of those the ones that are equal and the ones that are past the clock. */
function compared(
  values: Float32Array,
  times: Float32Array,
  withStrangers = false,
): { rows: number; equal: number; past: number } {
  let [rows, equal, past] = [0, 0, 0];
  for (let row = 0; row < values.length; row++) {
    const difference =
      values[row] - times[withStrangers ? (Math.imul(row + 1, 0x9e3779b1) >>> 1) % times.length : row];
    if (Number.isNaN(difference)) continue;
    rows++;
    equal += Number(difference === 0 && values[row] !== 0);
    past += Number(difference > 0);
  }
  return { rows, equal, past };
}

export const entryAnswer = (name: string): Answer => ({
  text: "It is when each patient came under observation",
  change: { entry: name },
});

function onClock(name: string, values: Float32Array, clock: Clock): Doubt | undefined {
  const [real, chance] = [compared(values, clock.times), compared(values, clock.times, true)];
  // Where many are censored at one time, chance alone makes many equal.
  const byChance = chance.equal / chance.rows;
  if (
    real.equal >= Math.max(LEAST_ROWS, real.rows * Math.max(0.1, Math.min(4 * byChance, (1 + byChance) / 2)))
  ) {
    const evidence = `${quote(name)} equals ${quote(clock.name)} in ${percentOf(real.equal, real.rows)} of its rows, as the time to another endpoint does.`;
    return { name, kind: "later", evidence };
  }
  if (!((real.rows * chance.past) / chance.rows >= LEAST_ROWS + 10 * real.past)) return undefined;
  const evidence = `${quote(name)} is hardly ever later than ${quote(clock.name)}, which is no chance, so it seems to be a time on the same clock.`;
  return real.rows === values.length
    ? { name, kind: "earlier", evidence, answers: [entryAnswer(name)] }
    : { name, kind: "later", evidence };
}

export const sameClock: Rule = (study) =>
  measurementsIn(study).flatMap(({ profile: { name, tally }, values }) => {
    if (tally.values.length < 5 || tally.values[0] < 0) return [];
    return study.clocks
      .flatMap((clock) => (clock.name !== name && onClock(name, values, clock)) || [])
      .slice(0, 1);
  });

const MOST_REGRESSED = 300;
/** No honest predictors explain so much of when an event came. */
const MOST_EXPLAINED = 0.9;

/** Such as the age at exit, beside that at entry. Only events count, since censoring often follows from the year of entry. */
function givingTime(all: readonly Column[], { name: clock, times, ended }: Clock): Doubt[] {
  const columns = all
    .filter((column) => column.type === "number")
    .filter(({ values }) => variesOver(values, 5))
    .slice(0, MOST_REGRESSED);
  const rows = indicesWhere(times.length, (row) => ended[row] !== 0);
  if (columns.length === 0 || rows.length < 3 * columns.length + 20) return [];
  const standardised = [...columns.map(({ values }) => values), times].map((whole) => {
    const values = take(whole, rows);
    const { mean, variance } = momentsOf(values);
    return values.map((value) => (value - mean) / Math.sqrt(variance) || 0);
  });
  const gram = gramOf(standardised, new Float64Array(rows.length).fill(1 / rows.length));
  const correlations = gram.values.subarray(columns.length * gram.width).subarray(0, columns.length);
  const slopes = ridgeSolver({ ...gram, size: columns.length }, () => 1e-4)(correlations);
  if (!(dot(slopes, correlations) > MOST_EXPLAINED)) return [];
  const [name, ...partners] = [...columns.keys()]
    .filter((at) => Math.abs(slopes[at]) > 0.4)
    .sort((a, b) => slopes[b] - slopes[a])
    .map((at) => columns[at].name);
  const evidence = `${quote(name ?? "")}${partners.length > 0 ? `, with ${listOf(partners.map(quote))},` : ""} tells how long follow-up lasted in ${quote(clock)}, and so would give the outcome away.`;
  return name === undefined ? [] : [{ name, kind: "later", evidence }];
}

export const givesTime: Rule = ({ candidates, clocks, doubts }) => {
  const rest = candidates
    .map(({ column }) => column)
    .filter(({ name }) => !doubts.some((doubt) => doubt.name === name && doubt.kind !== "earlier"));
  return clocks.slice(0, 1).flatMap((clock) => givingTime(rest, clock));
};
