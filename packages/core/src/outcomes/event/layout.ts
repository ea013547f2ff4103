// A saved model of follow-up has two outputs: the risks by each horizon, and each patient's whole incidence curve.

import { joinArrays, linearScores } from "@islet/numeric";
import { matmul } from "../../tensor/math.ts";
import { gather, integers, split, transpose } from "../../tensor/shape.ts";
import { constant } from "../../tensor/tensor.ts";
import { type Layout, OUTPUT_NAME, type SavedOutputs } from "../kind.ts";
import { risksAt } from "../risks.ts";
import { risksByBaseline } from "./baseline.ts";
import { interpolation, timesFor } from "./times.ts";

const CURVE_NAME = "incidence";

function timesOf({ horizons = [], times }: SavedOutputs): readonly number[] {
  return times ?? timesFor({ horizons: horizons.map(({ horizon }) => horizon), origin: horizons[0]?.origin });
}

export function eventLayout(saved: SavedOutputs): Layout {
  const times = timesOf(saved);
  const origin = saved.horizons?.[0]?.origin;
  const outputs = (saved.horizons ?? []).map(({ horizon, name, threshold }) => ({
    name: `${OUTPUT_NAME}_${name}`,
    position: times.indexOf(horizon),
    horizon,
    threshold,
  }));
  return {
    format: 2,
    width: times.length,
    outputs,
    thresholds: outputs.map(({ threshold }) => threshold),
    metadata: { times: [...times] },
    names: [OUTPUT_NAME, CURVE_NAME],
    tensorsOf: (curve) => [
      transpose(gather(transpose(curve), integers(outputs.map(({ position }) => position)))),
      curve,
    ],
    columnsFrom(other, curve) {
      const weights = interpolation(timesOf(other), times, origin);
      return split(matmul(curve, constant(weights.flat(), [weights.length, times.length])), times.length, 1);
    },
    risksFrom(other, risks, ratios) {
      const from = timesOf(other);
      if (other.baseline && ratios)
        return risksByBaseline(other.baseline, { times: from, risks, ratios }, times, origin);
      const rows = risks.length / from.length;
      const columns = from.map((_, position) => risksAt(risks, rows, position));
      const sums = times.map((time) => ({
        intercept: 0,
        coefficients: new Float64Array(interpolation(from, [time], origin).flat()),
      }));
      return joinArrays(sums.map((sum) => linearScores(sum, columns, rows)));
    },
  };
}
