// Setting times beside each other. Whatever would rest on a guessed unit or zone is asked about.

import { InputError, quote } from "@islet/core/errors";
import { MILLISECONDS, type TimeUnit } from "@islet/core/schema";
import { DAY } from "./calendar.ts";
import { areDays, type Durations, type Instants, type Times } from "./times.ts";
import { askForUnit } from "./units.ts";
import { askForZone } from "./zones.ts";

/** These are the same in every unit. */
const areZeros = ({ values }: Times): boolean => values.every((value) => !value);

export function inUnit(durations: Durations, unit: TimeUnit): Durations {
  const { name, values, unit: given } = durations;
  if (given === undefined && !areZeros(durations))
    throw askForUnit(
      name,
      `${quote(name)} is set beside a time in ${unit}, and nothing says what its own numbers count.`,
    );
  const [from, to] = [MILLISECONDS[given ?? unit], MILLISECONDS[unit]];
  // By way of whole milliseconds, so that 48 hours are exactly 2 days.
  return {
    type: "durations",
    name,
    unit,
    values: from === to ? values : values.map((value) => Math.round(value * from) / to),
  };
}

/** The days on which they fell, by their own clocks. */
export function wholeDays({ name, values, offsets }: Instants): Instants {
  return {
    type: "instants",
    name,
    values: values.map((value, row) => DAY * Math.floor((value + (offsets?.[row] ?? 0)) / DAY)),
    isDay: new Uint8Array(values.length).fill(1),
  };
}

function inOneZone(one: Instants, other: Instants): [Times, Times] {
  if (!one.offsets && !other.offsets) return [one, other];
  if (areDays(one) && areDays(other)) return [wholeDays(one), wholeDays(other)];
  if (one.offsets && other.offsets) return [one, other];
  const [zoned, unzoned] = one.offsets ? [one, other] : [other, one];
  throw askForZone(
    [unzoned.name],
    `${quote(zoned.name)} has a time zone, and ${quote(unzoned.name)} has none.`,
    zoned.offsets?.find(Boolean),
  );
}

/** The same times, with values that can be compared: in the first one's unit, or both in UTC. */
export function onOneClock(one: Times, other: Times): [Times, Times] {
  if ([one, other].some(({ values }) => values.every(Number.isNaN))) return [one, other];
  if (one.type === "instants" && other.type === "instants") return inOneZone(one, other);
  if (one.type === "instants" || other.type === "instants")
    throw new InputError(
      `${quote(one.name)} and ${quote(other.name)} must both be dates, or both be lengths of time.`,
    );
  if (one.unit) return [one, inUnit(other, one.unit)];
  return other.unit && !areZeros(other)
    ? [inUnit(one, other.unit), other]
    : [one, { ...other, unit: undefined }];
}

/** Row by row. Where either column has only dates, both count as whole days. */
export function inOneGrain(one: Times, other: Times): [Times, Times] {
  return one.type === "instants" && other.type === "instants" && (areDays(one) || areDays(other))
    ? [wholeDays(one), wholeDays(other)]
    : onOneClock(one, other);
}

/** For each row, the time from `start` to `end`: in the unit of `end`, or between dates in days. */
export function elapsed(start: Times, end: Times): Durations {
  const [to, from] = inOneGrain(end, start);
  const values = to.values.map((value, row) => value - from.values[row]);
  if (to.type === "durations") return { ...to, values };
  // A date with no time of day is not before a time on that day.
  const inDays = values.map((time, row) => (to.isDay[row] && time < 0 && time > -DAY ? 0 : time / DAY));
  return { type: "durations", name: end.name, values: inDays, unit: "days" };
}

/** Whether what happened at one time was known at a moment on the same clock. A date with no time of day could be later than a timed moment on that day. */
export function isKnownBy(times: Times, row: number, moment: number): boolean {
  const time = times.values[row];
  return time === moment || time + (times.type === "instants" && times.isDay[row] ? DAY : 0) <= moment;
}
