import { createDataset, numberColumn } from "@islet/core";
import { createRandom, range } from "@islet/numeric";
import { expect, test } from "vitest";
import { curvesOf } from "./curves.ts";
import { scoreViews } from "./score-views.ts";

const ROWS = 400;
const random = createRandom(5);
const risks = Float64Array.from(range(ROWS), () => 0.9 * random() ** 2);
const labels = Uint8Array.from(risks, (risk) => random() < risk);
const outcome = {
  type: "event",
  times: Float32Array.from(risks, () => Math.ceil(20 * random()) / 10),
  causes: labels.map((label) => label || 2 * Number(random() < 0.3)),
  horizons: [1],
};

test.each([
  ["plain rows", {}],
  [
    "weights and groups",
    { weights: risks.map(() => 0.2 + 3 * random()), groups: range(ROWS).map((row) => row % 90) },
  ],
  ["censoring", { outcome }],
])("with %s, a threshold's figures are those of a run at that threshold", async (_, more) => {
  const data = createDataset({ rows: ROWS, columns: [numberColumn("risk", risks)] }, labels, more);
  const times = more.outcome ? 10 : 1;
  const repeats = [1, 0.8].map((scale) => [
    { rows: range(ROWS), risks: Float64Array.from(range(times * ROWS), (at) => scale * risks[at % ROWS]) },
  ]);
  const [scored] = scoreViews(data, repeats);
  const { thresholds } = await curvesOf(scored.view, scored.repeats);
  for (const threshold of [0.01, 0.2, 0.65]) {
    const [{ metrics }] = scoreViews(data, repeats, { threshold });
    const point = thresholds.find((other) => other.threshold === threshold);
    for (const name of ["sensitivity", "specificity", "ppv", "npv", "netBenefit"])
      for (const end of ["value", "low", "high"]) expect(point[name][end]).toBeCloseTo(metrics[name][end], 8);
  }
});
