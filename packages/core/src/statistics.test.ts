import fc from "fast-check";
import { expect, test } from "vitest";
import { auc } from "./metrics.ts";
import { momentsOf, quantilesOf } from "./statistics.ts";

test("the AUC is the share of rightly ordered pairs", () => {
  const rows = fc.array(fc.tuple(fc.nat(1), fc.nat(6)), { minLength: 1, maxLength: 40 });
  const property = fc.property(rows, (pairs) => {
    const of = (label) => pairs.filter(([own]) => own === label).map(([, risk]) => risk);
    const wins = of(1).flatMap((positive) =>
      of(0).map((negative) => (Math.sign(positive - negative) + 1) / 2),
    );
    const area = auc(
      Uint8Array.from(pairs, ([label]) => label),
      Float64Array.from(pairs, ([, risk]) => risk),
    );
    if (wins.length === 0) expect(area).toBeNaN();
    else expect(area).toBeCloseTo(wins.reduce((a, b) => a + b) / wins.length, 12);
  });
  fc.assert(property, { seed: 1 });
});

test("quantiles interpolate and skip gaps, whether selected or sorted", () => {
  const values = Float32Array.of(7, Number.NaN, 1, 3, 10);
  expect(quantilesOf(values, [0.25, 0.5, 1])).toEqual([2.5, 5, 10]);
  expect(quantilesOf(values, [0, 0.25, 0.5, 1])).toEqual([1, 2.5, 5, 10]);
});

test("a weight counts as that many copies", () => {
  expect(momentsOf(Float32Array.of(1, Number.NaN, 5), Float64Array.of(3, 9, 1))).toEqual({
    mean: 2,
    variance: 3,
  });
});
