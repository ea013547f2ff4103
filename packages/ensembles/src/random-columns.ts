import { defineTransform } from "@islet/core";
import { keepsColumns } from "@islet/core/fitting";
import { createRandom, range, sampleOf } from "@islet/numeric";
import { z } from "zod";

export const randomColumns = defineTransform({
  kind: "random-columns",
  module: import.meta.url,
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
    // The margin keeps 0.6 x 5, say, from falling a hair short of 3.
    const count = Math.min(columns.length, Math.max(1, Math.floor(share * columns.length + 1e-9)));
    return { kept: [...sampleOf(range(columns.length), count, createRandom(seed))] };
  },
  ...keepsColumns,
});
