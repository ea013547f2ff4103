import { extentOf, momentsOf, presentValues, quantilesOf } from "@islet/core";
import { add, cast, log, maximum } from "@islet/core/tensor";
import { z } from "zod";
import { defineColumnwise, isMeasurement, variesOver } from "./columnwise.ts";

export const logSkewed = defineColumnwise({
  kind: "log-skewed",
  module: import.meta.url,
  summary: "Takes the logarithm of each measurement that is never negative and has a long right tail",
  options: z.object({
    skewness: z.number().min(0).default(1).describe("The skewness from which a column counts"),
  }),
  actsOn: isMeasurement,
  fit({ skewness }, { values }, { weights }) {
    if (!variesOver(values, 10) || extentOf(values)[0] < 0) return undefined;
    const { mean, variance } = momentsOf(values, weights);
    const present = presentValues(values);
    let third = 0;
    for (let row = 0; row < present.length; row++)
      third += (present[row] - mean) * (present[row] - mean) * (present[row] - mean);
    if (third / present.length < skewness * variance ** 1.5) return undefined;
    // The offset keeps zero finite, and on the scale of the column's small values.
    const [small] = quantilesOf(
      present.filter((value) => value > 0),
      [0.1],
    );
    return { offset: present.includes(0) ? small : small / 10 };
  },
  apply({ offset }, column) {
    const values = new Float32Array(column.values.length);
    for (let row = 0; row < values.length; row++)
      values[row] = Math.log(Math.max(column.values[row], 0) + offset);
    return [{ ...column, values }];
  },
  toGraph: ({ offset }, x) => [cast(log(add(maximum(cast(x, "float64"), 0), offset)), "float32")],
});
