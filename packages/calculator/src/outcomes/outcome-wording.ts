/** What the page says of a type of outcome. */
export interface OutcomeWording {
  /** The end of the title, such as " by 5 years". */
  readonly by: string;
  /** What such a risk means. */
  readonly note: string;
  /** The names of any levels, whose risks come first. */
  readonly levels?: readonly string[];
  /** The times by which a risk is reported. */
  readonly horizons: readonly { readonly horizon: number; readonly text: string; readonly origin?: number }[];
}
