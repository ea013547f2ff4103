type FindingKind =
  | "outcome-column"
  | "outcome-gaps"
  | "filled-by-outcome"
  | "oversampled"
  | "follow-up-time"
  | "copied-rows"
  | "repeated-patients"
  | "identifier"
  | "no-signal";

export interface Finding {
  readonly kind: FindingKind;
  readonly columns: readonly string[];
  readonly message: string;
  /** True if Islet has already kept it from inflating the score. */
  readonly handled: boolean;
}
