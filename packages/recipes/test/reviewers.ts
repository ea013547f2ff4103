// fixtures/reviewers.R makes the table and the expected values.
import { readFileSync } from "node:fs";
import { expect } from "vitest";

export const R = JSON.parse(readFileSync(new URL("../fixtures/reviewers.json", import.meta.url), "utf8"));

export function rowsWith(...names: string[]): Record<string, number | string>[] {
  return R.columns.y.map((_, row) => Object.fromEntries(names.map((name) => [name, R.columns[name][row]])));
}

export function expectWithin(
  actual: readonly number[],
  expected: readonly number[],
  tolerance: number,
): void {
  expect(actual).toHaveLength(expected.length);
  for (const [at, value] of expected.entries()) expect(Math.abs(actual[at] - value)).toBeLessThan(tolerance);
}

export const FEATURES = ["age", "marker", "smoker"];
export const UNPENALISED = { set: { penalty: "none" }, evaluate: false, jobs: 1 };
