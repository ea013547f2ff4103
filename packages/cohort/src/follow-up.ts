// Follow-up times, and the reasons that they ended.

import type { FollowUp } from "@islet/core";
import { InputError, quote } from "@islet/core/errors";
import type { Outcome } from "@islet/core/schema";
import type { Outcomes } from "@islet/numeric";
import { CENSORED, COMPETING, EVENT, indicesWhere, quantilesOf, take } from "@islet/numeric";
import { categoryMatcher } from "@islet/tables/cells";
import { suspectsIn } from "@islet/tables/codes";
import {
  askForUnit,
  type Durations,
  elapsed,
  inUnit,
  type TimeReading,
  type Times,
  unitSpelled,
} from "@islet/tables/time";
import { checkHorizons, type Horizon, horizonsOf, inUnitOfHorizons } from "./horizons.ts";
import type { TableOptions } from "./options.ts";
import type { Profile } from "./roles/profile.ts";
import { timesOf } from "./side-columns.ts";

function refuseRow(
  profile: Profile,
  values: Float64Array,
  test: (value: number) => boolean,
  fault: string,
): void {
  const row = values.findIndex(test);
  if (row >= 0)
    throw new InputError(`Row ${profile.cleaning.rowNumbers[row]} ${fault}. Mend it, or leave the row out.`);
}

/** `start` makes both columns dates, or times on one clock. */
export function readFollowUpTimes(end: Profile, start: Profile | undefined, reading: TimeReading): Durations {
  const [ends, starts] = [end, ...(start ? [start] : [])].map((profile) => {
    const times = timesOf(profile, reading);
    const blanks = indicesWhere(times.values.length, (row) => Number.isNaN(times.values[row]));
    if (blanks.length > 0)
      throw new InputError(
        `Row ${profile.cleaning.rowNumbers[blanks[0]]} has no ${quote(profile.name)}${times.type === "instants" ? ", or a stand-in such as 9999-12-31" : ""}${blanks.length > 1 ? `, nor have ${blanks.length - 1} more` : ""}. ` +
          "Every row needs one: for the censored, follow-up ends when they were last known to be free of the outcome.",
      );
    return times;
  });
  if (start && starts.type !== ends.type)
    throw new InputError(
      `${quote(start.name)} and ${quote(end.name)} must both hold dates, or both numbers.`,
    );
  // They are on one clock, so a unit that either states is that of both.
  const [unit] = [ends, starts].flatMap(
    (own) => (own?.type === "durations" && !own.isMixed && own.unit) || [],
  );
  const stated = (own: Times): Times => (own.type === "durations" ? { ...own, unit: own.unit ?? unit } : own);
  const times = start ? elapsed(stated(starts), stated(ends)) : ends;
  if (times.type === "instants")
    throw new InputError(
      `${quote(end.name)} holds dates. Name the column of the dates on which follow-up began with --start.`,
    );
  refuseRow(
    end,
    times.values,
    (time) => time < 0,
    start
      ? `has its ${quote(end.name)} before its ${quote(start.name)}`
      : `has a negative ${quote(end.name)}`,
  );
  const codes = start ? [] : suspectsIn(end.tally).sure.filter((code) => code >= 999);
  refuseRow(
    end,
    times.values,
    (time) => codes.includes(time),
    `has a ${quote(end.name)} of ${codes.join(" or ")}, which looks like a code for a missing value`,
  );
  return times;
}

/** New patients' follow-up, as a saved model counts it. `trained` is the model's word for its unit. */
export function inTrainedUnit(times: Durations, trained: string | undefined): Durations {
  const unit = unitSpelled(trained);
  if (!unit && times.isMixed)
    throw askForUnit(
      times.name,
      `${quote(times.name)} holds lengths of time, and the model was never told what its own follow-up counts.`,
    );
  return unit ? inUnit(times, unit) : times;
}

export function causesOf(status: Profile, labels: Uint8Array, competing: readonly string[]): Uint8Array {
  const { levels, codes } = status.category();
  const match = categoryMatcher(competing, status.cleaning.mark);
  const competes = levels.map((level) => competing.length > 0 && match(level) !== undefined);
  return labels.map((label, row) => (label ? EVENT : competes[codes[row]] ? COMPETING : CENSORED));
}

interface Ending extends Outcomes, TimeReading, Pick<TableOptions, "horizon"> {
  readonly competing: readonly string[];
  /** For a split by time. The latest rows have the shortest follow-up, and so set the default horizon. */
  readonly order?: Float32Array;
}

/** For training. `columns` is what a model must remember, to read other patients in the same way. */
export function readFollowUp(
  { end, start, status }: { end: Profile; start?: Profile; status: Profile },
  { labels, weights, competing, horizon, order, ...reading }: Ending,
): { followUp: FollowUp; horizons: Horizon[]; columns: Outcome["followUp"] } {
  const times = inUnitOfHorizons(readFollowUpTimes(end, start, reading), horizon);
  // A label may name a unit that is no length of time, such as cycles.
  const unit = times.unit ?? reading.label;
  const ended = { times: new Float32Array(times.values), causes: causesOf(status, labels, competing) };
  const [from] = order ? quantilesOf(order, [0.8]) : [];
  const rows = indicesWhere(labels.length, (row) => !order || order[row] >= from);
  const horizons = horizonsOf(
    horizon,
    { times: take(ended.times, rows), causes: take(ended.causes, rows), weights: take(weights, rows) },
    times.unit,
  );
  const followUp = { ...ended, horizons: horizons.map((own) => own.horizon) };
  checkHorizons(followUp, unit);
  return {
    followUp,
    horizons,
    columns: { name: end.name, start: start?.name, unit, competing: [...competing] },
  };
}
