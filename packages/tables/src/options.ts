import { z } from "zod";

const code = z.union([z.string(), z.number()]);

/** How a file is opened, for training and for prediction. */
export const fileOptions = z.object({
  /** The sheet of a workbook. */
  sheet: z.string().optional(),
  /** The encoding of text with no byte-order mark. The default is UTF-8. */
  encoding: z.string().optional(),
  /** Only the rows that meet this condition, such as `Age >= 18 and Sex == "male"`. */
  where: z.string().optional(),
  /** Needed only where the cells leave it open. */
  decimal: z.enum(["point", "comma"]).optional(),
  /** Codes for a missing value, beside the usual ones: `["999", "smoker=9,99"]`, or `{ smoker: [9, 99] }`. */
  missing: z.union([z.array(code), z.record(z.string(), z.union([code, z.array(code)]))]).optional(),
});

export type FileOptions = z.input<typeof fileOptions>;

export const DECIMAL_MARKS = { point: ".", comma: "," } as const;
