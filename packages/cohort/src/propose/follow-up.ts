// A follow-up time beside a status. It ends when the outcome happens, so as a predictor it gives the outcome away.

import { type NumberColumn, rowsByClass } from "@islet/core";
import { areaOfSorted, countBelow, quantileOfSorted, sortedWithin } from "@islet/numeric";
import { greatestOf, quantileOf, stepOf, type Tally } from "@islet/tables/codes";
import type { Profile } from "../profile.ts";

const LEAST_EVENTS = 8;
/** A century, in days. */
const LONGEST = 40_000;

/** The chance that a patient with the outcome has the shorter time, and its z-score. */
function shortness([others, events]: readonly Float32Array[]): { area: number; z: number } {
  const area = areaOfSorted(events, others);
  return {
    area,
    z: (area - 0.5) * Math.sqrt((12 * others.length * events.length) / (others.length + events.length + 1)),
  };
}

/** What any follow-up shows. Everyone has a time, and it is no share. Some events come almost at once, and next to none at the very end. */
function couldBeTime(tally: Tally, [others, events]: readonly Float32Array[], rows: number): boolean {
  const greatest = greatestOf(tally);
  const zeros = tally.values[0] === 0 ? tally.counts[0] / tally.rows : 0;
  const atEnd = (sorted: Float32Array): number =>
    1 - countBelow(sorted, Math.fround(greatest), false) / sorted.length;
  const startsAtOnce =
    events[0] <= Math.max(0.05 * quantileOf(tally, 0.5), stepOf(tally)) &&
    quantileOfSorted(events, 0.02) <= 0.15 * quantileOfSorted(others, 0.5);
  return (
    tally.rows >= 0.95 * rows &&
    greatest >= 2 &&
    greatest <= LONGEST &&
    zeros <= 0.05 &&
    atEnd(events) <= 0.1 &&
    (startsAtOnce || atEnd(others) > 0.5)
  );
}

/**
 * What it takes with no help from the name. Next to no one else leaves as soon as the first events come, and the others'
 * times end when the study does, with no long tail. A protective score out of 100 can look the same.
 */
function hasItsShape(tally: Tally, [others, events]: readonly Float32Array[], area: number): boolean {
  const isPlain = area >= 0.9;
  const earlyLeavers = countBelow(others, quantileOfSorted(events, 0.15), true) / others.length;
  return (
    earlyLeavers <= 0.045 &&
    quantileOfSorted(others, 0.99) <= (isPlain ? 6 : 3.7) * quantileOfSorted(others, 0.5) &&
    (isPlain || greatestOf(tally) <= 95 || greatestOf(tally) > 100)
  );
}

/** Follow-up that starts at a landmark: the events crowd against the least time, where a measurement's would thin out. */
function startsAtLandmark(tally: Tally, [, events]: readonly Float32Array[]): boolean {
  const [tenth, median] = [0.1, 0.5].map((share) => quantileOfSorted(events, share));
  const [least] = tally.values;
  return (
    tally.values.length >= 50 &&
    greatestOf(tally) >= Math.max(120, 4 * least) &&
    tenth - least < (median - tenth) / 3
  );
}

export function isFollowUp(
  { tally, hint }: Profile,
  { values }: NumberColumn,
  labels: Uint8Array,
  { columns, isBesideOutcome }: { columns: number; isBesideOutcome: boolean },
): boolean {
  const isNamed = hint === "follow-up" || hint === "span";
  const [least] = tally.values;
  // A time starts near zero. A clotting time, or a blood pressure at follow-up, does not.
  const startsNearZero = least <= (isNamed ? 0.35 : 0.2) * quantileOf(tally, 0.5);
  if (
    hint === "measurement" ||
    least < 0 ||
    greatestOf(tally) <= 1 ||
    !(startsNearZero || isBesideOutcome || isNamed)
  )
    return false;
  const isCoarse = tally.values.length < 12;
  if (tally.values.length < 5 || (isCoarse && !isNamed && !isBesideOutcome)) return false;
  const byClass = sortedWithin(values, rowsByClass(labels));
  const sizes = byClass.map(({ length }) => length);
  if (Math.min(...sizes) < (hint === "follow-up" ? 2 : LEAST_EVENTS)) return false;
  const { area, z } = shortness(byClass);
  if (!startsNearZero)
    return (
      area >= 0.7 &&
      z >= 4 &&
      startsAtLandmark(tally, byClass) &&
      (isNamed || hasItsShape(tally, byClass, area))
    );
  if (isNamed) {
    // The times are longer where the outcome is survival, and may be either where most leave by a competing event.
    const isLonger = area <= 0.35 && z <= -3;
    return (
      z >= (hint === "follow-up" ? 1 : 2) ||
      isLonger ||
      (isBesideOutcome && couldBeTime(tally, byClass, labels.length))
    );
  }
  if (area < 0.56 || z < 2.5 || !couldBeTime(tally, byClass, labels.length)) return false;
  // So few values are more often a scale.
  if (isCoarse && (area < 0.8 || least > 1)) return false;
  // Among hundreds of columns, some have that shape by chance.
  const standsOut = isBesideOutcome || area >= Math.min(0.85, 0.5 + columns / 500);
  return hint === "timed" || (standsOut && hasItsShape(tally, byClass, area));
}
