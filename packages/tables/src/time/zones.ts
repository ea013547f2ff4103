// Time zones: as a cell writes them, and as an option names them. An offset is in milliseconds ahead of UTC.
import { asking, InputError, quote } from "@islet/core/errors";
import { MILLISECONDS } from "@islet/core/schema";

const OFFSET =
  /^(?:(?:z|utc|gmt)|(?:utc|gmt)?\s*([+−-])(\d\d?)(?::?(\d\d))?(?::(\d\d))?)\s*(?:\[.*\]|\(.*\)|[a-z]{3,5})?$/i;

/** "Z", "UTC", "+10:00", "-0500" or "GMT+2". Undefined for any other text. */
export function parseOffset(text: string): number | undefined {
  const [found, sign, hours = 0, minutes = 0, seconds = 0] = OFFSET.exec(text) ?? [];
  if (!found) return undefined;
  return (sign === "+" ? 1000 : -1000) * (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds)) || 0;
}

export function offsetText(offset: number): string {
  return `${offset < 0 ? "-" : "+"}${new Date(Math.abs(offset)).toJSON().slice(11, offset % 60_000 ? 19 : 16)}`;
}

function formatIn(timeZone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    throw new InputError(
      `There is no time zone ${quote(timeZone)}. Give one such as UTC, +10:00 or Europe/Berlin.`,
    );
  }
}

/** Returns a function that gives a zone's offset at an instant. */
export function offsetsIn(zone: string): (instant: number) => number {
  const fixed = parseOffset(zone.trim());
  if (fixed !== undefined) return () => fixed;
  const format = formatIn(zone);
  const exactly = (instant: number): number =>
    parseOffset(format.format(instant).replace(/^.*(?=GMT)/, "")) ?? 0;
  // Formatting is slow, and on most days the clocks do not change.
  const byDay = new Map<number, number>();
  function atStartOf(day: number): number {
    if (!byDay.has(day)) byDay.set(day, exactly(day * MILLISECONDS.days));
    return byDay.get(day) ?? 0;
  }
  return (instant) => {
    const day = Math.floor(instant / MILLISECONDS.days);
    return atStartOf(day) === atStartOf(day + 1) ? atStartOf(day) : exactly(instant);
  };
}

/** `reason` starts the message. `offset` is one that the other times have. */
export function askForZone(names: readonly string[], reason: string, offset = 0): InputError {
  const zones = new Set([offset === 0 ? "UTC" : offsetText(offset), "UTC"]);
  return asking(
    names,
    `${reason} Name the zone of the times that have none, as in \`timeZone\` UTC or \`timeZone\` Europe/Berlin.`,
    Array.from(zones, (timeZone) => ({ text: `They are in ${timeZone}`, change: { timeZone } })),
  );
}
