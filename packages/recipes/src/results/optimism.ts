// How much a model's scores on its own patients flatter it, by Harrell's bootstrap.

import { type Dataset, takeRows } from "@islet/core";
import { viewsOf } from "@islet/core/fitting";
import { risksAt } from "@islet/core/outcomes";
import {
  asShare,
  type Corrected,
  corrected,
  judgeOf,
  type Performance,
  unitsOf,
  type ViewOptimism,
} from "@islet/evaluation";
import { take } from "@islet/numeric";
import type { Overall } from "../outcomes/methods.ts";
import { methodsOf } from "../outcomes/registry.ts";

/** The figures are those of the last output. */
export interface Optimism extends ViewOptimism {
  readonly refits: number;
  /** What was drawn with replacement. */
  readonly resampled: "patients" | "clusters";
  /** The corrected calibration slope: that on the linear predictor with follow-up. Coefficients times this would be neither too extreme nor too modest. */
  readonly shrinkage: number;
  /** With follow-up. */
  readonly horizons?: readonly (ViewOptimism & { readonly horizon: number })[];
  readonly harrell?: Corrected;
  readonly coxSlope?: Corrected;
}

interface Scores {
  readonly views: readonly Performance[];
  readonly overall?: Overall;
}

export interface OptimismTally {
  /** A refit's training rows, and its risks for every row of the table. */
  add(train: Int32Array, risks: Float64Array): void;
  result(): Optimism;
}

/** `ofModel` are the model's risks for its own training rows. */
export function optimismTally(whole: Dataset, ofModel: Float64Array): OptimismTally {
  const { rows } = whole.table;
  const data = { ...(methodsOf(whole).forOneRisk?.(whole) ?? whole), table: { rows, columns: [] } };
  const [views, { overall }] = [viewsOf(data), methodsOf(data)];
  const byOutput = (risks: Float64Array): Float64Array[] =>
    views.map(({ position }) => risksAt(risks, rows, position));
  const apparent = byOutput(ofModel);
  const judges = views.map((view, at) => judgeOf(view, apparent[at]));
  const scoresOn = (some: Dataset, theirViews: typeof views, risks: readonly Float64Array[]): Scores => ({
    views: judges.map((judge, at) => judge.performance(theirViews[at], risks[at])),
    overall: overall(some, risks[risks.length - 1]),
  });
  const refits: [own: Scores, all: Scores][] = [];
  return {
    add(train, all) {
      const [sample, risks] = [takeRows(data, train), byOutput(all)];
      const ofSample = risks.map((ofOutput) => take(ofOutput, train));
      refits.push([scoresOn(sample, viewsOf(sample), ofSample), scoresOn(data, views, risks)]);
    },
    result() {
      const { widening } = unitsOf(data);
      const outputs = judges.map((judge, at) =>
        judge.optimism(
          refits.map(([own, all]) => [own.views[at], all.views[at]]),
          widening,
        ),
      );
      const ofAll = overall(data, apparent[apparent.length - 1]);
      const [harrell, coxSlope] = (["harrell", "coxSlope"] as const).map(
        (name) =>
          ofAll &&
          corrected(
            ofAll[name],
            refits.map(([own, all]) => Number(own.overall?.[name]) - Number(all.overall?.[name])),
            widening,
          ),
      );
      const last = outputs[outputs.length - 1];
      const horizons = views.flatMap(({ horizon }, at) =>
        horizon === undefined ? [] : { horizon, ...outputs[at] },
      );
      return {
        refits: refits.length,
        resampled: data.sampling?.clusters ? "clusters" : "patients",
        shrinkage: (coxSlope ?? last.calibrationSlope).corrected.value,
        ...last,
        ...(horizons.length > 0 && { horizons }),
        ...(harrell && { harrell: asShare(harrell), coxSlope }),
      };
    },
  };
}
