import { z } from "zod";

/** What every column has. */
export const named = {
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
const role = {
  /** True for an input that the model reads only by way of derived columns. */
  indirect: z.boolean().optional(),
  /** True for an input of a published equation, of which no patient has been seen. Its figures are then placeholders, but for a range that was stated. */
  unseen: z.boolean().optional(),
};

/** How one of the user's columns is read. */
export const fieldSchema = z.discriminatedUnion("type", [
  z.object({
    ...named,
    ...role,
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
    /** In a column with zeros: where the usual range of its other values starts. */
    usualAboveZero: z.number().optional(),
    /** In any other column of a few whole numbers: those that enough patients had, in order. */
    codes: z.array(z.number()).optional(),
    /** True if there were other codes, which too few patients had for them to be listed. */
    otherCodes: z.boolean().optional(),
    /** The columns that this one was below in hardly any patient. */
    notBelow: z.array(z.string()).optional(),
    /** What the model puts in place of a missing value; null if that depends on the other columns. */
    fill: z.number().nullable().optional(),
    gaps,
    zeroIsMissing: z.boolean().optional(),
    /** The user said that every number is real, so none is taken for a code or a slip. */
    verbatim: z.boolean().optional(),
    /** The user's cells are dates, and the number counts days from 1970-01-01. */
    date: z.boolean().optional(),
    /** For the latest value of a series, which is the input in its place: that series' name. */
    madeFrom: z.string().optional(),
  }),
  z.object({
    ...named,
    ...role,
    type: z.literal("category"),
    /** Canonical spellings. Those that few patients have are not listed. */
    categories: z.array(z.string()),
    /** Each one's share of the training rows. */
    shares: z.array(z.number()),
    gaps,
  }),
]);
export type Field = z.infer<typeof fieldSchema>;
export type NumberField = Extract<Field, { type: "number" }>;
