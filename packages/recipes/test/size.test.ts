import { size } from "@islet/recipes";
import { expect, test } from "vitest";
import R from "../fixtures/size.json";

test.each(R.development)("the minimum for $options is pmsampsize's", ({ options, minimum }) => {
  // pmsampsize simulates an AUC's R², and rounds one that it converts.
  const isExact = "rSquared" in options;
  expect(Math.abs(size(options).minimum / minimum - 1)).toBeLessThanOrEqual(isExact ? 0 : 0.01);
});

test("a validation's size is that of Riley and others' example (BMJ 2024;384:e074821)", () => {
  const { criteria } = size({ validation: true, prevalence: 0.43, auc: 0.77, oeWidth: 0.22 });
  expect([criteria[0].patients, criteria[2].patients]).toEqual([423, 347]);
});

test.each(R.validation)(
  "the widths that simulated studies have give back their size",
  ({ options, patients }) => {
    const [ofRatio, ofSlope, ofAuc] = size({ ...options, validation: true }).criteria.map(
      (own) => own.patients / patients,
    );
    expect([ofRatio, ofSlope]).toEqual([expect.closeTo(1, 0.8), expect.closeTo(1, 0.8)]);
    // Newcombe's variance assumes another shape of the scores.
    expect(ofAuc).toBeCloseTo(1, 0.5);
  },
);

test.each([
  [{ parameters: 5 }, /Give `prevalence`/],
  [{ prevalence: 0.1 }, /`parameters`/],
  [{ prevalence: 15, parameters: 5 }, /between 0 and 1/],
  [{ prevalence: 0.02, parameters: 5, rSquared: 0.3 }, /impossible here, where the most is 0.18/],
  [{ prevalence: 0.1, parameters: 5, rSquared: 0.1, auc: 0.7 }, /only one/],
  [{ rate: 6.5, meanFollowUp: 2, horizon: 2, parameters: 5 }, /not for 100/],
  [{ prevalence: 0.1, validation: true }, /`auc`/],
  [{ prevalence: 0.1, parameters: 5, oeWidth: 0.3 }, /Add `validation`/],
])("%j is refused", (options, message) => {
  expect(() => size(options)).toThrow(message);
});
