import { expect, test } from "vitest";
import { dot } from "../arrays.ts";
import { ConvergenceError } from "../convergence.ts";
import { logistic, logOdds } from "../log-odds.ts";
import { createRandom, randomNormal } from "../random.ts";
import { coxLoss, coxProblem, withCoxSolver } from "../survival/cox.ts";
import { withDesign } from "./design.ts";
import { fitFirth } from "./firth.ts";
import { linearScores } from "./linear-model.ts";
import { attemptLogistic, fitLogistic } from "./logistic-solver.ts";
import { newtonSolver } from "./newton.ts";
import { interceptBeside } from "./offset.ts";
import { fitPlatt } from "./platt.ts";

// One in four of the unexposed has the outcome, and three in four of the exposed.
const exposed = Float32Array.of(0, 0, 0, 0, 1, 1, 1, 1);
const outcomes = { labels: Uint8Array.of(0, 0, 0, 1, 0, 1, 1, 1), weights: new Float64Array(8).fill(1) };
const NONE = { l1: 0, l2: 0 };

test.each([10, 25, 40])(
  "from a coefficient of %d, where there is next to no curvature, the odds ratio is found",
  (far) => {
    const { coefficients } = withDesign({ columns: [exposed], ...outcomes }, (design) =>
      newtonSolver({
        design,
        intercept: 0,
        loss: design.lossOfLabels("log", outcomes.labels),
        start: () => ({ intercept: -far, coefficients: Float64Array.of(2 * far) }),
      }).solve(NONE),
    );
    expect(Math.exp(coefficients[0])).toBeCloseTo(9, 2);
  },
);

test.each([-80, 0, 300])("the intercept beside an offset of %d is found", (offset) => {
  const labels = Uint8Array.of(1, 1, 0, 0, 0, 0, 0, 0);
  expect(interceptBeside({ ...outcomes, labels }, new Float64Array(8).fill(offset))).toBeCloseTo(
    logOdds(0.25) - offset,
    6,
  );
});

test("a wide Cox model with a weak ridge reaches its solution", () => {
  const random = createRandom(1);
  const columns = Array.from({ length: 250 }, () => new Float32Array(40).map(() => randomNormal(random)));
  const times = columns[0].map(() => random());
  const problem = coxProblem(
    columns,
    { times, causes: new Uint8Array(40).fill(1), weights: new Float64Array(40).fill(1) },
    1,
  );
  const { coefficients } = withCoxSolver(problem, ({ solve }) => solve({ l1: 0, l2: 0.05 }));
  const scaled = (factor) => {
    const scaled = coefficients.map((value) => factor * value);
    return coxLoss(problem, { intercept: 0, coefficients: scaled }) + (0.05 / 2) * dot(scaled, scaled);
  };
  expect(scaled(1)).toBeLessThan(Math.min(scaled(0.99), scaled(1.01)));
});

test("no solver gives a fit that it did not reach", () => {
  const columns = [exposed.with(0, Infinity)];
  const times = { times: Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8), causes: outcomes.labels, ...outcomes };
  expect(attemptLogistic({ ...outcomes, columns }, NONE)).toBeUndefined();
  for (const fit of [
    () => fitLogistic({ ...outcomes, columns }, NONE),
    () => fitLogistic({ ...outcomes, columns }, { l1: 1, l2: 0 }),
    () => fitFirth({ ...outcomes, columns }),
    () => fitPlatt(columns[0], outcomes),
    () => interceptBeside(outcomes, new Float64Array(8).fill(Number.NaN)),
    () => withCoxSolver(coxProblem(columns, times, 1), ({ solve }) => solve(NONE)),
  ])
    expect(fit).toThrow(ConvergenceError);
});

test("a weak lasso on nearly equal columns meets the conditions of its minimum", () => {
  const random = createRandom(2);
  const shared = new Float32Array(200).map(() => randomNormal(random));
  const columns = Array.from({ length: 20 }, () =>
    shared.map((value) => value + 0.004 * randomNormal(random)),
  );
  const labels = Uint8Array.from(shared, (value) => Number(random() < logistic(value)));
  const l1 = 0.002;
  const model = fitLogistic({ columns, labels, weights: new Float64Array(200).fill(1) }, { l1, l2: 0 });
  const residuals = linearScores(model, columns, 200).map((score, row) => labels[row] - logistic(score));
  for (const [at, coefficient] of model.coefficients.entries()) {
    const slope = dot(columns[at], residuals) / l1;
    if (coefficient === 0) expect(Math.abs(slope)).toBeLessThan(1.05);
    else expect(slope).toBeCloseTo(Math.sign(coefficient), 1);
  }
});
