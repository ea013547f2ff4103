import { SCORED_COLUMNS, SPLIT_COLUMNS, TABLE } from "@islet/plan";
import { visitsSource } from "@islet/tables";
import { z } from "zod";

/** The part of a plan that a cohort is read by. */
export const tableOptions = z.strictObject({
  ...TABLE,
  ...SPLIT_COLUMNS,
  ...SCORED_COLUMNS,
  visits: visitsSource,
});
export type TableOptions = z.input<typeof tableOptions>;
