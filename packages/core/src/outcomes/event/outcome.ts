import type { EventTimes } from "@islet/numeric";
import type { Observed } from "../kind.ts";

/** Until when each row was followed, why that ended, and with late entry from when. */
export interface EventOutcome extends Pick<EventTimes, "times" | "causes" | "entries" | "origin"> {
  readonly type: "event";
  /** The times by which risk is wanted, in ascending order. */
  readonly horizons: readonly number[];
}

/** For code that serves only this type of outcome, such as Cox's model. */
export function eventTimesOf({
  outcome,
  weights,
  counts,
}: Observed<EventOutcome | { readonly type: string }>): EventOutcome & EventTimes {
  if (!("causes" in outcome)) throw new Error(`A ${outcome.type} outcome has no event times`);
  return { ...outcome, weights, ...(counts && { counts }) };
}
