import { z } from "zod";
import type { DataSource } from "./formats/source.ts";

const code = z.union([z.string(), z.number()]);

/** How a file is opened, for training and for prediction. */
export const fileOptions = z.object({
  /** The sheet of a workbook. */
  sheet: z.string().optional(),
  /** The encoding of text with no byte-order mark. The default is UTF-8. */
  encoding: z.string().optional(),
  /** Only the rows that meet this condition, such as `Age >= 18 and Sex == "male"`. */
  where: z.string().optional(),
  /** The zone of times that are written with none, such as "UTC" or "Europe/Berlin". */
  timeZone: z.string().optional(),
  /** The unit of columns of times that state none: `"days"`, or `["stay=hours"]`. */
  timeUnit: z.union([z.string(), z.array(z.string())]).optional(),
  /** Needed only where the cells leave it open. */
  decimal: z.enum(["point", "comma"]).optional(),
  /** Codes for a missing value, beside the usual ones: `["999", "smoker=9,99"]`, or `{ smoker: [9, 99] }`. */
  missing: z.union([z.array(code), z.record(z.string(), z.union([code, z.array(code)]))]).optional(),
});

/** For a model of histories. In training, the other options say how the visits are laid out. */
export const visitOptions = z.object({
  /** A table of visits or results. */
  visits: z.custom<DataSource>().optional(),
  /** Their sheet, in a workbook. */
  visitsSheet: z.string().optional(),
  /** The moment of prediction: a time, a column of them, or a condition that a visit meets. */
  asOf: z.union([z.string(), z.number()]).optional(),
});
export type VisitOptions = z.input<typeof visitOptions>;

export type FileOptions = z.input<typeof fileOptions>;

export const DECIMAL_MARKS = { point: ".", comma: "," } as const;
