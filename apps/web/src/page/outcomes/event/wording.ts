import { periodText } from "@islet/pages";
import type { CohortSummary } from "@islet/recipes";

/** " by 2 years and by 5 years". It is empty for an outcome with no follow-up. */
export function byTimesText({
  horizons = [],
  outcome,
}: Partial<Pick<CohortSummary, "horizons" | "outcome">>): string {
  return horizons.map(({ name, origin }) => ` ${periodText(name, outcome, origin)}`).join(" and");
}
