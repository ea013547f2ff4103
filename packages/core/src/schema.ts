import { z } from "zod";
import { sumOf } from "./arrays.ts";
import { extentOf, momentsOf, presentValues } from "./statistics.ts";
import { type Column, cellsOf, levelCounts, type Table } from "./table.ts";

const named = { name: z.string(), label: z.string().optional(), unit: z.string().optional() };
/** The share of training rows with a gap. */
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
    gaps,
    zeroIsMissing: z.boolean().optional(),
    /** The user's cells are dates, and the number counts days from 1970-01-01. */
    date: z.boolean().optional(),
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

/** How the outcome is read. */
export const outcomeSchema = z.object({
  ...named,
  positive: z.array(z.string()).optional(),
  negative: z.array(z.string()).optional(),
  positiveAbove: z.number().optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

/** A category with fewer patients than this is never named in a model. */
export const LEAST_CATEGORY_ROWS = 5;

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

function roundedRange(values: Float32Array): [number, number] {
  const [least, greatest] = extentOf(values).map((value) => Number(value.toPrecision(7)));
  if (!(least <= greatest)) return [0, 0];
  const step = 10 ** Math.floor(Math.log10((greatest - least || Math.abs(least) || 1) / 5));
  const rounded = (steps: number): number => Number((steps * step).toPrecision(12));
  return [rounded(Math.floor(least / step)), rounded(Math.ceil(greatest / step))];
}

export function fieldOf(column: Column): Field {
  const { name } = column;
  const rows = cellsOf(column).length;
  const short = (value: number): number => Number(value.toPrecision(4)) || 0;
  if (column.type === "number") {
    const { values } = column;
    const present = presentValues(values);
    // With only a few values, even the mean would give them away.
    const { mean = 0, variance = 0 } =
      present.length < LEAST_CATEGORY_ROWS
        ? {}
        : momentsOf(present, new Float64Array(present.length).fill(1));
    return {
      name,
      type: "number",
      range: roundedRange(values),
      mean: short(mean),
      sd: short(Math.sqrt(variance)),
      gaps: short(1 - present.length / rows),
    };
  }
  const counts = levelCounts(column);
  const common = [...counts.keys()]
    .filter((level) => counts[level] >= LEAST_CATEGORY_ROWS)
    .sort((a, b) => compareText(column.levels[a], column.levels[b]));
  return {
    name,
    type: "category",
    categories: common.map((level) => column.levels[level]),
    shares: common.map((level) => short(counts[level] / rows)),
    gaps: short(1 - sumOf(counts) / rows),
  };
}

export function fieldsOf(table: Table): Field[] {
  return table.columns.map(fieldOf);
}

/** Display names and units, by column. */
export type Labels = Readonly<Record<string, { readonly label?: string; readonly unit?: string }>>;

/** Labels for columns that the fields lack are passed over. */
export function withLabels<F extends Field>(fields: readonly F[], labels: Labels): F[] {
  const byName = new Map(Object.entries(labels).map(([name, own]) => [foldText(name), own]));
  return fields.map((field) => ({ ...field, ...byName.get(foldText(field.name)) }));
}
