import { cellsOf, defineTransform } from "@islet/core";
import { keepsColumns } from "@islet/core/fitting";
import { isStep } from "@islet/core/histories";
import { z } from "zod";

function varies(cells: Float32Array | Int32Array): boolean {
  for (let row = 1; row < cells.length; row++) if (!Object.is(cells[row], cells[0])) return true;
  return false;
}

export const dropConstant = defineTransform({
  kind: "drop-constant",
  module: import.meta.url,
  monotone: true,
  summary: "Drops the columns that have one value in every training row",
  options: z.object({}),
  takes: "anything",
  // Every step of a sequence must keep the same columns.
  fit: (_options, { table: { columns } }) => ({
    kept: [...columns.keys()].filter((at) => isStep(columns[at]) || varies(cellsOf(columns[at]))),
  }),
  ...keepsColumns,
});
