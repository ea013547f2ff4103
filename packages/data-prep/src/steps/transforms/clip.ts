import { inRawUnits } from "@islet/core/fitting";
import { clamp } from "@islet/core/tensor";
import { fenceOptions, fencesOf } from "../fences.ts";
import { defineColumnwise, isMeasurement } from "./columnwise.ts";

export const clip = defineColumnwise({
  kind: "clip",
  module: import.meta.url,
  summary: "Pulls outliers in to the nearest bound, and keeps every row",
  options: fenceOptions,
  actsOn: isMeasurement,
  fit: (options, { values }, data) => fencesOf(options, values, data)?.map(Math.fround),
  apply([low, high], column) {
    const values = column.values.slice();
    for (let row = 0; row < values.length; row++) {
      if (values[row] < low) values[row] = low;
      else if (values[row] > high) values[row] = high;
    }
    return [{ ...column, values }];
  },
  terms(fences, term) {
    const bounds = fences.map((fence) => inRawUnits(term, fence));
    return [{ ...term, expression: { type: "clipped", of: term.expression, bounds } }];
  },
  toGraph: ([low, high], x) => [clamp(x, low, high)],
});
