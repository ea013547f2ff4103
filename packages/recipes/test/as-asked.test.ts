// Library calls that must do as they say, or refuse.
import {
  createContext,
  createDataset,
  defineLearner,
  fitLearner,
  numberColumn,
  pipeline,
  possibleFolds,
  predictRisks,
  prevalence,
} from "@islet/core";
import { holdOut } from "@islet/core/resampling";
import { explain, smote, train, undersample } from "@islet/recipes";
import { expect, test } from "vitest";
import { z } from "zod";
import { patientsWith } from "../../../test/patients.ts";

const table = {
  rows: 500,
  columns: [
    numberColumn(
      "x",
      Array.from({ length: 500 }, (_, row) => Math.sin(row)),
    ),
  ],
};
const labels = Array.from({ length: 500 }, (_, row) => Number(row % 10 === 0));
const data = createDataset(table, labels);

test("labels other than 0 and 1 are refused", () => {
  expect(() =>
    createDataset(
      table,
      labels.map((label) => label + 1),
    ),
  ).toThrow("Row 1 has the label 2");
});

test.each([0.15, 0.4, 0.7])("a share of %f is held out", (share) => {
  expect(holdOut(data, share, 1).test.length / 500).toBeCloseTo(share, 1.6);
});

test("a sampler after SMOTE sees its rows", async () => {
  const riskAfter = async (...steps) =>
    (await predictRisks(await fitLearner(pipeline(steps, prevalence()), data, createContext()), table))[0];
  // Undersampling first would leave SMOTE nothing to do, and a risk of a third.
  expect(await riskAfter(smote({ ratio: 0.8 }), undersample({ ratio: 0.5 }))).toBeCloseTo(0.8 / 1.8, 2);
});

test("a learner is handed folds that no added row crosses, and cannot split the added rows itself", async () => {
  const learnerThat = (kind, fit) =>
    defineLearner({ kind, summary: "", options: z.object({}), fit, predict() {}, toGraph() {} })();
  const fitOf = (learner) => fitLearner(pipeline([smote()], learner), data);
  const folds = [];
  await fitOf(
    learnerThat("careful", (_options, _data, _context, resampling) => folds.push(...resampling.folds(5))),
  );
  expect(folds.map(({ training, heldOut }) => [training.table.rows, heldOut.table.rows])).toEqual(
    Array(5).fill([720, 100]),
  );
  await expect(fitOf(learnerThat("hasty", (_options, rows) => possibleFolds(rows, 5, 1)))).rejects.toThrow(
    "would cross a split",
  );
});

test("the report's SHAP of a rare predictor agrees with explain's, within their intervals", async () => {
  const rows = patientsWith(
    ({ outcome }, { age }, row) => ({
      stroke: Number(row % 120 === 0),
      y: outcome((age - 70) / 12 + 3 * (row % 120 === 0)),
    }),
    3000,
  );
  const { onnx, evaluation } = await train(rows, {
    target: "y",
    model: "logistic",
    evaluate: false,
    explain: true,
  });
  const { importance } = await explain(onnx, rows);
  for (const quick of evaluation.models[0].importance) {
    const fine = importance.find(({ feature }) => feature === quick.feature);
    expect(Math.max(quick.low, fine.low)).toBeLessThanOrEqual(Math.min(quick.high, fine.high));
    expect(quick.value / fine.value).toBeCloseTo(1, 0);
  }
});
