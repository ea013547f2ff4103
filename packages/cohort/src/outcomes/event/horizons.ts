// The times by which risk is wanted, and whether the follow-up supports them.

import { InputError } from "@islet/core/errors";
import type { EventOutcome } from "@islet/core/outcomes";
import {
  CENSORED,
  EVENT,
  type EventTimes,
  indicesWhere,
  math,
  medianFollowUp,
  quantilesOf,
  roundestBetween,
  sortedValues,
} from "@islet/numeric";
import { type Durations, horizonIn, inUnit, inUnitOf, typedTime } from "@islet/tables/time";
import type { TableOptions } from "../../options.ts";
import { enoughAtRisk } from "./origin.ts";

export interface Horizon {
  /** In the unit of the follow-up. */
  readonly horizon: number;
  /** That number as the user typed it, if they did. */
  readonly name: string;
  /** The time from which its risk counts, if that is not 0. */
  readonly origin?: number;
}

const LEAST_EVENTS = 3;
const YEARS = [1, 2, 3, 5, 10, 15, 20];

/** Why a horizon cannot be used, if it cannot. */
function shortfallAt(
  { times, causes, entries, origin }: Omit<EventTimes, "weights">,
  horizon: number,
  unit?: string,
): string | undefined {
  const itsUnit = `in ${unit ?? "the unit of the follow-up"}`;
  const until = Math.fround(horizon);
  if (origin && horizon <= origin)
    return `Risks count from ${origin}, so there is none by ${horizon}. Choose a later \`horizon\`, on the follow-up's own clock and ${itsUnit}`;
  const followed = indicesWhere(
    times.length,
    (row) =>
      (times[row] > until || (times[row] === until && causes[row] === CENSORED)) &&
      !(entries && entries[row] >= until),
  ).length;
  const events = indicesWhere(
    times.length,
    (row) => times[row] > (origin ?? -1) && times[row] <= until && causes[row] === EVENT,
  ).length;
  const wanted = enoughAtRisk(times.length);
  if (followed < wanted) {
    const longest = sortedValues(times).at(-Math.ceil(wanted) - 1);
    if (entries && longest !== undefined && longest > until)
      return `Too few patients are under observation at ${horizon}. Choose another \`horizon\`, ${itsUnit}`;
    return `Too few patients are still followed at ${horizon}. Choose a \`horizon\` below ${Number(longest?.toPrecision(3))}, ${itsUnit}`;
  }
  return events < LEAST_EVENTS
    ? `Too few patients have the outcome by ${horizon}. Choose a later \`horizon\`, ${itsUnit}`
    : undefined;
}

/** `whose` starts the message, where it is not about the whole table. */
export function checkHorizons(followUp: EventOutcome, unit: string | undefined, whose = ""): void {
  const fault = followUp.horizons.map((horizon) => shortfallAt(followUp, horizon, unit)).find(Boolean);
  if (fault) throw new InputError(`${whose}${fault}.`);
}

/** The latest round time to which half would have been followed, and a quarter were. Days and months are rounded to years. */
function defaultHorizon(outcomes: EventTimes, unit: string | undefined): number {
  const { origin = 0 } = outcomes;
  const reach = Math.min(
    medianFollowUp({ ...outcomes, entries: undefined }) ?? Infinity,
    quantilesOf(outcomes.times, [0.75], outcomes.counts)[0],
  );
  const perYear = unit === "months" ? 12 : (unit ?? "days") === "days" ? 365 : Infinity;
  const power = math.pow(10, Math.floor(math.log10(reach)));
  // From an origin such as an age of 50, it is a round time in the last quarter of the way.
  const scale = perYear < Infinity && reach - origin > 4 * perYear ? perYear : 1;
  const rounds = [
    ...(origin ? [scale * roundestBetween((reach - (reach - origin) / 4) / scale, reach / scale)] : []),
    ...YEARS.map((years) => years * perYear).reverse(),
    ...[5, 3, 2, 1].map((step) => Number((step * power).toPrecision(1))),
    ...[10, 100].map((parts) =>
      Number(((Math.floor((reach * parts) / power) * power) / parts).toPrecision(3)),
    ),
    reach,
  ];
  const supported = rounds.find((time) => time > 0 && time <= reach && !shortfallAt(outcomes, time));
  if (supported === undefined)
    throw new InputError(
      "Too few patients have the outcome while most are still followed. Name a time with `horizon`.",
    );
  return supported;
}

/** Beyond so many hours, a follow-up that has no one unit is counted in days. */
const MOST_HOURS = 240;

/** The follow-up in the unit that its horizons will have. */
export function inUnitOfHorizons(followUp: Durations, given: TableOptions["horizon"]): Durations {
  const typed = [given ?? []]
    .flat()
    .map(
      (time) =>
        inUnitOf(typedTime(String(time), `\`horizon\` ${time}`, 1) as Durations, followUp) as Durations,
    );
  const unit = typed.find((time) => time.unit)?.unit;
  if (followUp.unit === undefined) return unit ? inUnit(followUp, unit) : followUp;
  if (!followUp.isMixed) return followUp;
  return inUnit(
    followUp,
    unit ?? (inUnit(followUp, "hours").values.some((hours) => hours > MOST_HOURS) ? "days" : "hours"),
  );
}

export function horizonsOf(
  given: TableOptions["horizon"],
  outcomes: EventTimes,
  unit: Durations["unit"],
): Horizon[] {
  const all = [given ?? defaultHorizon(outcomes, unit)].flat().map((time) => {
    const horizon = horizonIn(time, unit);
    return {
      horizon,
      name: String(horizon === Number(time) ? time : horizon).trim(),
      ...(outcomes.origin && { origin: outcomes.origin }),
    };
  });
  return [...new Map(all.map((time) => [time.horizon, time])).values()].sort((a, b) => a.horizon - b.horizon);
}
