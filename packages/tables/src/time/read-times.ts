// From cells to times. Each column's unit, or zone, is settled here and nowhere else.

import { asking, quote } from "@islet/core/errors";
import { MILLISECONDS, type TimeUnit } from "@islet/core/schema";
import { range, take } from "@islet/numeric";
import type { Cleaning } from "../cells/cleaning.ts";
import { looksLikeDate, NUMERIC_DATES } from "../cells/dates.ts";
import { isUsualMissing } from "../cells/missing.ts";
import { parseNumberCells, refuseUnreadable } from "../cells/number-cells.ts";
import { parseDuration, parseNumber } from "../cells/numbers.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import type { Cell } from "../formats/batch.ts";
import type { FileOptions } from "../options.ts";
import { inUnit } from "./arithmetic.ts";
import { readInstants } from "./read-instants.ts";
import { type Durations, type Times, takeTimes } from "./times.ts";
import { parseAmount, unitNamedIn, unitSpelled, unitsGiven } from "./units.ts";

export interface TimeReading extends Pick<FileOptions, "timeZone" | "timeUnit"> {
  /** The column's unit by its label. */
  readonly label?: string;
  /** Its unit in training, which serves if nothing else states one. */
  readonly trained?: TimeUnit | null;
  /** True if other evidence has shown that its numbers are dates. */
  readonly areDates?: boolean;
}

/** Written as dates, or all like 20240131. */
export function holdsDates({ cells }: RawColumn, { isMissingCell }: Cleaning): boolean {
  if (cells.some(looksLikeDate)) return true;
  const isCompact = (cell: Cell): boolean => Number.isFinite(NUMERIC_DATES.yyyymmdd(Number(cell)));
  return cells.every((cell) => isCompact(cell) || isMissingCell(cell)) && cells.some(isCompact);
}

/** The unit that an option, the file or the column's name states. */
export function statedUnit(
  { name, unit }: RawColumn,
  { timeUnit, label, trained }: TimeReading,
): TimeUnit | undefined {
  const { named, others } = unitsGiven(timeUnit, name);
  return (
    unitSpelled(unit) ?? named ?? unitSpelled(label) ?? unitNamedIn(name) ?? others ?? trained ?? undefined
  );
}

/** Beyond so many hours, people count in days, however the cells are written. */
const MOST_HOURS = 240;

const ISO_DURATION = /^\s*(-?)P(?=.)(?:([\d.]+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?\s*$/;

/** "P2DT4H0M0S", as pandas writes JSON, or "187200s (~2.17 days)", as lubridate does. */
function hoursWrittenByProgram(text: string): number | undefined {
  const [isIso, sign, days = 0, hours = 0, minutes = 0, seconds = 0] = ISO_DURATION.exec(text) ?? [];
  if (isIso)
    return (
      (sign ? -1 : 1) * (24 * Number(days) + Number(hours) + Number(minutes) / 60 + Number(seconds) / 3600)
    );
  return /^-?[\d.]+s \(~.*\)$/.test(text) ? Number.parseFloat(text) / 3600 : undefined;
}

/** Undefined unless every cell writes its unit, as 36:30, "2 days 04:00:00" and "18 months" do. Mixed ones are put in any `stated` unit. */
export function writtenDurations(
  { name, cells, codes }: RawColumn,
  { isMissingCell }: Cleaning,
  stated?: TimeUnit,
): Durations | undefined {
  const values = new Float64Array(cells.length).fill(Number.NaN);
  let [unit, isMixed]: [TimeUnit | undefined, boolean] = [undefined, false];
  for (const [code, cell] of cells.entries()) {
    if (isMissingCell(cell)) continue;
    const machineHours = hoursWrittenByProgram(String(cell));
    const hours = machineHours ?? parseDuration(cell);
    const amount = Number.isNaN(hours) ? parseAmount(String(cell)) : { value: hours, unit: "hours" as const };
    if (!amount) return undefined;
    unit ??= amount.unit;
    isMixed ||=
      amount.unit !== unit ||
      machineHours !== undefined ||
      Math.abs(hours) > MOST_HOURS ||
      (!Number.isNaN(hours) && String(cell).includes("day"));
    values[code] = amount.value * (MILLISECONDS[amount.unit] / MILLISECONDS[unit]);
  }
  if (!unit) return undefined;
  const written: Durations = { type: "durations", name, values: take(values, codes), unit, isMixed };
  return isMixed && stated ? inUnit(written, stated) : written;
}

export function readTimes(raw: RawColumn, cleaning: Cleaning, reading: TimeReading = {}): Times {
  // A column that knows its unit has been worked out already.
  if (!raw.unit && (reading.areDates || holdsDates(raw, cleaning)))
    return readInstants(raw, cleaning, reading.timeZone);
  const unit = statedUnit(raw, reading);
  const written = writtenDurations(raw, cleaning, unit);
  if (written) return written;
  const cells = parseNumberCells(raw, cleaning);
  refuseUnreadable(raw, cells, cleaning, { remedy: "choose another column" });
  return { type: "durations", name: raw.name, values: take(cells.values, raw.codes), unit };
}

const AS_TYPED: Cleaning = { mark: ".", isMissingCell: isUsualMissing, rowNumbers: [1] };

/** One time that the user typed, for each of so many rows. Undefined if the text is no time. */
export function typedTime(text: string, name: string, rows: number, timeZone?: string): Times | undefined {
  const raw = { name, cells: [text], codes: range(1) };
  const number = parseNumber(text, ".");
  const time: Times | undefined = holdsDates(raw, AS_TYPED)
    ? readInstants(raw, AS_TYPED, timeZone, true)
    : Number.isNaN(number)
      ? writtenDurations(raw, AS_TYPED)
      : { type: "durations", name, values: Float64Array.of(number) };
  return time && takeTimes(time, new Int32Array(rows));
}

/** A bare number that the user typed is in the unit of the column that it is set beside. */
export function inUnitOf(typed: Times, column: Times): Times {
  if (typed.type === "instants" || column.type === "instants" || typed.unit) return typed;
  const [value] = typed.values;
  if (!column.isMixed || !value) return { ...typed, unit: column.unit };
  throw asking(
    [column.name],
    `Is ${value} in days or in hours? ${quote(column.name)} holds lengths of time with no one unit. Write it as "${value} days", or add \`timeUnit\` ${quote(`${column.name}=days`)}.`,
    ["hours", "days", "months", "years"].map((unit) => ({
      text: `${value} ${unit}`,
      change: { timeUnit: [`${column.name}=${unit}`] },
    })),
  );
}
