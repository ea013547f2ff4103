import { SCORED_COLUMNS, SPLIT_COLUMNS, TABLE } from "@islet/plan";
import { visitsSource } from "@islet/tables";
import { z } from "zod";
import type { OutcomeOptions } from "./outcome.ts";

/** The part of a plan that a cohort is read by. */
export const tableOptions = z.strictObject({
  ...TABLE,
  ...SPLIT_COLUMNS,
  ...SCORED_COLUMNS,
  visits: visitsSource,
});
export type TableOptions = z.input<typeof tableOptions>;

export function outcomeOptionsOf({
  positive,
  negative,
  competing,
  followUp,
  positiveAbove,
}: TableOptions): OutcomeOptions {
  return {
    positiveAbove,
    positive: positive === undefined ? undefined : [positive].flat(),
    negative: negative === undefined ? undefined : [negative].flat(),
    competing: followUp === undefined ? undefined : [competing ?? []].flat(),
  };
}
