// Which visits each patient's risk may know of. Nothing but the key and the time of a later visit is ever read.

import { InputError, quote } from "@islet/core/errors";
import type { Visits } from "@islet/core/schema";
import { bucketsOf, indicesWhere, range, sumOf } from "@islet/numeric";
import { looksLikeDate } from "../cells/dates.ts";
import { missingCodes, missingTest } from "../cells/missing.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import type { RawTable } from "../cells/raw-table.ts";
import { columnFinder, namesOf, positionsOf, takeRawRows } from "../cells/raw-table.ts";
import type { FileOptions } from "../options.ts";
import { rowsWhere } from "../where/rows-where.ts";
import type { Clock } from "./clock.ts";
import { clockOf, isKnownBy } from "./clock.ts";
import type { Keys } from "./keys.ts";
import { keysOf } from "./keys.ts";

export type Layout = Pick<Visits, "key" | "time" | "variable" | "value" | "asOf">;

/** Each entry is one visit that one row of the patients' table has had. They are in order of that row. */
export interface Seen {
  readonly owners: Int32Array;
  readonly rows: Int32Array;
  /** Counted from that row's moment of prediction. */
  readonly times: Float32Array;
}

export interface Timeline {
  readonly patients: RawTable;
  readonly visits: RawTable;
  readonly clock: Clock;
  readonly timeColumn: string;
  /** Each patient's moment of prediction. */
  readonly asOf: Float64Array;
  /** The column that holds those, if one does. */
  readonly asOfColumn?: string;
  /** The rows of `visits` that are one patient's. */
  visitsOf(patient: number): Int32Array;
  /** Visits that are of no patient in the table. */
  readonly strays: number;
  /** In a single table: patients with no visit by the moment of prediction, who have no row. */
  readonly unseen: number;
}

export function columnIn(table: RawTable, name: string): RawColumn {
  return table.columns[positionsOf([name], namesOf(table))[0]];
}

function rowsByKey({ ofRow, forms }: Keys): (key: number) => Int32Array {
  const { starts, order } = bucketsOf(ofRow, forms.size);
  return (key) => (key < 0 ? order.subarray(0, 0) : order.subarray(starts[key], starts[key + 1]));
}

const isCondition = (asOf: string, table: RawTable): boolean =>
  /[=<>]/.test(asOf) && columnFinder(namesOf(table))(asOf) < 0;

/** For each row of `holder`. `visitsOf` gives such a row's visits. */
function momentsOfPrediction(
  { asOf, time }: Layout,
  holder: RawTable,
  visits: RawTable,
  clock: Clock,
  visitsOf: (row: number) => Int32Array,
  options: FileOptions,
): Float64Array {
  const rows = holder.rowNumbers.length;
  if (isCondition(asOf, holder)) {
    const names = namesOf(visits);
    const meets = new Set(
      rowsWhere(
        asOf,
        { ...visits, names, column: (at) => visits.columns[at] },
        { ...options, missing: missingCodes([], names), isWhole: false },
      ),
    );
    const firstOf = (own: Int32Array): number =>
      Math.min(
        ...Array.from(
          own.filter((row) => meets.has(row)),
          (row) => clock.times[row],
        ),
      );
    return Float64Array.from(range(rows), (row) => firstOf(visitsOf(row))).map((own) =>
      Number.isFinite(own) ? own : Number.NaN,
    );
  }
  const at = columnFinder(namesOf(holder))(asOf);
  if (at < 0 && !/^\s*-?\d/.test(asOf) && !looksLikeDate(asOf)) positionsOf([asOf], namesOf(holder));
  const { times, areDates } = clockOf(
    at < 0 ? { name: "--as-of", cells: [asOf], codes: new Int32Array(rows) } : holder.columns[at],
    holder,
    options.decimal,
  );
  if (areDates !== clock.areDates && clock.times.some(Number.isFinite))
    throw new InputError(
      `--as-of ${quote(asOf)} and ${quote(time)} must both be dates, or both be numbers or hh:mm.`,
    );
  return times;
}

/** One row for each patient, in order of their keys, with each column's latest value by the moment of prediction. */
function latestRows(visits: RawTable, earlier: readonly Int32Array[]): RawTable {
  const isMissing = missingTest([]);
  const columns = visits.columns.map((column) => {
    const isFilled = column.cells.map((cell) => !isMissing(cell));
    const rows = Int32Array.from(
      earlier,
      (own) => own.findLast((row) => isFilled[column.codes[row]]) ?? own[0],
    );
    return takeRawRows({ ...visits, columns: [column] }, rows).columns[0];
  });
  return {
    ...visits,
    columns,
    rowNumbers: Int32Array.from(earlier, (own) => visits.rowNumbers[own[own.length - 1]]),
  };
}

/** With no `patients`, the one table has a row for each visit. */
export function timelineOf(
  patients: RawTable | undefined,
  visits: RawTable,
  layout: Layout,
  options: FileOptions,
): Timeline {
  const clock = clockOf(columnIn(visits, layout.time), visits, options.decimal);
  const own = keysOf(columnIn(patients ?? visits, layout.key));
  const keys = patients ? keysOf(columnIn(visits, layout.key), own) : own;
  const ofKey = rowsByKey(keys);
  const holder = patients ?? visits;
  const moments = momentsOfPrediction(layout, holder, visits, clock, (row) => ofKey(own.ofRow[row]), options);
  const about = {
    visits,
    clock,
    timeColumn: layout.time,
    asOfColumn: namesOf(holder)[columnFinder(namesOf(holder))(layout.asOf)],
    strays: indicesWhere(keys.ofRow.length, (row) => keys.ofRow[row] < 0).length,
  };
  if (patients) {
    if (about.strays === keys.ofRow.length && about.strays > 0)
      throw new InputError(
        `No ${quote(layout.key)} of the visits is among the patients. Check that both tables write it alike.`,
      );
    return { ...about, patients, asOf: moments, visitsOf: (patient) => ofKey(own.ofRow[patient]), unseen: 0 };
  }
  const collator = new Intl.Collator("en", { numeric: true });
  const all = [...keys.forms]
    .sort(([a], [b]) => collator.compare(a, b))
    .map(([, key]) => {
      // Those with no time come first, so that none is taken for the last.
      const timeOf = (row: number): number =>
        Number.isNaN(clock.times[row]) ? -Number.MAX_VALUE : clock.times[row];
      const rows = ofKey(key).toSorted((a, b) => timeOf(a) - timeOf(b));
      const asOf = moments[rows.find((row) => !Number.isNaN(moments[row])) ?? -1];
      return { rows, asOf, earlier: rows.filter((row) => isKnownBy(clock.times[row], asOf, clock.areDates)) };
    });
  const seen = all.filter(({ earlier }) => earlier.length > 0);
  if (seen.length === 0) throw new InputError(`No patient has a visit by --as-of ${quote(layout.asOf)}.`);
  return {
    ...about,
    patients: latestRows(
      visits,
      seen.map(({ earlier }) => earlier),
    ),
    asOf: Float64Array.from(seen, ({ asOf }) => asOf),
    visitsOf: (patient) => seen[patient].rows,
    unseen: all.length - seen.length,
  };
}

/** What some of the patients had had by their moments of prediction. `later` counts their visits after those, and `undated` the ones with no time. */
export function seenBy(
  { clock: { times, areDates }, visitsOf, asOf }: Timeline,
  patients: Int32Array,
): Seen & { later: number; undated: number } {
  const all = Array.from(patients, visitsOf);
  const total = sumOf(all.map(({ length }) => length));
  const [owners, rows, since] = [new Int32Array(total), new Int32Array(total), new Float32Array(total)];
  let [count, undated] = [0, 0];
  for (const [owner, own] of all.entries()) {
    const moment = asOf[patients[owner]];
    for (let at = 0; at < own.length; at++) {
      const time = times[own[at]];
      if (Number.isNaN(time)) undated++;
      if (!isKnownBy(time, moment, areDates)) continue;
      owners[count] = owner;
      rows[count] = own[at];
      since[count++] = time - moment;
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
