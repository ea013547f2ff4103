import { clamp } from "@islet/core/tensor";
import { fenceOptions, fencesOf } from "../fences.ts";
import { defineColumnwise, isMeasurement } from "./columnwise.ts";

export const clip = defineColumnwise({
  kind: "clip",
  module: import.meta.url,
  summary: "Pulls outliers in to the nearest bound, and keeps every row",
  options: fenceOptions,
  actsOn: isMeasurement,
  fit: (options, { values }, { weights }) => fencesOf(options, values, weights)?.map(Math.fround),
  apply: ([low, high], column) => [
    { ...column, values: column.values.map((value) => Math.min(Math.max(value, low), high)) },
  ],
  toGraph: ([low, high], x) => [clamp(x, low, high)],
});
