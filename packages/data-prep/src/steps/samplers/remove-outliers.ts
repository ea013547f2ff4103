import { defineSampler, InputError, takeRows } from "@islet/core";
import { listOf, quote } from "@islet/core/errors";
import { indicesWhere, prevalenceOf } from "@islet/numeric";
import { z } from "zod";
import { fenceOptions, fencesOf } from "../fences.ts";
import { isMeasurement } from "../transforms/columnwise.ts";

export const removeOutliers = defineSampler({
  kind: "remove-outliers",
  module: import.meta.url,
  summary: "Drops the training rows that have an outlier in any measurement",
  options: fenceOptions.extend({
    columns: z.array(z.string()).optional().describe("The only columns to judge by"),
  }),
  addsRows: false,
  sample({ columns: named, ...rule }, data, { onNotice }) {
    const { rows, columns } = data.table;
    const unknown = named?.filter((name) => !columns.some(({ source }) => source === name)) ?? [];
    if (unknown.length > 0)
      throw new InputError(`remove-outliers has no column ${listOf(unknown.map(quote))}.`);
    const outlying = new Uint8Array(rows);
    for (const { source, values } of columns.filter(isMeasurement)) {
      const fences = named?.includes(source) === false ? undefined : fencesOf(rule, values, data);
      if (!fences) continue;
      const [low, high] = fences;
      for (let row = 0; row < rows; row++) if (values[row] < low || values[row] > high) outlying[row] = 1;
    }
    const inliers = indicesWhere(rows, (row) => !outlying[row]);
    const kept = takeRows(data, inliers);
    if (prevalenceOf(kept) % 1 > 0) return kept;
    onNotice(
      "Removing outliers would have removed every patient with one of the outcomes, so none was removed.",
    );
    return data;
  },
});
