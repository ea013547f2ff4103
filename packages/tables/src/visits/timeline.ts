// Which visits each patient's risk may know of. Nothing but the key and the time of a later visit is ever read.

import { InputError, quote } from "@islet/core/errors";
import { MILLISECONDS, type TimeUnit, type Visits } from "@islet/core/schema";
import { bucketsOf, indicesWhere, sumOf } from "@islet/numeric";
import { isUsualMissing } from "../cells/missing.ts";
import { columnIn, type RawTable, takeRawRows } from "../cells/raw-table.ts";
import type { FileOptions } from "../options.ts";
import { isKnownBy, onOneClock } from "../time/arithmetic.ts";
import { type Times, takeTimes } from "../time/times.ts";
import { unitsGiven } from "../time/units.ts";
import { type Keys, keysOf } from "./keys.ts";
import { momentsOf, timesIn } from "./moments.ts";

export type Layout = Pick<Visits, "key" | "time" | "variable" | "value"> & { readonly asOf: string };

/** So many patients do not all lack visits, or a common test, by chance. */
export const MANY_PATIENTS = 10;

/** Each entry is one visit that one row of the patients' table has had. They are in order of that row. */
export interface Seen {
  readonly owners: Int32Array;
  readonly rows: Int32Array;
  /** Counted from that row's moment of prediction, in the timeline's unit. */
  readonly times: Float32Array;
}

export interface Timeline {
  readonly patients: RawTable;
  readonly visits: RawTable;
  /** Each visit's time, and each patient's moment of prediction, on one clock. */
  readonly clock: Times;
  readonly asOf: Times;
  /** The unit that a model counts in, and how many of it one of the clock's is. */
  readonly unit?: TimeUnit;
  readonly scale: number;
  /** The column that holds the moments, if one does, and that column's unit. */
  readonly asOfColumn?: string;
  readonly asOfUnit?: TimeUnit;
  /** True if the moment is a date, which no model may remember. */
  readonly isOnCalendar: boolean;
  /** The rows of `visits` that are one patient's. */
  visitsOf(patient: number): Int32Array;
  /** Visits that are of no patient in the table. */
  readonly strays: number;
  /** In a single table: patients with no visit by the moment of prediction, who have no row. */
  readonly unseen: number;
}

function rowsByKey({ ofRow, forms }: Keys): (key: number) => Int32Array {
  const { starts, order } = bucketsOf(ofRow, forms.size);
  return (key) => (key < 0 ? order.subarray(0, 0) : order.subarray(starts[key], starts[key + 1]));
}

/** One row for each patient, in order of their keys, with each column's latest value by the moment of prediction. */
function latestRows(visits: RawTable, earlier: readonly Int32Array[]): RawTable {
  const columns = visits.columns.map((column) => {
    const isFilled = column.cells.map((cell) => !isUsualMissing(cell));
    const rows = Int32Array.from(
      earlier,
      (history) => history.findLast((row) => isFilled[column.codes[row]]) ?? history[0],
    );
    return takeRawRows({ ...visits, columns: [column] }, rows).columns[0];
  });
  const rowNumbers = Int32Array.from(earlier, (history) => visits.rowNumbers[history[history.length - 1]]);
  return { ...visits, columns, rowNumbers };
}

/** What a model remembers of the times that it was trained on. */
export type TrainedTimes = Pick<Visits, "unit" | "asOfUnit">;

/** The unit in which a model gets the times of these visits, and how many of it one of the clock's is. */
function unitFor(
  clock: Times,
  { unit: trained }: TrainedTimes,
  options: FileOptions,
): Pick<Timeline, "unit" | "scale"> {
  const [unit, scale] =
    clock.type === "instants" ? (["days", 1 / MILLISECONDS.days] as const) : [clock.unit, 1];
  const isStated = clock.type === "durations" && unitsGiven(options.timeUnit, clock.name).named !== undefined;
  if (trained === null && unit !== undefined && !isStated)
    throw new InputError(
      `The model counts ${quote(clock.name)} in plain numbers, whose unit it was never told. Give these times as such numbers too.`,
    );
  return trained && unit
    ? { unit: trained, scale: scale * (MILLISECONDS[unit] / MILLISECONDS[trained]) }
    : { unit, scale };
}

/** With no `patients`, the one table has a row for each visit. */
export function timelineOf(
  patients: RawTable | undefined,
  visits: RawTable,
  layout: Layout,
  options: FileOptions,
  trained: TrainedTimes = {},
): Timeline {
  const written = timesIn(visits, layout.time, { ...options, trained: trained.unit });
  const patientKeys = keysOf(columnIn(patients ?? visits, layout.key));
  const keys = patients ? keysOf(columnIn(visits, layout.key), patientKeys) : patientKeys;
  const ofKey = rowsByKey(keys);
  const visitsOf = (row: number): Int32Array => ofKey(patientKeys.ofRow[row]);
  const found = momentsOf(
    layout.asOf,
    patients ?? visits,
    { visits, clock: written, visitsOf },
    { ...options, trained: trained.asOfUnit },
  );
  const [clock, moments] = onOneClock(written, found.times);
  const about = {
    visits,
    clock,
    ...unitFor(clock, trained, options),
    asOfColumn: found.column,
    asOfUnit: found.column !== undefined && found.times.type === "durations" ? found.times.unit : undefined,
    isOnCalendar: found.isOnCalendar,
    strays: indicesWhere(keys.ofRow.length, (row) => keys.ofRow[row] < 0).length,
  };

  if (patients) {
    if (about.strays === keys.ofRow.length && about.strays > 0 && patientKeys.forms.size >= MANY_PATIENTS)
      throw new InputError(
        `No ${quote(layout.key)} of the visits is among the patients. Check that both tables write it alike.`,
      );
    return { ...about, patients, asOf: moments, visitsOf, unseen: 0 };
  }

  const collator = new Intl.Collator("en", { numeric: true });
  const all = [...keys.forms]
    .sort(([a], [b]) => collator.compare(a, b))
    .map(([, key]) => {
      // Those with no time come first, so that none is taken for the last.
      const timeOf = (row: number): number =>
        Number.isNaN(clock.values[row]) ? -Number.MAX_VALUE : clock.values[row];
      const rows = ofKey(key).toSorted((a, b) => timeOf(a) - timeOf(b));
      const moment = rows.find((row) => !Number.isNaN(moments.values[row])) ?? -1;
      return { rows, moment, earlier: rows.filter((row) => isKnownBy(clock, row, moments.values[moment])) };
    });
  const seen = all.filter(({ earlier }) => earlier.length > 0);
  if (seen.length === 0) throw new InputError(`No patient has a visit by \`asOf\` ${quote(layout.asOf)}.`);
  const histories = seen.map(({ earlier }) => earlier);
  const momentRows = Int32Array.from(seen, ({ moment }) => moment);
  return {
    ...about,
    patients: latestRows(visits, histories),
    asOf: takeTimes(moments, momentRows),
    visitsOf: (patient) => seen[patient].rows,
    unseen: all.length - seen.length,
  };
}

/** What some of the patients had had by their moments of prediction. `later` counts their visits after those, and `undated` the ones with no time. */
export function seenBy(
  { clock, scale, visitsOf, asOf }: Timeline,
  patients: Int32Array,
): Seen & { later: number; undated: number } {
  const all = Array.from(patients, visitsOf);
  const total = sumOf(all.map(({ length }) => length));
  const [owners, rows, since] = [new Int32Array(total), new Int32Array(total), new Float32Array(total)];
  let [count, undated] = [0, 0];
  for (const [owner, history] of all.entries()) {
    const moment = asOf.values[patients[owner]];
    for (let at = 0; at < history.length; at++) {
      const time = clock.values[history[at]];
      if (Number.isNaN(time)) undated++;
      if (!isKnownBy(clock, history[at], moment)) continue;
      owners[count] = owner;
      rows[count] = history[at];
      since[count++] = scale * (time - moment);
    }
  }
  return {
    owners: owners.subarray(0, count),
    rows: rows.subarray(0, count),
    times: since.subarray(0, count),
    later: total - count - undated,
    undated,
  };
}
