import { SCORED_COLUMNS, SPLIT_COLUMNS, TABLE } from "@islet/plan";
import { visitsSource } from "@islet/tables";
import { z } from "zod";
import type { Cohort } from "./cohort.ts";

/** The part of a plan that a cohort is read by. */
export const tableOptions = z.strictObject({
  ...TABLE,
  ...SPLIT_COLUMNS,
  ...SCORED_COLUMNS,
  visits: visitsSource,
});
export type TableOptions = z.input<typeof tableOptions>;

export interface Checks {
  /** For an audit, which reports the leaks that are otherwise refused. */
  readonly allowLeaks?: boolean;
  /** For judging existing scores, which takes no predictor. */
  readonly scoresOnly?: boolean;
  /** False spares the columns for the steps of each series, which only networks read. */
  readonly steps?: boolean;
  /** For a plan that Islet wrote, so that a column that it does not mention is asked about. */
  readonly statesEveryColumn?: boolean;
  /** Raises the caller's own questions about a cohort, which then come with all the others. */
  ask?(cohort: Cohort, options: TableOptions): void;
}
