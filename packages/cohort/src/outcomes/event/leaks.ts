import type { Column } from "@islet/core";
import type { EventOutcome } from "@islet/core/outcomes";
import {
  CENSORED,
  dot,
  gramOf,
  indicesWhere,
  momentsOf,
  ridgeSolver,
  take,
  variesOver,
} from "@islet/numeric";
import type { Leak } from "../../propose/leaks.ts";

const MOST_REGRESSED = 300;
/** No honest predictors explain so much of when an event came. */
const MOST_EXPLAINED = 0.9;

/** Such as the age at exit, beside that at entry. Only events count, since censoring often follows from the year of entry. */
export function timeGivenAway(all: readonly Column[], { times, causes }: EventOutcome): Leak[] {
  const columns = all
    .filter((column) => column.type === "number")
    .filter(({ values }) => variesOver(values, 5))
    .slice(0, MOST_REGRESSED);
  const rows = indicesWhere(times.length, (row) => causes[row] !== CENSORED);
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
  return name === undefined ? [] : [{ name, kind: "follow-up", partners }];
}
