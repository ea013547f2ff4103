import type { Column, FollowUp, NumberColumn } from "@islet/core";
import { listOf, quote } from "@islet/core/errors";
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
import type { Predictor } from "./roles/assign-roles.ts";
import type { Profile } from "./roles/profile.ts";
import { rowValues } from "./roles/profile.ts";
import { targetCopies } from "./roles/target-copies.ts";

/** A predictor that gives the outcome away. */
export interface Leak {
  readonly name: string;
  readonly kind: "copy" | "follow-up";
  /** With follow-up: the other predictors with which this one gives the time of the event. */
  readonly partners?: readonly string[];
}

const MOST_REGRESSED = 300;
/** No honest predictors explain so much of when an event came. */
const MOST_EXPLAINED = 0.9;

/** Such as the age at exit, beside that at entry. Only events count, since censoring often follows from the year of entry. */
function timeGivenAway(all: readonly Column[], { times, causes }: FollowUp): Leak | undefined {
  const columns = all
    .filter((column) => column.type === "number" && variesOver(column.values, 5))
    .slice(0, MOST_REGRESSED) as NumberColumn[];
  const rows = indicesWhere(times.length, (row) => causes[row] !== CENSORED);
  if (columns.length === 0 || rows.length < 3 * columns.length + 20) return undefined;
  const standardised = [...columns.map(({ values }) => values), times].map((whole) => {
    const values = take(whole, rows);
    const { mean, variance } = momentsOf(values);
    return values.map((value) => (value - mean) / Math.sqrt(variance) || 0);
  });
  const gram = gramOf(standardised, new Float64Array(rows.length).fill(1 / rows.length));
  const correlations = gram.values.subarray(columns.length * gram.width).subarray(0, columns.length);
  const slopes = ridgeSolver({ ...gram, size: columns.length }, () => 1e-4)(correlations);
  if (!(dot(slopes, correlations) > MOST_EXPLAINED)) return undefined;
  const [name, ...partners] = [...columns.keys()]
    .filter((at) => Math.abs(slopes[at]) > 0.4)
    .sort((a, b) => slopes[b] - slopes[a])
    .map((at) => columns[at].name);
  return name === undefined ? undefined : { name, kind: "follow-up", partners };
}

export function leaksIn(
  predictors: readonly Predictor[],
  target: Profile,
  labels: Uint8Array,
  ended: FollowUp | undefined,
): Leak[] {
  const columns = predictors.map(({ column }) => column);
  const copies = targetCopies(columns, labels, rowValues(target), target.raw.cells.length);
  const timed = ended && timeGivenAway(columns, ended);
  return predictors.flatMap(({ column, followUp }): Leak[] =>
    copies.includes(column)
      ? [{ name: column.name, kind: "copy" }]
      : timed?.name === column.name
        ? [timed]
        : followUp
          ? [{ name: column.name, kind: "follow-up" }]
          : [],
  );
}

export function refusalOf({ name, kind, partners = [] }: Leak, hasFollowUp: boolean): string {
  if (kind === "follow-up" && hasFollowUp)
    return (
      `${quote(name)}${partners.length > 0 ? `, with ${listOf(partners.map(quote))},` : ""} tells how long follow-up lasted, and so would give the outcome away. ` +
      `Leave it out with --drop ${quote(name)}. If it is known when the prediction is made, name it with the other predictors in --features.`
    );
  return kind === "copy"
    ? `Column ${quote(name)} is a copy or recoding of the outcome, so any score would be meaningless. Leave it out with --drop.`
    : `Is ${quote(name)} a follow-up time? It runs from near zero, and goes with the outcome as one does, so it would give the outcome away. ` +
        `To model risk by a given time, add --follow-up ${quote(name)}. Or leave it out with --drop ${quote(name)}. If it is known when the prediction is made, name it with the other predictors in --features.`;
}
