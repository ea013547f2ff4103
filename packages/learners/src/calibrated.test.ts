import { readFileSync } from "node:fs";
import { fitPlatt, logOdds } from "@islet/numeric";
import { expect, test } from "vitest";
import { isotonicKnots } from "./calibrated.ts";

test("Platt's curve and the isotonic pools match scikit-learn", () => {
  const { risks, labels, platt, pools } = JSON.parse(
    readFileSync(new URL("../fixtures/calibration.json", import.meta.url), "utf8"),
  );
  const outcomes = { labels: Uint8Array.from(labels), weights: new Float64Array(labels.length).fill(1) };
  const near = (point) =>
    Object.fromEntries(Object.entries(point).map(([key, value]) => [key, expect.closeTo(value, 4)]));
  expect(fitPlatt(risks.map(logOdds), outcomes)).toEqual(near(platt));
  expect(isotonicKnots(Float64Array.from(risks), outcomes)).toEqual(pools.map(near));
});
