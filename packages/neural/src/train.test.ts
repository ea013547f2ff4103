import { createContext, fitAll, fitLearner, predictRisks, takeRows } from "@islet/core";
import { conformanceCohort } from "@islet/core/conformance";
import { relu } from "@islet/core/tensor";
import { indexOfMinimum, range } from "@islet/numeric";
import { expect, test } from "vitest";
import { dense } from "./layers.ts";
import { defineNetwork } from "./network-learner.ts";
import { trainingOptions } from "./options.ts";

const small = defineNetwork({
  kind: "small",
  summary: "One hidden layer",
  options: trainingOptions,
  network: () => (x, scope) => dense(relu(dense(x, 37, scope, "hidden")), 1, scope, "head"),
  work: () => 1,
});
const data = conformanceCohort("numbers", 129, 1);

test("early stopping waits out its patience, and keeps the best epoch's weights", async () => {
  const options = { learningRate: 0.05, patience: 4 };
  const stopped = (await fitLearner(small(options), data)).state;
  const best = indexOfMinimum(stopped.history.validation);
  expect(stopped.history.training).toHaveLength(best + 5);
  expect((await fitLearner(small({ ...options, epochs: best + 1 }), data)).state.weights).toEqual(
    stopped.weights,
  );
});

test("a network's bits do not depend on the others that train with it, or on when they stop", async () => {
  const tasks = Array.from({ length: 9 }, (_, seed) => ({
    spec: small({ learningRate: 0.03, patience: 2 }),
    data,
    seed,
    train: range(129 - 6 * seed),
  }));
  const together = await fitAll(tasks, createContext());
  expect(new Set(together.map(({ fitted }) => fitted.state.history.training.length)).size).toBeGreaterThan(1);
  for (const [at, task] of tasks.entries())
    expect(await fitAll([task], createContext())).toEqual([together[at]]);
});

test.each([
  ["a last batch of one row", 129],
  ["fewer rows than one batch", 9],
])("with %s, every row is learned from", async (_name, rows) => {
  const some = takeRows(data, range(rows));
  const spec = small({ epochs: 1, earlyStopping: false });
  const fitted = await fitLearner(spec, some);
  for (let row = 0; row < rows; row++) {
    const flipped = await fitLearner(spec, { ...some, labels: some.labels.with(row, 1 - some.labels[row]) });
    expect(flipped.state.weights).not.toEqual(fitted.state.weights);
  }
  expect((await predictRisks(fitted, some.table)).every(Number.isFinite)).toBe(true);
});

test("a loss that stops being a number is an error with its cause", async () => {
  const spec = small({ optimizer: "sgd", learningRate: 1e20, epochs: 20 });
  await expect(fitLearner(spec, data)).rejects.toThrow(/diverged.*learningRate/);
});
