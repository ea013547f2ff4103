import { z } from "zod";

const named = {
  name: z.string(),
  label: z.string().optional(),
  unit: z.string().optional(),
  /** Display names of values. */
  values: z.record(z.string(), z.string()).optional(),
  /** Codes that mean a missing value in this column alone. */
  missing: z.array(z.string()).optional(),
};
/** The share of training rows with a missing value. */
const gaps = z.number();

/** How one of the user's columns is read. */
export const fieldSchema = z.discriminatedUnion("type", [
  z.object({
    ...named,
    type: z.literal("number"),
    /** Holds every training value, rounded outward so that it shows no patient's own. */
    range: z.tuple([z.number(), z.number()]),
    mean: z.number(),
    sd: z.number(),
    median: z.number().optional(),
    /** Leaves out the most extreme patients at each end, among whom a table's slips are. */
    usual: z.tuple([z.number(), z.number()]).optional(),
    /** The only two values that training had, as in a yes/no column. */
    pair: z.tuple([z.number(), z.number()]).optional(),
    /** What the model puts in place of a missing value; null if that depends on the other columns. */
    fill: z.number().nullable().optional(),
    gaps,
    zeroIsMissing: z.boolean().optional(),
    /** The user said that every number is real, so none is taken for a code or a slip. */
    verbatim: z.boolean().optional(),
    /** The user's cells are dates, and the number counts days from 1970-01-01. */
    date: z.boolean().optional(),
    /** For a column that is made from a series, and so is no input: that series, and the place among its columns. */
    madeFrom: z.tuple([z.string(), z.int()]).optional(),
  }),
  z.object({
    ...named,
    type: z.literal("category"),
    /** Canonical spellings. Those that few patients have are not listed. */
    categories: z.array(z.string()),
    /** Each one's share of the training rows. */
    shares: z.array(z.number()),
    gaps,
  }),
]);
export type Field = z.infer<typeof fieldSchema>;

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
  asOf: z.string(),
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
  /** With follow-up, `negative` means censored. */
  followUp: z
    .object({
      name: z.string(),
      start: z.string().optional(),
      unit: z.string().optional(),
      competing: z.array(z.string()),
    })
    .optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

/** Text without padding, repeated spaces or control characters. */
export function cleanText(text: string): string {
  return text
    .replace(/[\s\p{Cc}\u200b]+/gu, " ")
    .trim()
    .normalize("NFC");
}

/** What two spellings of one name or category have in common. */
export function foldText(text: string): string {
  return cleanText(text)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\p{L})\.$/u, "");
}

/** An order of categories that depends on neither the locale, the letter case nor the order of rows. */
export function compareText(a: string, b: string): number {
  const [left, right] = foldText(a) === foldText(b) ? [a, b] : [foldText(a), foldText(b)];
  return Number(left > right) - Number(left < right);
}
