import { range, sumOf, take } from "@islet/numeric";
import fc from "fast-check";
import { expect, test } from "vitest";
import { holdOut, possibleFolds, repeatedFolds, stratifiedFolds } from "./splits.ts";

const rowsOf = (labels, groups = range(labels.length)) => ({
  labels: Uint8Array.from(labels),
  groups: Int32Array.from(groups),
});
const withPositives = (rows, positives) => rowsOf(range(rows).map((row) => Number(row < positives)));

test("every row is held out once, and no group is divided", () => {
  const table = fc.array(fc.tuple(fc.nat(1), fc.nat(40)), { minLength: 4, maxLength: 150 });
  const property = fc.property(table, fc.integer({ min: 2, max: 10 }), fc.nat(), (pairs, folds, seed) => {
    const rows = rowsOf(
      pairs.map(([label]) => label),
      pairs.map(([, group]) => group),
    );
    const splits = possibleFolds(rows, folds, seed);
    fc.pre(splits.length > 0);
    expect(splits.flatMap(({ test }) => [...test]).sort((a, b) => a - b)).toEqual([...range(pairs.length)]);
    for (const { train, test } of splits) {
      expect(train.length + test.length).toBe(pairs.length);
      const heldOut = new Set(take(rows.groups, test));
      expect(take(rows.groups, train).some((group) => heldOut.has(group))).toBe(false);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("without groups, folds differ by at most one row and one positive", () => {
  const property = fc.property(
    fc.integer({ min: 10, max: 90 }),
    fc.integer({ min: 10, max: 200 }),
    (positives, negatives) => {
      const rows = withPositives(positives + negatives, positives);
      const splits = stratifiedFolds(rows, 10, positives);
      for (const counts of [
        splits.map(({ test }) => test.length),
        splits.map(({ test }) => sumOf(take(rows.labels, test))),
      ]) {
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("fewer events than folds give fewer folds, and one event a refusal", () => {
  expect(stratifiedFolds(withPositives(100, 4), 10, 1)).toHaveLength(4);
  expect(() => stratifiedFolds(withPositives(100, 1), 10, 1)).toThrow("Too few patients");
  expect(holdOut(withPositives(100, 4), 0.1, 1)).toBeUndefined();
  expect(holdOut(withPositives(100, 30), 0.2, 1).test).toHaveLength(20);
});

test("repeats differ from each other, and not from run to run", () => {
  const [first, second] = repeatedFolds(withPositives(60, 20), 5, 2, 1);
  expect(first).not.toEqual(second);
  expect(repeatedFolds(withPositives(60, 20), 5, 1, 1)).toEqual([first]);
});
