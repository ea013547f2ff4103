import { cast } from "@islet/core/tensor";
import { presentCount, quantilesOf, variesOver } from "@islet/numeric";
import { z } from "zod";
import { piecewiseAt, piecewiseGraph, piecewiseThrough } from "../piecewise.ts";
import { defineColumnwise, isMeasurement } from "./columnwise.ts";

export const quantileScale = defineColumnwise({
  kind: "quantile-scale",
  sklearn: { quantiles: "n_quantiles" },
  module: import.meta.url,
  summary: "Replaces each value by its rank in training, from 0 to 1",
  options: z.object({
    quantiles: z.int().min(2).default(50).describe("Points between which ranks are interpolated"),
  }),
  actsOn: isMeasurement,
  fit({ quantiles }, { values }, { weights }) {
    if (!variesOver(values, 1)) return undefined;
    const steps = Math.min(quantiles, presentCount(values)) - 1;
    const shares = Array.from({ length: steps + 1 }, (_, step) => step / steps);
    const points = quantilesOf(values, shares, weights);
    const knots = [...new Set(points)].map((x) => {
      const [before, after] = [points.indexOf(x) / steps, points.lastIndexOf(x) / steps];
      // As in scikit-learn, a tied value takes its middle rank, except at either end.
      return { x, before, after, y: before === 0 ? 0 : after === 1 ? 1 : (before + after) / 2 };
    });
    return piecewiseThrough(knots);
  },
  apply(ranks, column) {
    const values = column.values.slice();
    for (let row = 0; row < values.length; row++) values[row] = piecewiseAt(ranks, values[row]);
    return [{ ...column, values }];
  },
  toGraph: (ranks, x) => [cast(piecewiseGraph(ranks, x), "float32")],
});
