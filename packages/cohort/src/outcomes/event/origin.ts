// The time from which risks count. With late entry, few may be at risk early on, and one event among them would decide every later risk.

import { InputError } from "@islet/core/errors";
import type { EventOutcome } from "@islet/core/outcomes";
import {
  CENSORED,
  countBelow,
  isWatchedTo,
  quantilesOf,
  roundestBetween,
  sortedValues,
} from "@islet/numeric";

type Spans = Pick<EventOutcome, "times" | "causes"> & { readonly entries: Float32Array };

/** So many should be at risk at any time that an estimate rests on. */
export const enoughAtRisk = (rows: number): number => Math.max(3, Math.min(10, rows / 20));

/** The number of rows at risk at a time, or just after it. */
function atRiskIn({ times, entries }: Spans): (time: number, isAfter?: boolean) => number {
  const [exits, starts] = [times, entries].map((all) => sortedValues(all));
  return (time, isAfter = false) => countBelow(starts, time, isAfter) - countBelow(exits, time, isAfter);
}

/** To be round, an origin may move by this share of the follow-up. */
const SLACK = 0.02;

/** A round time by which enough have entered. If nothing happened until then it may be earlier, since the risks are the same. */
export function defaultOrigin(spans: Spans): number {
  const { times, causes, entries } = spans;
  const [atRisk, starts, wanted] = [atRiskIn(spans), sortedValues(entries), enoughAtRisk(times.length)];
  const enough = starts.find((time) => atRisk(time, true) >= wanted);
  if (enough === undefined)
    throw new InputError(
      `Fewer than ${Math.ceil(wanted)} patients are ever at risk at once. Check that \`entry\` and \`followUp\` count from a time 0 that patients share, such as diagnosis or birth.`,
    );
  const slack = SLACK * (quantilesOf(times, [0.75])[0] - starts[0]);
  if (times.some((time, row) => time <= enough && causes[row] !== CENSORED))
    return roundestBetween(enough * (1 - 1e-6), enough + slack);
  return starts[0] <= slack && enough <= 5 * slack
    ? 0
    : roundestBetween(Math.max(starts[0], enough - 5 * slack) - slack, enough);
}

/** With fewer at risk, one event takes a third or more of all who are left. */
const LEAST_AT_RISK = 4;

/** Refuses follow-up that leaves part of the way to the last horizon unseen, and says where an estimate rests on few. */
export function checkWatched(
  outcome: EventOutcome,
  whose = "",
  remedy = "Choose a later `riskFrom`",
): string[] {
  const { times, causes, entries, origin = 0, horizons } = outcome;
  if (!entries) return [];
  const unseen = horizons.find((horizon) => !isWatchedTo(outcome, horizon));
  if (unseen !== undefined)
    throw new InputError(
      `${whose}No one is under observation for much of the time from ${origin} to ${unseen}, so the risk over that time is not known. ${remedy}.`,
    );
  const atRisk = atRiskIn({ times, causes, entries });
  const [from, until] = [origin, horizons[horizons.length - 1]].map(Math.fround);
  const ended = sortedValues(
    times.filter((time, row) => time > from && time <= until && causes[row] !== CENSORED),
  );
  const lastWithUnder = (least: number): number | undefined => ended.findLast((time) => atRisk(time) < least);
  const wanted = enoughAtRisk(times.length);
  const [broken, thin] = [Math.min(LEAST_AT_RISK, wanted), wanted].map(lastWithUnder);
  if (broken !== undefined)
    throw new InputError(
      `${whose}An event at about ${Number(broken.toPrecision(3))} came with only ${atRisk(broken)} at risk, and would decide every later risk. ${remedy}.`,
    );
  return thin === undefined
    ? []
    : [
        `An event came with fewer than ${Math.ceil(wanted)} patients at risk, so the observed risks from ${origin} are rough. ${remedy}.`,
      ];
}
