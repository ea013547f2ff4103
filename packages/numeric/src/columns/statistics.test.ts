import fc from "fast-check";
import { expect, test } from "vitest";
import { auc } from "../ranking.ts";
import { ascendingOrder, quantileOfSorted, quantilesOf, sortedValues } from "./sorting.ts";
import { extentOf, momentsOf, variesOver } from "./statistics.ts";

test("the AUC is the share of rightly ordered pairs", () => {
  const rows = fc.array(fc.tuple(fc.nat(1), fc.nat(6)), { minLength: 1, maxLength: 40 });
  const property = fc.property(rows, (pairs) => {
    const of = (label) => pairs.filter(([outcome]) => outcome === label).map(([, risk]) => risk);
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

test("quantiles interpolate and skip missing values", () => {
  const values = Float32Array.of(7, Number.NaN, 1, 3, 10);
  expect(quantilesOf(values, [0.25, 0.5, 1])).toEqual([2.5, 5, 10]);
  expect(quantilesOf(values, [0, 0.25, 0.5, 0.75, 1])).toEqual([1, 2.5, 5, 7.75, 10]);
  expect(quantilesOf(Float32Array.of(Infinity, -0, 2, -1e-45, 0, -Infinity, 3), [0, 5 / 6, 1])).toEqual([
    -Infinity,
    3,
    Infinity,
  ]);
  expect(quantilesOf(Float32Array.of(Number.NaN), [0.5])).toEqual([Number.NaN]);
});

test("a weight counts as that many copies", () => {
  expect(momentsOf(Float32Array.of(1, Number.NaN, 5), Float64Array.of(3, 9, 1))).toEqual({
    mean: 2,
    variance: 3,
    weight: 4,
  });
});

test("sorting and summaries agree with plain loops, on columns shorter and longer than a block", () => {
  const value = fc.oneof(fc.float({ min: -1e6, max: 1e6 }), fc.integer({ min: -3, max: 3 }));
  const property = fc.property(
    fc.array(value, { minLength: 1 }),
    fc.integer({ min: 1, max: 5000 }),
    (pool, rows) => {
      const values = Float32Array.from(
        { length: rows },
        (_, row) => pool[(row * row + row) % pool.length] + 0,
      );
      const present = [...values].filter((x) => !Number.isNaN(x));
      const sorted = present.toSorted((a, b) => a - b);
      expect(`${sortedValues(values)}`).toBe(`${sorted}`);
      expect(`${ascendingOrder(Float64Array.from(present))}`).toBe(
        `${[...present.keys()].sort((a, b) => present[a] - present[b])}`,
      );
      expect(extentOf(values)).toEqual([sorted[0] ?? Infinity, sorted.at(-1) ?? -Infinity, sorted.length]);
      const shares = [0, 0.25, 0.61, 1];
      expect(`${quantilesOf(values, shares)}`).toBe(
        `${shares.map((share) => quantileOfSorted(sorted, share))}`,
      );
      for (const most of [0, 2, 10]) expect(variesOver(values, most)).toBe(new Set(present).size > most);
      if (present.length > 0)
        expect(momentsOf(values).mean).toBeCloseTo(present.reduce((a, b) => a + b) / present.length, 5);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("whole weights give the quantiles and the AUC of repeated rows", () => {
  const rows = fc.array(fc.tuple(fc.nat(9), fc.nat(1), fc.integer({ min: 1, max: 4 })), {
    minLength: 2,
    maxLength: 30,
  });
  const property = fc.property(rows, (given) => {
    fc.pre(given.some(([, , weight]) => weight !== given[0][2]));
    const repeated = given.flatMap((row) => Array(row[2]).fill(row));
    const figures = (sample, weights) => [
      ...quantilesOf(
        Float32Array.from(sample, ([x]) => x),
        [0, 0.3, 0.5, 1],
        weights,
      ),
      auc(
        Uint8Array.from(sample, ([, label]) => label),
        Float64Array.from(sample, ([x]) => x),
        weights,
      ) || 0,
    ];
    expect(
      figures(
        given,
        Float64Array.from(given, ([, , weight]) => weight),
      ),
    ).toEqual(figures(repeated).map((value) => expect.closeTo(value, 6)));
  });
  fc.assert(property, { seed: 1 });
});
