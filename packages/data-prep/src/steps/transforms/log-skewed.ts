import { quantilesOfPatients } from "@islet/core/schema";
import { add, cast, log, maximum } from "@islet/core/tensor";
import { extentOf, math, momentsOf, variesOver } from "@islet/numeric";
import { z } from "zod";
import { defineColumnwise, isMeasurement } from "./columnwise.ts";

export const logSkewed = defineColumnwise({
  kind: "log-skewed",
  module: import.meta.url,
  summary: "Takes the logarithm of each measurement that is never negative and has a long right tail",
  options: z.object({
    skewness: z.number().min(0).default(1).describe("The skewness from which a column counts"),
  }),
  actsOn: isMeasurement,
  fit({ skewness }, { values }, data) {
    const { weights } = data;
    if (!variesOver(values, 10)) return undefined;
    const [least] = extentOf(values);
    if (least < 0) return undefined;
    const { mean, variance, weight } = momentsOf(values, weights);
    let third = 0;
    for (let row = 0; row < values.length; row++)
      third += weights[row] * (values[row] - mean) * (values[row] - mean) * (values[row] - mean) || 0;
    if (third / weight < skewness * math.pow(variance, 1.5)) return undefined;
    // The offset keeps zero finite, and on the scale of the column's small values.
    const positive = least > 0 ? values : values.map((value) => value || Number.NaN);
    const [small] = quantilesOfPatients(positive, [0.1], data);
    if (Number.isNaN(small)) return undefined;
    return { offset: least === 0 ? small : small / 10 };
  },
  apply({ offset }, column) {
    const values = new Float32Array(column.values.length);
    for (let row = 0; row < values.length; row++)
      values[row] = math.log(Math.max(column.values[row], 0) + offset);
    return [{ ...column, values }];
  },
  toGraph: ({ offset }, x) => [cast(log(add(maximum(cast(x, "float64"), 0), offset)), "float32")],
});
