// The one type for a column of times. Follow-up, visits, the moment of prediction, splits by time and conditions all use it.
import type { TimeUnit } from "@islet/core/schema";
import { take } from "@islet/numeric";

interface Named {
  /** The column's or the option's, for messages. */
  readonly name: string;
}

/** Points on the calendar. */
export interface Instants extends Named {
  readonly type: "instants";
  /** Milliseconds from 1970: in UTC if there is a zone, and otherwise as the clock showed them. NaN is missing. */
  readonly values: Float64Array;
  /** Present if they have a zone: by how many milliseconds each one's clock was ahead of UTC. */
  readonly offsets?: Float64Array;
  /** 1 for a date with no time of day, which stands for all of that day. */
  readonly isDay: Uint8Array;
}

/** Lengths of time. */
export interface Durations extends Named {
  readonly type: "durations";
  readonly values: Float64Array;
  /** Absent for plain numbers whose unit nothing states. They can meet only others of that kind. */
  readonly unit?: TimeUnit;
  /** True for the like of "2 days 04:00", beside which a bare number could be in any unit. */
  readonly isMixed?: boolean;
}

export type Times = Instants | Durations;

/** A row of -1 gets no time. */
export function takeTimes<Kind extends Times>(times: Kind, rows: Int32Array): Kind {
  const values = take(times.values, rows);
  for (let at = rows.indexOf(-1); at >= 0; at = rows.indexOf(-1, at + 1)) values[at] = Number.NaN;
  if (times.type === "durations") return { ...times, values };
  return {
    ...times,
    values,
    offsets: times.offsets && take(times.offsets, rows),
    isDay: take(times.isDay, rows),
  };
}

/** Whether no row has a time of day. */
export function areDays({ values, isDay }: Instants): boolean {
  return values.every((value, row) => isDay[row] === 1 || Number.isNaN(value));
}
