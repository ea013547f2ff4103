// fixtures/sites.R makes the expected values.
import { readFileSync } from "node:fs";
import { createDataset, numberColumn } from "@islet/core";
import { indicesWhere } from "@islet/numeric";
import { expect, test } from "vitest";
import { calibrationFaults } from "./calibration-faults.ts";
import { calibrationSlope } from "./pooled.ts";
import { scoreViews } from "./score-views.ts";

const R = JSON.parse(readFileSync(new URL("../fixtures/sites.json", import.meta.url), "utf8"));

function metricsBySite({ site, risk, y }) {
  const data = createDataset({ rows: y.length, columns: [numberColumn("risk", risk)] }, y);
  const folds = [...new Set(site)].map((name) => {
    const rows = indicesWhere(y.length, (row) => site[row] === name);
    return { rows, risks: Float64Array.from(rows, (row) => risk[row]) };
  });
  return scoreViews(data, [folds], { bySite: true })[0].metrics;
}

test.each(["calibrationIntercept", "calibrationSlope"])("over sites, %s is metafor's", (name) => {
  const { heterogeneity, ...estimate } = metricsBySite(R)[name];
  for (const [key, value] of Object.entries({ ...estimate, ...heterogeneity }))
    expect(value).toBeCloseTo(R[name][key], 3);
});

test("a site with no events has no say, and sites that are off in both directions are a fault", () => {
  const more = (values, value) => [...values, ...Array(20).fill(value)];
  const metrics = metricsBySite({ site: more(R.site, 6), risk: more(R.risk, 0.2), y: more(R.y, 0) });
  expect(metrics.calibrationSlope.value).toBeCloseTo(R.calibrationSlope.value, 3);
  expect(calibrationFaults(metrics)).toEqual(["off by different amounts at different sites"]);
});

test("risks that part the outcomes have no calibration slope", () => {
  const outcomes = { labels: Uint8Array.of(0, 0, 0, 1, 1), weights: new Float64Array(5).fill(1) };
  expect(calibrationSlope(outcomes, Float64Array.of(0.1, 0.2, 0.3, 0.4, 0.5)).value).toBeNaN();
});
