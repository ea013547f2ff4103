// Dates, with their times of day and their zones.

import { InputError, quote } from "@islet/core/errors";
import { take } from "@islet/numeric";
import type { Cleaning } from "../cells/cleaning.ts";
import { daysOfNumber } from "../cells/dates.ts";
import { parseDateCells, refuseUnreadable } from "../cells/number-cells.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import type { Cell } from "../formats/batch.ts";
import { DAY } from "./calendar.ts";
import type { Instants } from "./times.ts";
import { askForZone, offsetsIn, parseOffset } from "./zones.ts";

const TIME_OF_DAY = /[T\s]+(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*(?:([ap])\.?m\b\.?)?\s*(.*?)\s*$/i;

/** In milliseconds, with whatever follows it. NaN for a time that no clock shows. */
function timeOfDay(cell: Cell): [time: number, zone: string] {
  const [found, hours, minutes, seconds = "0", half, zone] = TIME_OF_DAY.exec(String(cell)) ?? [];
  if (!found) {
    const days = daysOfNumber(cell) ?? 0;
    return [1000 * Math.round((days - Math.floor(days)) * 86_400), ""];
  }
  const hour =
    half && Number(hours) <= 12 ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const time = Math.round(1000 * (3600 * hour + 60 * Number(minutes) + Number(seconds.replace(",", "."))));
  return [time <= DAY && Number(minutes) < 60 ? time : Number.NaN, zone];
}

const dayOf = (year: number): number => Date.UTC(year, 0, 1) / DAY;
/** Day 0 in SAS and in Unix. */
const EPOCHS = [dayOf(1960), dayOf(1970)];
const DECADE = 3652;

/** Systems write an unknown date as 1900-01-01 or 9999-12-31, or as their day 0, which then lies long before all other dates. */
function withoutPlaceholders(days: Float64Array): Float64Array {
  const [least, greatest] = [dayOf(1900), dayOf(2900)];
  const isReal = (day: number): boolean => day > least && day < greatest;
  const epochs = EPOCHS.filter((epoch) => {
    const others = days.filter((day) => isReal(day) && day !== epoch);
    return others.length > 0 && others.every((day) => day > epoch + DECADE);
  });
  return days.map((day) => (isReal(day) && !epochs.includes(day) ? day : Number.NaN));
}

/** `timeZone` is that of the cells that have none. `isTyped` says that the user typed these, so none is a placeholder. */
export function readInstants(
  raw: RawColumn,
  cleaning: Cleaning,
  timeZone?: string,
  isTyped = false,
): Instants {
  const { name, cells, codes } = raw;
  const parsed = parseDateCells(raw, cleaning);
  refuseUnreadable(raw, parsed, cleaning, { date: true });
  const days = isTyped ? parsed.values : withoutPlaceholders(parsed.values);
  const place = (code: number): string =>
    `${quote(String(cells[code]))}${isTyped ? "" : ` in row ${cleaning.rowNumbers[codes.indexOf(code)]}`}`;
  const offsetAt = timeZone === undefined ? undefined : offsetsIn(timeZone);
  const [values, offsets] = [days.slice(), new Float64Array(cells.length)];
  const isDay = new Uint8Array(cells.length);
  let [zoned, unzoned, isAnyTimed] = [-1, -1, false];

  for (let code = 0; code < cells.length; code++) {
    if (Number.isNaN(days[code])) continue;
    const [time, zone] = timeOfDay(cells[code]);
    if (Number.isNaN(time))
      throw new InputError(`${quote(name)} has ${place(code)}, which is no time of day. Mend it.`);
    const clock = days[code] * DAY + time;
    const written = zone === "" ? undefined : parseOffset(zone);
    // Letters such as CST or IST stand for several zones.
    if (zone !== "" && written === undefined && !offsetAt)
      throw askForZone([name], `${quote(name)} has ${place(code)}, whose zone could be one of several.`);
    if (written === undefined) unzoned = code;
    else zoned = code;
    offsets[code] = written ?? offsetAt?.(clock - offsetAt(clock)) ?? 0;
    values[code] = clock - offsets[code];
    // Exports write a bare date as midnight. With a zone, midnight is a time like any other, unless all are so.
    isDay[code] = Number(time === 0 && written === undefined);
    isAnyTimed ||= time !== 0;
  }
  if (zoned >= 0 && unzoned >= 0 && !offsetAt)
    throw askForZone(
      [name],
      `${quote(name)} has times with a zone, such as ${place(zoned)}, and others with none, such as ${place(unzoned)}.`,
      offsets[zoned],
    );
  return {
    type: "instants",
    name,
    values: take(values, codes),
    offsets: zoned >= 0 || offsetAt ? take(offsets, codes) : undefined,
    isDay: take(isAnyTimed ? isDay : isDay.fill(1), codes),
  };
}
