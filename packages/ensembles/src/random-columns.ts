import { defineTransform } from "@islet/core";
import { keepsColumns } from "@islet/core/fitting";
import { isStep } from "@islet/core/histories";
import { bounded, createRandom, groupBy, range, sampleOf } from "@islet/numeric";
import { z } from "zod";

export const randomColumns = defineTransform({
  kind: "random-columns",
  module: import.meta.url,
  monotone: true,
  summary: "Keeps a random subset of the columns",
  options: z.object({
    share: z
      .number()
      .positive()
      .max(1)
      .default(0.6)
      .describe("The share to keep, rounded down to at least one column"),
  }),
  takes: "anything",
  fit({ share }, { table: { columns } }, { seed }) {
    // With histories, whole series are drawn. Every member keeps the fixed columns, and so has the same shape.
    const steps = [...columns.keys()].filter((at) => isStep(columns[at]));
    const series = [...groupBy(steps, (at) => columns[at].source).values()];
    const choices = series.length > 0 ? series : columns.map((_, at) => [at]);
    // The margin keeps 0.6 x 5, say, from falling a hair short of 3.
    const count = bounded(Math.floor(share * choices.length + 1e-9), 1, choices.length);
    const fixed = series.length > 0 ? [...columns.keys()].filter((at) => !isStep(columns[at])) : [];
    const drawn = sampleOf(range(choices.length), count, createRandom(seed));
    return { kept: [...fixed, ...Array.from(drawn, (at) => choices[at]).flat()] };
  },
  ...keepsColumns,
});
