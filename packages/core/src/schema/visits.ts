import { z } from "zod";
import { fieldSchema } from "./schema.ts";
import { TIME_UNITS } from "./time-units.ts";

/** One variable of the visits. Its figures are those of each patient's latest value. */
const seriesSchema = fieldSchema.options[0].extend({
  /** Its name in the table of visits and, if it holds text, the value that counts as 1. */
  variable: z.string(),
  level: z.string().optional(),
  /** With a level: the variable's commoner values. */
  levels: z.array(z.string()).optional(),
  /** Its name among the graph's inputs. */
  input: z.string().optional(),
});
export type Series = z.infer<typeof seriesSchema>;

/** How histories are read. */
export const visitsSchema = z.object({
  key: z.string(),
  time: z.string(),
  variable: z.string().optional(),
  value: z.string().optional(),
  /** Empty if training's was a date on the calendar, which says nothing of later patients. */
  asOf: z.string(),
  /** The unit of the series' times; null if nothing stated it. Dates count in days. */
  unit: z.enum(TIME_UNITS).nullable().optional(),
  /** The unit of a column of moments of prediction. */
  asOfUnit: z.enum(TIME_UNITS).optional(),
  /** The zone of times that are written with none. */
  timeZone: z.string().optional(),
  /** True if training had one table, with a row for each visit. */
  isOneTable: z.boolean(),
  /** The time before the moment of prediction that the steps cover, and their number. */
  window: z.number(),
  steps: z.int(),
  series: z.array(seriesSchema),
  /** The other variables that training saw. */
  unused: z.array(z.string()),
});
export type Visits = z.infer<typeof visitsSchema>;
