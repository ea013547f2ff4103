import { type Dataset, defineSampler, rowsByClass, takeRows } from "@islet/core";
import { createRandom, drawsBelow, joinArrays, range, sampleOf, take } from "@islet/numeric";
import { z } from "zod";

export const balanceOptions = z.object({
  ratio: z
    .number()
    .positive()
    .max(1)
    .default(1)
    .describe("Rows of the smaller class for each row of the larger, afterwards"),
});

export interface Classes {
  readonly minority: Int32Array;
  readonly majority: Int32Array;
}

export function classesOf({ labels }: Dataset): Classes {
  const [negative, positive] = rowsByClass(labels);
  return positive.length <= negative.length
    ? { minority: positive, majority: negative }
    : { minority: negative, majority: positive };
}

/** How many rows the smaller class lacks. */
export function shortfall({ minority, majority }: Classes, ratio: number): number {
  return minority.length === 0 ? 0 : Math.max(0, Math.round(ratio * majority.length) - minority.length);
}

export const oversample = defineSampler({
  kind: "oversample",
  module: import.meta.url,
  summary: "Copies random rows of the smaller class",
  options: balanceOptions,
  addsRows: true,
  sample({ ratio }, data, { seed }) {
    const classes = classesOf(data);
    const { minority } = classes;
    const random = createRandom(seed);
    const copies = take(minority, drawsBelow(random, minority.length, shortfall(classes, ratio)));
    return takeRows(data, joinArrays([range(data.table.rows), copies]));
  },
});

export const undersample = defineSampler({
  kind: "undersample",
  module: import.meta.url,
  summary: "Drops random rows of the larger class",
  options: balanceOptions,
  addsRows: false,
  sample({ ratio }, data, { seed }) {
    const { minority, majority } = classesOf(data);
    const count = Math.min(majority.length, Math.round(minority.length / ratio) || Infinity);
    return takeRows(data, joinArrays([minority, sampleOf(majority, count, createRandom(seed))]).sort());
  },
});
