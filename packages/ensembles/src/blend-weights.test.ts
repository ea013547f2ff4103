import { createRandom, logistic, logOdds, randomNormal } from "@islet/numeric";
import { expect, test } from "vitest";
import { blendWeights } from "./blend-weights.ts";

test("one score of ±1 gets the log odds of its being right", () => {
  const labels = Uint8Array.of(1, 1, 1, 0, 0, 0, 0, 1);
  const [weight] = blendWeights(
    [Float64Array.of(1, 1, 1, 1, -1, -1, -1, -1)],
    0,
    { labels, weights: new Float64Array(8).fill(1) },
    1e-9,
  );
  expect(weight).toBeCloseTo(logOdds(0.75), 6);
});

test.each([1, 2, 3])("the weights meet the conditions of a constrained minimum (seed %i)", (seed) => {
  const random = createRandom(seed);
  const truth = Float64Array.from({ length: 400 }, () => 2 * randomNormal(random));
  const labels = Uint8Array.from(truth, (logit) => Number(random() < logistic(logit - 1)));
  const weights = truth.map(() => 0.5 + random());
  const scores = [0.5, 1, 2].map((noise) => truth.map((logit) => logit + noise * randomNormal(random)));
  scores.push(truth.map((logit) => -logit));

  const found = blendWeights(scores, -1, { labels, weights }, 5);
  const residuals = truth.map(
    (_, row) =>
      weights[row] *
      (logistic(found.reduce((total, weight, at) => total + weight * scores[at][row], -1)) - labels[row]),
  );
  expect(found[3]).toBe(0);
  for (const [at, weight] of found.entries()) {
    const slope = residuals.reduce(
      (total, residual, row) => total + residual * scores[at][row],
      5 * (weight - 1 / 4),
    );
    if (weight > 0) expect(slope).toBeCloseTo(0, 3);
    else expect(slope).toBeGreaterThan(0);
  }
});
