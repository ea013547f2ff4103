import { fileOptions, visitOptions } from "@islet/tables";
import { parseAmount } from "@islet/tables/time";
import { z } from "zod";
import type { OutcomeOptions } from "./outcome.ts";

const names = z.array(z.string());

const label = z.union([z.string(), z.number(), z.boolean()]);

const time = z.union([z.number(), z.string()]).refine((own) => {
  const value = parseAmount(String(own))?.value ?? Number(own);
  return value > 0 && value < Infinity;
}, 'a horizon is a number above 0, or one with its unit, such as "18 months"');

export const tableOptions = z.strictObject({
  ...fileOptions.shape,
  ...visitOptions.shape,
  /** The column that names the patient in the visits. The default is the one name that both tables have. */
  key: z.string().optional(),
  /** The column of the visits' times. Without `visits`, the table itself has a row for each visit. */
  visitTime: z.string().optional(),
  /** For a long table: the column that says what was measured, and that of the results. */
  variable: z.string().optional(),
  value: z.string().optional(),
  /** The column that holds the outcome. */
  target: z.string(),
  /** The values that mean the outcome happened. Needed unless the column is an unmistakable pair. */
  positive: z.union([label, z.array(label).min(1)]).optional(),
  /** The values that mean it did not. Rows with any other value are then left out. */
  negative: z.union([label, z.array(label).min(1)]).optional(),
  /** For a numeric target: the outcome happened above this value. */
  positiveAbove: z.number().optional(),
  /** The column of follow-up times, or with `start` of the dates on which follow-up ended. The target is then the status. */
  followUp: z.string().optional(),
  start: z.string().optional(),
  /** The values of the status for events after which the outcome cannot happen, such as death. */
  competing: z.union([label, z.array(label).min(1)]).optional(),
  /** The times by which risk is wanted. The default is one round time that the follow-up supports. */
  horizon: z.union([time, z.array(time).min(1)]).optional(),
  /** The column of sampling weights. */
  weights: z.string().optional(),
  /** The only predictors. A column named here is used even if it looks like a date, an identifier or a follow-up time. */
  features: names.optional(),
  /** Existing scores or risks, to set beside the model. They are never predictors. */
  compare: z.union([z.string(), names]).optional(),
  /** What such a column holds, as "qrisk=percent", "qrisk=risk" or "qrisk=score". */
  readAs: names.optional(),
  /** Predictors that no selection drops, and no penalty shrinks. */
  always: names.optional(),
  drop: names.optional(),
  /** Columns whose numbers are codes. */
  categorical: names.optional(),
  /** Columns whose numbers are all real measurements, even those that look like codes or slips. */
  numeric: names.optional(),
  zeroIsMissing: names.optional(),
  /** Display names, units and names of values by column, or the path of a table of them. */
  labels: z
    .union([
      z.string(),
      z.record(
        z.string(),
        z.strictObject({
          label: z.string().optional(),
          unit: z.string().optional(),
          values: z.record(z.string(), z.string()).optional(),
        }),
      ),
    ])
    .optional(),
  /** The column whose rows stay in one fold. By default it is found in the data; false turns that off. */
  group: z.union([z.string(), z.literal(false)]).optional(),
  /** The column of hospitals or centres, to leave out in turn. It is not a predictor. */
  site: z.string().optional(),
  /** The column of dates, numbers or text such as 2009_10 that orders patients. It is not a predictor. */
  time: z.string().optional(),
  /** Columns by which to break results down. */
  subgroup: z.union([z.string(), names]).optional(),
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
