import { z } from "zod";
import { levelsSchema } from "../outcomes/levels/outcome.ts";
import { named } from "./schema.ts";

/** How the outcome is read. */
export const outcomeSchema = z.object({
  ...named,
  positive: z.array(z.string()).optional(),
  negative: z.array(z.string()).optional(),
  /** True if there were other negative values, which too few patients had for them to be named. */
  otherNegatives: z.boolean().optional(),
  /** True if rows with any other value were left out. */
  othersLeftOut: z.boolean().optional(),
  positiveAbove: z.number().optional(),
  /** With several levels. `values` has those of the column that each level stands for, and `positive` those of the chosen cut. */
  levels: levelsSchema.extend({ values: z.array(z.array(z.string())) }).optional(),
  /** With follow-up, `negative` means censored. */
  followUp: z
    .object({
      name: z.string(),
      start: z.string().optional(),
      entry: z.string().optional(),
      /** Where an option or a display name gave the entry a unit of its own. */
      entryUnit: z.string().optional(),
      unit: z.string().optional(),
      competing: z.array(z.string()),
    })
    .optional(),
});
export type OutcomeCoding = z.infer<typeof outcomeSchema>;

/** False for a published equation's outcome, which has a name and nothing more until a table gives its values. */
export function isCoded({ positive, positiveAbove }: OutcomeCoding): boolean {
  return positive !== undefined || positiveAbove !== undefined;
}
