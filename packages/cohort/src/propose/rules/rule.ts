// What a rule is given, and what it finds.
import type { Column } from "@islet/core";
import type { Answer } from "@islet/core/errors";
import type { Profile } from "../../profile.ts";

export interface Candidate {
  readonly profile: Profile;
  readonly column: Column;
  /** How many columns from the outcome it stands. */
  readonly distance: number;
}

/** A time for each row, which ends with the outcome or with censoring. */
export interface Clock {
  readonly name: string;
  readonly times: Float32Array;
  /** Not 0 where it ended with some event. */
  readonly ended: Uint8Array;
}

export interface Study {
  /** The predictors, and the measurements that were dropped: a dropped time still shows what its status is. */
  readonly candidates: readonly Candidate[];
  readonly target: Profile;
  readonly labels: Uint8Array;
  /** Each row's patient, where some have several rows. */
  readonly patients?: Int32Array;
  /** The follow-up, if the plan names one, and then each time that an earlier rule has found. */
  readonly clocks: readonly Clock[];
  /** What earlier rules have found. */
  readonly doubts: readonly Doubt[];
  /** True if each row is a visit, on which other outcomes may be repeated. */
  readonly isOfVisits: boolean;
}

/** A reason to think that a column is no honest predictor. */
export interface Doubt {
  readonly name: string;
  /** `copy` is certain. `earlier` is a time before every row's end. */
  readonly kind: "copy" | "time" | "earlier" | "later" | "absence";
  /** One or two sentences for the user, with no patient's value. */
  readonly evidence: string;
  /** Beside leaving the column out, and vouching for it. */
  readonly answers?: readonly Answer[];
}

export type Rule = (study: Study) => Doubt[];

export function measurementsIn({
  candidates,
}: Pick<Study, "candidates">): (Candidate & { values: Float32Array })[] {
  return candidates.flatMap((candidate) =>
    candidate.column.type === "number" ? { ...candidate, values: candidate.column.values } : [],
  );
}
