import { expect, test } from "vitest";
import { expEach, logEach, risksOfHazards } from "./each.ts";

// An odd count, of more than one block.
const sizes = Float64Array.from({ length: 2501 }, (_, at) => 1.02 ** (at - 2200));
const signed = sizes.map((size, at) => (at % 2 ? size : -size));

test.each([
  ["exp", expEach, signed],

  ["log", logEach, sizes],
] as const)("%s of an array agrees with the engine's", (name, each, values) => {
  const errors = each(values.slice()).map((found, at) => Math.abs(found / Math[name](values[at]) - 1) || 0);
  expect(Math.max(...errors)).toBeLessThan(1e-12);
  expect(each(values.slice()).every(Number.isFinite)).toBe(true);
  expect(each(Float64Array.of(Number.NaN))[0]).toBeNaN();
});

test("logarithms are right at the ends of the range", () => {
  expect([...logEach(Float64Array.of(0, -1, Infinity, 1))]).toEqual([-Infinity, Number.NaN, Infinity, 0]);
});

test("a small risk keeps its digits", () => {
  const risks = risksOfHazards(sizes, 3, sizes.slice());
  expect(risks.every((risk, at) => Math.abs(risk / -Math.expm1(-3 * sizes[at]) - 1) < 1e-12)).toBe(true);
  expect([...risksOfHazards(Float64Array.of(0, 1e30), 1, new Float64Array(2))]).toEqual([0, 1]);
});
