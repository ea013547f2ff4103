import {
  createContext,
  createDataset,
  fitLearner,
  fitTransform,
  numberColumn,
  predictRisks,
} from "@islet/core";
import { onnxDifference } from "@islet/core/conformance";
import { describeFit } from "@islet/core/fitting";
import { byLevel } from "@islet/levels";
import { createRandom, randomNormal, range } from "@islet/numeric";
import { audit, buildSpecs, select, train } from "@islet/recipes";
import { expect, test } from "vitest";
import { levelWeightsOf } from "../src/outcomes/levels/blend-weights.ts";

const names = ["a", "b", "c", "d"];
const random = createRandom(3);
const level = Uint8Array.from(range(240), (row) => row % 4);
// `first` and `second` each tell one class from another, and say nothing of the chosen class, d.
const shifts = { first: [2, 0, -2, 0], second: [-1, 2, -1, 0], last: [0, 0, 0, 1], n1: [], n2: [], n3: [] };
const table = {
  rows: level.length,
  columns: Object.entries(shifts).map(([name, shift]) =>
    numberColumn(
      name,
      Array.from(level, (own) => (shift[own] ?? 0) + randomNormal(random)),
    ),
  ),
};
const patients = Array.from(level, (own, row) => ({
  ...Object.fromEntries(table.columns.map(({ name, values }) => [name, values[row]])),
  kind: names[own],
}));
const dataOf = (ordered, own = level) =>
  createDataset(
    table,
    own.map((one) => Number(one === 3)),
    {
      outcome: { type: "levels", names, ordered, cut: 3, level: own },
    },
  );
const options = { target: "kind", classes: names, jobs: 1 };

test.each([
  { kind: "anova", k: 3 },
  { kind: "mutual-information", k: 3 },
  { kind: "forward", k: 3 },
  { kind: "adaptdiab", k: 3 },
  { kind: "boruta", trees: 20, rounds: 12 },
  { kind: "genetic", population: 6, generations: 3, folds: 2 },
])("$kind finds the predictors of classes other than the chosen one", async (spec) => {
  const [{ verdicts }] = describeFit(await fitTransform(spec, dataOf(false)));
  expect(verdicts.slice(0, 2).map(({ selected }) => selected)).toEqual([true, true]);
});

test("select and audit take classes", async () => {
  const { selected } = await select(patients, { ...options, method: "forward", resamples: 2 });
  expect(selected.toSorted()).toEqual(["first", "last", "second"]);
  const { protocols } = await audit(patients, { ...options, model: "naive-bayes", folds: 2, repeats: 1 });
  expect(protocols.find(({ name }) => name.includes("outcome among")).added).toBeGreaterThan(0.05);
});

test.each([true, false])(
  "a level that the rows lack gets a small risk and no notice (ordered: %s)",
  async (ordered) => {
    const notices = [];
    const data = dataOf(
      ordered,
      level.map((own) => (own === 1 ? 0 : own)),
    );
    const [spec] = buildSpecs(["logistic"], { calibrate: "platt" }, { classes: names });
    const fitted = await fitLearner(
      spec,
      data,
      createContext({ onNotice: (notice) => notices.push(notice) }),
    );
    const risks = (await predictRisks(fitted, table)).subarray(240, 480);
    expect(notices).toEqual([]);
    expect(Math.min(...risks)).toBeGreaterThan(0);
    expect(risks.reduce((sum, risk) => sum + risk) / 240).toBeCloseTo(0.5 / 240, 2);
  },
);

test.each([true, false])("auto's risks add up to 1, in ONNX too (ordered: %s)", async (ordered) => {
  const data = dataOf(ordered);
  const fitted = await fitLearner({ kind: "auto", effort: "fast" }, data);
  const risks = await predictRisks(fitted, table);
  for (const row of range(240))
    expect(names.reduce((sum, _, at) => sum + risks[240 * at + row], 0)).toBeCloseTo(1, 9);
  expect(await onnxDifference(fitted, table, data.outcome)).toBeLessThan(1e-5);
  expect(describeFit(fitted).filter(({ blend }) => blend)).toHaveLength(1);
});

test("a member that is right half of the time among three levels gets the weight log 2", () => {
  const scores = Float64Array.of(1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0);
  const observed = { level: Uint8Array.of(0, 0, 1, 2), weights: new Float64Array(4).fill(1) };
  expect(levelWeightsOf([scores], [1 / 3, 1 / 3, 1 / 3], observed, 1e-9)[0]).toBeCloseTo(Math.LN2, 5);
});

test("what one level's fit chose is not reported of the whole", async () => {
  const learner = { kind: "tuned", learner: "logistic", folds: 2 };
  const parts = describeFit(await fitLearner(byLevel({ learner }), dataOf(true)));
  expect(parts.filter(({ chosen }) => chosen)).toEqual([]);
});

test.each([
  [{ model: "points" }, /points makes one card/],
  [{ model: "gradient-boosting", increasing: ["first"] }, /need an order/],
  [{ model: "multinomial", increasing: ["first"] }, /need an order/],
])("%j is refused for classes", async (given, message) => {
  await expect(train(patients, { ...options, ...given, evaluate: false })).rejects.toThrow(message);
});
