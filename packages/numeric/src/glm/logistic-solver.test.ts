import { expect, test } from "vitest";
import { createRandom, randomNormal } from "../random.ts";
import { linearScores } from "./linear-model.ts";
import { fitLogistic } from "./logistic-solver.ts";

/** Minus the slope of each loss, for a side of -1 or 1. */
const RESIDUALS = {
  log: (side, score) => side / (1 + Math.exp(side * score)),
  "squared-hinge": (side, score) => 2 * side * Math.max(0, 1 - side * score),
};

test.each([
  ["log", 0, 61, 203],
  ["log", 3, 61, 203],
  ["squared-hinge", 0, 61, 203],
  ["squared-hinge", 0, 61, 45],
  ["squared-hinge", 0, 500, 203],
])("with the %s loss and l1 of %d, on %i rows and %i columns, no slope is left", (loss, l1, rows, width) => {
  const random = createRandom(1);
  const columns = Array.from({ length: width }, (_, at) =>
    new Float32Array(rows).map(() => (at % 3) + randomNormal(random)),
  );
  const labels = Uint8Array.from(columns[0], (value) => value + randomNormal(random) > 0.5);
  const weights = new Float64Array(rows).map((_, row) => (row % 9 ? 0.5 + random() : 0));
  const model = fitLogistic(
    { columns, labels, weights, loss: loss === "log" ? undefined : loss },
    { l1, l2: 2 },
  );

  const residuals = linearScores(model, columns, rows).map(
    (score, row) => weights[row] * RESIDUALS[loss](2 * labels[row] - 1, score),
  );
  const descentAlong = (values) =>
    residuals.reduce((total, descent, row) => total + descent * values[row], 0);
  const slopes = Array.from(model.coefficients, (coefficient, at) => {
    const descent = descentAlong(columns[at]) - 2 * coefficient;
    return coefficient === 0
      ? Math.max(0, Math.abs(descent) - l1)
      : Math.abs(descent - l1 * Math.sign(coefficient));
  });
  expect(Math.max(...slopes, Math.abs(descentAlong(Array(rows).fill(1))))).toBeLessThan(1e-4 * rows);
  expect(Math.max(...model.coefficients)).toBeGreaterThan(0.05);
});
