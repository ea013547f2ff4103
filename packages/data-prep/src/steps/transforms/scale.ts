import type { Dataset, SpecHelper } from "@islet/core";
import { inRawUnits } from "@islet/core/fitting";
import { disclosedMoments, quantilesOfPatients } from "@islet/core/schema";
import { div, sub } from "@islet/core/tensor";
import { extentOf, rescaled } from "@islet/numeric";
import { z } from "zod";
import { defineColumnwise, isMeasurement } from "./columnwise.ts";

const noOptions = z.object({});

type Locate = (values: Float32Array, data: Dataset) => [centre: number, spread: number];

function defineScaler(
  kind: string,
  summary: string,
  locate: Locate,
): SpecHelper<"transform", typeof noOptions> {
  return defineColumnwise({
    kind,
    summary,
    module: import.meta.url,
    options: noOptions,
    actsOn: isMeasurement,
    fit(_options, { values }, data) {
      const [centre, spread] = locate(values, data).map(Math.fround);
      return Number.isFinite(centre) ? { centre, spread: spread > 0 ? spread : 1 } : undefined;
    },
    apply: ({ centre, spread }, column) => [{ ...column, values: rescaled(column.values, centre, spread) }],
    terms: ({ centre, spread }, term) => [
      { ...term, centre: inRawUnits(term, centre), spread: term.spread * spread },
    ],
    toGraph: ({ centre, spread }, x) => [div(sub(x, centre), spread)],
  });
}

export const standardize = defineScaler(
  "standardize",
  "Scales to mean 0 and standard deviation 1",
  (values, { patients, weights }) => {
    const { mean, sd } = disclosedMoments(values, patients, weights);
    return [mean, sd];
  },
);

export const minMax = defineScaler("min-max", "Scales the training range to 0 to 1", (values) => {
  const [least, greatest] = extentOf(values);
  return [least, greatest - least];
});

export const robustScale = defineScaler(
  "robust-scale",
  "Scales to median 0 and interquartile range 1",
  (values, data) => {
    const [lower, median, upper] = quantilesOfPatients(values, [0.25, 0.5, 0.75], data);
    return [median, upper - lower];
  },
);
