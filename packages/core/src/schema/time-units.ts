export const TIME_UNITS = ["seconds", "minutes", "hours", "days", "weeks", "months", "years"] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

const DAY = 86_400_000;
/** A month and a year have their mean lengths. */
export const MILLISECONDS: Readonly<Record<TimeUnit, number>> = {
  seconds: 1000,
  minutes: 60_000,
  hours: 3_600_000,
  days: DAY,
  weeks: 7 * DAY,
  months: (365.25 * DAY) / 12,
  years: 365.25 * DAY,
};
