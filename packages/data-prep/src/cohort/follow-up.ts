// Follow-up times, the reasons that they ended, and the horizons that they support.

import type { FollowUp } from "@islet/core";
import { InputError, quote } from "@islet/core/errors";
import type { Outcome } from "@islet/core/schema";
import type { EventTimes, Outcomes } from "@islet/numeric";
import {
  CENSORED,
  COMPETING,
  EVENT,
  indicesWhere,
  medianFollowUp,
  presentCount,
  quantilesOf,
  sortedValues,
  take,
} from "@islet/numeric";
import { categoryMatcher } from "@islet/tables/cells";
import type { TableOptions } from "./options.ts";
import { suspectsIn } from "./roles/missing-codes.ts";
import type { Profile } from "./roles/profile.ts";
import { numbersOrDates } from "./side-columns.ts";

export interface Horizon {
  readonly horizon: number;
  /** As the user typed it. */
  readonly name: string;
}

function refuseRow(
  profile: Profile,
  values: Float32Array,
  test: (value: number) => boolean,
  fault: string,
): void {
  const row = values.findIndex(test);
  if (row >= 0)
    throw new InputError(`Row ${profile.cleaning.rowNumbers[row]} ${fault}. Mend it, or leave the row out.`);
}

/** `start` makes both columns dates, or times on one clock. */
export function readFollowUpTimes(end: Profile, start: Profile | undefined): Float32Array {
  if (!start && end.type === "date")
    throw new InputError(
      `${quote(end.name)} holds dates. Name the column of the dates on which follow-up began with --start.`,
    );
  const [ends, starts] = [end, ...(start ? [start] : [])].map((profile) => {
    const values = numbersOrDates(profile);
    const blanks = values.length - presentCount(values);
    if (blanks > 0)
      throw new InputError(
        `Row ${profile.cleaning.rowNumbers[values.findIndex(Number.isNaN)]} has no ${quote(profile.name)}${blanks > 1 ? `, nor have ${blanks - 1} more` : ""}. ` +
          "Every row needs one: for the censored, follow-up ends when they were last known to be free of the outcome.",
      );
    return values;
  });
  if (start && (start.type === "date") !== (end.type === "date"))
    throw new InputError(
      `${quote(start.name)} and ${quote(end.name)} must both hold dates, or both numbers.`,
    );
  const times = starts ? ends.map((time, row) => time - starts[row]) : ends;
  refuseRow(
    end,
    times,
    (time) => time < 0,
    start
      ? `has its ${quote(end.name)} before its ${quote(start.name)}`
      : `has a negative ${quote(end.name)}`,
  );
  const codes = start ? [] : suspectsIn(end.tally).sure.filter((code) => code >= 999);
  refuseRow(
    end,
    times,
    (time) => codes.includes(time),
    `has a ${quote(end.name)} of ${codes.join(" or ")}, which looks like a code for a missing value`,
  );
  return times;
}

export function causesOf(status: Profile, labels: Uint8Array, competing: readonly string[]): Uint8Array {
  const { levels, codes } = status.category();
  const match = categoryMatcher(competing, status.cleaning.mark);
  const competes = levels.map((level) => competing.length > 0 && match(level) !== undefined);
  return labels.map((label, row) => (label ? EVENT : competes[codes[row]] ? COMPETING : CENSORED));
}

const UNITS = {
  days: /days?|tage|jours|d[ií]as/,
  weeks: /weeks?/,
  months: /months?|monate|mois|mes(es|i)/,
  years: /years?|yrs?|jahre|ann[ié](es)?|años/,
  hours: /hours?/,
};

const DAYS: Readonly<Record<string, number>> = {
  hours: 1 / 24,
  days: 1,
  weeks: 7,
  months: 365.25 / 12,
  years: 365.25,
};

function unitNamedIn(name: string): string | undefined {
  const words = name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .split(/\P{L}+/u);
  const named = Object.entries(UNITS).find(([, pattern]) =>
    words.some((word) => pattern.exec(word)?.[0] === word),
  );
  return named?.[0];
}

/** The days in the unit that a column's name gives, or NaN. */
export function daysIn(name: string): number {
  return DAYS[unitNamedIn(name) ?? ""] ?? Number.NaN;
}

/** The unit of the follow-up, where dates or a word of the column's name give it. */
function unitOf({ name, type }: Profile): string | undefined {
  return type === "date" ? "days" : unitNamedIn(name);
}

const LEAST_EVENTS = 3;
const YEARS = [1, 2, 3, 5, 10, 15, 20];

/** Why a horizon cannot be used, if it cannot. */
function shortfallAt(
  { times, causes }: Omit<FollowUp, "horizons">,
  horizon: number,
  unit?: string,
): string | undefined {
  const inUnit = `in ${unit ?? "the unit of the follow-up"}`;
  const until = Math.fround(horizon);
  const followed = indicesWhere(
    times.length,
    (row) => times[row] > until || (times[row] === until && causes[row] === CENSORED),
  ).length;
  const events = indicesWhere(times.length, (row) => times[row] <= until && causes[row] === EVENT).length;
  const wanted = Math.max(3, Math.min(10, times.length / 20));
  if (followed < wanted) {
    const longest = sortedValues(times).at(-Math.ceil(wanted) - 1) as number;
    return `Too few patients are still followed at ${horizon}. Choose a --horizon below ${Number(longest?.toPrecision(3))}, ${inUnit}`;
  }
  return events < LEAST_EVENTS
    ? `Too few patients have the outcome by ${horizon}. Choose a later --horizon, ${inUnit}`
    : undefined;
}

/** `whose` starts the message, where it is not about the whole table. */
export function checkHorizons(followUp: FollowUp, unit: string | undefined, whose = ""): void {
  const fault = followUp.horizons.map((horizon) => shortfallAt(followUp, horizon, unit)).find(Boolean);
  if (fault) throw new InputError(`${whose}${fault}.`);
}

/** The latest round time to which half would have been followed, and a quarter were. Days and months are rounded to years. */
function defaultHorizon(outcomes: EventTimes, unit: string | undefined): number {
  const reach = Math.min(medianFollowUp(outcomes) ?? Infinity, quantilesOf(outcomes.times, [0.75])[0]);
  const perYear = unit === "months" ? 12 : (unit ?? "days") === "days" ? 365 : Infinity;
  const power = 10 ** Math.floor(Math.log10(reach));
  const rounds = [
    ...YEARS.map((years) => years * perYear).reverse(),
    ...[5, 3, 2, 1].map((step) => Number((step * power).toPrecision(1))),
    reach,
  ];
  const supported = rounds.find((time) => time > 0 && time <= reach && !shortfallAt(outcomes, time));
  if (supported === undefined)
    throw new InputError(
      "Too few patients have the outcome while most are still followed. Name a time with --horizon.",
    );
  return supported;
}

function horizonsOf(
  given: TableOptions["horizon"],
  outcomes: EventTimes,
  unit: string | undefined,
): Horizon[] {
  const typed = [given ?? defaultHorizon(outcomes, unit)]
    .flat()
    .map((own) => ({ horizon: Number(own), name: String(own).trim() }));
  return [...new Map(typed.map((own) => [own.horizon, own])).values()].sort((a, b) => a.horizon - b.horizon);
}

interface Ending extends Outcomes, Pick<TableOptions, "horizon"> {
  readonly competing: readonly string[];
  readonly unit?: string;
  /** For a split by time. The latest rows have the shortest follow-up, and so set the default horizon. */
  readonly order?: Float32Array;
}

/** For training. `columns` is what a model must remember, to read other patients in the same way. */
export function readFollowUp(
  { end, start, status }: { end: Profile; start?: Profile; status: Profile },
  { labels, weights, competing, horizon, order, unit = unitOf(end) }: Ending,
): { followUp: FollowUp; horizons: Horizon[]; columns: Outcome["followUp"] } {
  const ended = { times: readFollowUpTimes(end, start), causes: causesOf(status, labels, competing) };
  const [from] = order ? quantilesOf(order, [0.8]) : [];
  const rows = indicesWhere(labels.length, (row) => !order || order[row] >= from);
  const horizons = horizonsOf(
    horizon,
    { times: take(ended.times, rows), causes: take(ended.causes, rows), weights: take(weights, rows) },
    unit,
  );
  const followUp = { ...ended, horizons: horizons.map((own) => own.horizon) };
  checkHorizons(followUp, unit);
  return {
    followUp,
    horizons,
    columns: { name: end.name, start: start?.name, unit, competing: [...competing] },
  };
}
