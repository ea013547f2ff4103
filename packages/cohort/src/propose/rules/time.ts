// A follow-up time ends when the outcome happens, so as a predictor it gives the outcome away.
import { rowsByClass } from "@islet/core";
import { quote } from "@islet/core/errors";
import { areaOfSorted, countBelow, quantileOfSorted, sortedWithin } from "@islet/numeric";
import { greatestOf, quantileOf } from "@islet/tables/codes";
import type { Profile } from "../../profile.ts";
import { mentions } from "../names.ts";
import { type Candidate, type Doubt, measurementsIn, type Rule, type Study } from "./rule.ts";

/** A century, in days. */
const LONGEST = 40_000;
/** Fewer values are more often a scale, a schedule of visits, or the months of a year. */
const MANY_VALUES = 12;
const LEAST_EVENTS = 8;

interface Spread {
  /** Sorted: the times of those without the outcome, and of those with it. */
  readonly others: Float32Array;
  readonly events: Float32Array;
  /** The chance that a patient with the outcome has the shorter time, and its z-score. */
  readonly area: number;
  readonly z: number;
}

export function spreadOf(values: Float32Array, labels: Uint8Array): Spread {
  const [others, events] = sortedWithin(values, rowsByClass(labels));
  const area = areaOfSorted(events, others);
  const z =
    (area - 0.5) * Math.sqrt((12 * others.length * events.length) / (others.length + events.length + 1));
  return { others, events, area, z };
}

/** A time starts near zero. A clotting time, or a calendar year, does not. */
function startsNearZero({ tally }: Profile, share: number): boolean {
  return tally.values[0] >= 0 && tally.values[0] <= share * quantileOf(tally, 0.5) && greatestOf(tally) > 1;
}

/** A time that is 0 on a third of the rows counts visits from the first, and ends no one's follow-up. */
export function countsVisits({ tally }: Profile): boolean {
  return tally.values[0] === 0 && tally.counts[0] >= tally.rows / 3;
}

/** With no help from its name: nearly everyone has a value, few have 0, some events come almost at once, and they come sooner than the others leave. */
function likelySpread(
  { profile, values }: Candidate & { values: Float32Array },
  labels: Uint8Array,
): Spread | undefined {
  const { tally, hint } = profile;
  const zeros = tally.values[0] === 0 ? tally.counts[0] / tally.rows : 0;
  const couldBeTime =
    hint !== "measurement" &&
    startsNearZero(profile, 0.2) &&
    greatestOf(tally) >= 2 &&
    greatestOf(tally) <= LONGEST &&
    tally.values.length >= MANY_VALUES &&
    tally.rows >= 0.95 * labels.length &&
    zeros <= 0.12;
  if (!couldBeTime) return undefined;
  const spread = spreadOf(values, labels);
  const { others, events, area, z } = spread;
  const startsAtOnce = quantileOfSorted(events, 0.02) <= 0.15 * quantileOfSorted(others, 0.5);
  return Math.min(others.length, events.length) >= LEAST_EVENTS && area >= 0.56 && z >= 2.5 && startsAtOnce
    ? spread
    : undefined;
}

function timeDoubt({ name }: Profile, evidence: string): Doubt {
  return { name, kind: "time", evidence: `Is ${quote(name)} a follow-up time? ${evidence}` };
}

export const namedTime: Rule = ({ candidates, target, labels }) =>
  measurementsIn({ candidates }).flatMap((candidate) => {
    const { profile, values, distance } = candidate;
    const { hint, tally } = profile;
    if (
      !["follow-up", "span", "timed"].includes(hint ?? "") ||
      tally.values.length < 5 ||
      tally.values[0] < 0
    )
      return [];
    const isLinked = (): boolean =>
      hint === "span" ? spreadOf(values, labels).z >= 2.5 : likelySpread(candidate, labels) !== undefined;
    const isFine = tally.values.length > MANY_VALUES;
    const isTime =
      hint === "follow-up" ||
      mentions(profile.name, target.name) ||
      (startsNearZero(profile, 0.35) &&
        ((hint === "span" ? isFine : distance === 1 && tally.values.length > 2 * MANY_VALUES) || isLinked()));
    return isTime
      ? timeDoubt(profile, "Its name says that it may be one, and then it would give the outcome away.")
      : [];
  });

/** In whole years a time has few values. From a landmark, its events crowd against the least time, where a measurement's would thin out. */
function isCoarseOrLate(
  { profile: { tally, hint }, values }: Candidate & { values: Float32Array },
  labels: Uint8Array,
): boolean {
  const [least, { length }] = [tally.values[0], tally.values];
  if (hint === "measurement" || least < 0 || length < 5) return false;
  const { events, area, z } = spreadOf(values, labels);
  const [tenth, median] = [0.1, 0.5].map((share) => quantileOfSorted(events, share));
  if (length < MANY_VALUES) return least === 1 && area >= 0.8 && z >= 4 && tenth === least;
  return (
    area >= 0.7 &&
    z >= 4 &&
    greatestOf(tally) >= Math.max(120, 4 * least) &&
    tenth - least < (median - tenth) / 3
  );
}

export const timeBesideStatus: Rule = ({ candidates, labels }) =>
  measurementsIn({ candidates })
    .filter(
      (candidate) =>
        candidate.distance === 1 && (likelySpread(candidate, labels) || isCoarseOrLate(candidate, labels)),
    )
    .map(({ profile }) =>
      timeDoubt(
        profile,
        "It stands beside the outcome, and is shorter in those who have the outcome, as such a time is.",
      ),
    );

/** Next to no one else leaves as soon as the first events come, and the others' times end when the study does, with no long tail. */
export function hasShapeOfTime(
  candidate: Candidate & { values: Float32Array },
  { labels, candidates }: Pick<Study, "labels" | "candidates">,
): boolean {
  const spread = likelySpread(candidate, labels);
  if (!spread) return false;
  const { others, events, area } = spread;
  const greatest = greatestOf(candidate.profile.tally);
  // A protective score out of 100 can look the same, and among hundreds of columns some do by chance.
  const standsOut =
    area >= 0.9 ||
    (area >= Math.min(0.85, 0.5 + candidates.length / 500) && (greatest <= 95 || greatest > 100));
  return (
    standsOut &&
    events[0] <= Math.max(1, 0.05 * quantileOfSorted(others, 0.5)) &&
    countBelow(others, quantileOfSorted(events, 0.15), true) <= 0.03 * others.length &&
    quantileOfSorted(others, 0.99) <= (area >= 0.9 ? 6 : 3.7) * quantileOfSorted(others, 0.5)
  );
}

export const timeShape: Rule = (study) =>
  measurementsIn(study)
    .filter((candidate) => hasShapeOfTime(candidate, study))
    .map(({ profile }) =>
      timeDoubt(profile, "It runs from near zero, and its lowest values nearly all go with the outcome."),
    );
