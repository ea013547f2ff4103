import type { Column, FollowUp, NumberColumn } from "@islet/core";
import { numberColumn } from "@islet/core";
import type { Question } from "@islet/core/errors";
import { ANSWERS, listOf, quote } from "@islet/core/errors";
import {
  auc,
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
import { isFollowUp } from "./roles/follow-up.ts";
import type { Profile } from "./roles/profile.ts";
import { isNumeric, rowValues } from "./roles/profile.ts";
import { targetCopies } from "./roles/target-copies.ts";

/** A predictor that gives the outcome away. */
export interface Leak {
  readonly name: string;
  readonly kind: "copy" | "follow-up" | "later outcome";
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

const MOST_PAIRED = 100;

/** A table of visits often repeats every outcome, with its time, on all rows. Those are from the future, whatever the row's own time. */
export function otherOutcomes(predictors: readonly Predictor[], profiles: readonly Profile[]): Leak[] {
  const statuses = predictors.flatMap(({ column, field }) =>
    column.type === "number" && field.type === "number" && `${field.pair}` === "0,1" ? column : [],
  );
  // Even a time that has been dropped shows what its status is.
  const times = profiles
    .filter(isNumeric)
    .slice(0, MOST_PAIRED)
    .map((profile) => ({ profile, column: numberColumn(profile.name, rowValues(profile)) }));
  const leaks = new Map<string, Leak>();
  for (const { name, values } of statuses.slice(0, MOST_PAIRED)) {
    const labels = Uint8Array.from(values);
    for (const { profile, column } of times) {
      if (!isFollowUp(profile, column, labels, { columns: times.length, isBesideOutcome: false })) continue;
      if (
        auc(
          labels,
          new Float64Array(column.values).map((time) => -time || 0),
        ) < 0.8
      )
        continue;
      leaks.set(name, { name, kind: "later outcome", partners: [column.name] });
      if (predictors.some((own) => own.column.name === column.name && !own.followUp))
        leaks.set(column.name, { name: column.name, kind: "later outcome", partners: [name] });
    }
  }
  return [...leaks.values()];
}

function refusalOf({ name, kind, partners = [] }: Leak, hasFollowUp: boolean): string {
  if (kind === "later outcome")
    return `${quote(name)} and ${quote(partners[0])} look like another outcome and its time, which are only known later. Leave both out with --drop, or vouch for them with --known.`;
  if (kind === "follow-up" && hasFollowUp)
    return (
      `${quote(name)}${partners.length > 0 ? `, with ${listOf(partners.map(quote))},` : ""} tells how long follow-up lasted, and so would give the outcome away. ` +
      `Leave it out with --drop ${quote(name)}. If it is known when the prediction is made, add --known ${quote(name)}.`
    );
  return kind === "copy"
    ? `Column ${quote(name)} is a copy or recoding of the outcome, so any score would be meaningless. Leave it out with --drop.`
    : `Is ${quote(name)} a follow-up time? It runs from near zero, and goes with the outcome as one does, so it would give the outcome away. ` +
        `To model risk by a given time, add --follow-up ${quote(name)}. Or leave it out with --drop ${quote(name)}. If it is known when the prediction is made, add --known ${quote(name)}.`;
}

export function questionOf(leak: Leak, hasFollowUp: boolean): Question {
  const { name, kind } = leak;
  const answers = [
    ...(kind === "follow-up" && !hasFollowUp
      ? [{ text: "It is the follow-up time", change: { followUp: name } }]
      : []),
    ANSWERS.drop(name),
    ...(kind === "copy"
      ? []
      : [{ text: "It is known when the prediction is made", change: { known: [name] } }]),
  ];
  return { columns: [name], text: refusalOf(leak, hasFollowUp), answers };
}
