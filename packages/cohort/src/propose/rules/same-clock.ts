// Other times on the clock of a follow-up: another endpoint, something that happened on the way, or the entry.

import type { Column } from "@islet/core";
import { type Answer, listOf, percentOf, quote } from "@islet/core/errors";
import {
  dot,
  gramOf,
  indicesWhere,
  momentsOf,
  quantileOfSorted,
  ridgeSolver,
  take,
  variesOver,
} from "@islet/numeric";
import { greatestOf, quantileOf } from "@islet/tables/codes";
import type { Profile } from "../../profile.ts";
import { type Clock, type Doubt, measurementsIn, type Rule } from "./rule.ts";
import { spreadOf } from "./time.ts";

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

export function onClock(name: string, values: Float32Array, clock: Clock): Doubt | undefined {
  const [real, chance] = [compared(values, clock.times), compared(values, clock.times, true)];
  // Where many are censored at one time, chance alone makes many equal.
  const byChance = chance.equal / chance.rows;
  if (
    real.equal >=
    Math.max(LEAST_ROWS, real.rows * Math.max(0.1, Math.min(4 * byChance, (1 + 2 * byChance) / 3)))
  ) {
    const evidence = `${quote(name)} equals ${quote(clock.name)} in ${percentOf(real.equal, real.rows)} of its rows, as the time to another endpoint does.`;
    return { name, kind: "later", evidence };
  }
  if (!((real.rows * chance.past) / chance.rows >= LEAST_ROWS + 10 * real.past)) return undefined;
  const evidence = `${quote(name)} is hardly ever later than ${quote(clock.name)}, far less often than chance would have it, so it seems to be a time on the same clock.`;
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

const isYear = ({ tally }: Profile): boolean => tally.values[0] >= 1900 && greatestOf(tally) <= 2100;
const isAge = ({ tally }: Profile): boolean =>
  tally.values[0] >= 0 && quantileOf(tally, 0.5) >= 18 && greatestOf(tally) <= 115;
/** The two ends of a follow-up stand within so many columns of each other. */
const NEAR = 4;

/** An age or a year that is never before a neighbouring one, where the time between them is shorter in those who have the outcome. */
export const laterTwin: Rule = (study) => {
  const measurements = study.clocks.length > 0 ? [] : measurementsIn(study);
  return measurements.flatMap(({ profile, values }, at) => {
    const start = measurements.slice(Math.max(0, at - NEAR), at).find((other) => {
      if (![isYear, isAge].some((is) => is(profile) && is(other.profile))) return false;
      const [real, chance] = [compared(other.values, values), compared(other.values, values, true)];
      if (real.past > 0 || chance.past < LEAST_ROWS || real.rows < 0.95 * values.length) return false;
      const { area, z, others, events } = spreadOf(
        values.map((end, row) => end - other.values[row]),
        study.labels,
      );
      const [soonest, usual] = [quantileOfSorted(events, 0.02), quantileOfSorted(others, 0.5)];
      return area >= 0.6 && z >= 3.5 && usual > 0 && soonest <= 0.15 * usual;
    });
    if (!start) return [];
    const [end, from] = [profile.name, start.profile.name].map(quote);
    const evidence = `${end} is never before ${from}, and is nearer to it in those who have the outcome, as the age or year at the end of follow-up would be.`;
    return {
      name: profile.name,
      kind: "later",
      evidence,
      answers: [
        { text: "It is the end of follow-up", change: { followUp: profile.name, start: start.profile.name } },
      ],
    };
  });
};
