// Existing scores, terms, few predictors, updating and intervals. fixtures/study.R makes the expected values.
import { readFileSync } from "node:fs";
import { createDataset, exportModel, fieldsOf, numberColumn } from "@islet/core";
import { logistic, logOdds, logOddsWithin, meanOf, Z_95 } from "@islet/numeric";
import { evaluate, loadModel, train, update, validate } from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { followedPatients, patientsWith } from "../../../test/patients.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const R = JSON.parse(fixture("study.json"));
const rows = R.columns.y.map((_, row) =>
  Object.fromEntries(Object.entries(R.columns).map(([name, values]) => [name, values[row]])),
);
const close = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const risksOf = async (onnx, table) => (await (await loadModel(onnx)).predict(table)).risks;
const quick = { target: "y", folds: 3, jobs: 1 };

describe("an existing score", () => {
  test.each([
    ["pROC's", R.paired, { target: "y" }],
    ["riskRegression's", R.timed, { target: "status", followUp: "time", horizon: 5 }],
  ])("has %s paired difference, though it falls with risk", async (_, expected, outcome) => {
    const { comparisons, models } = await validate(rows, { ...outcome, risk: "old", compare: "score" });
    expect(models.map(({ name }) => name)).toEqual(["old", "score"]);
    const { value, low, high } = comparisons[0].auc;
    expect(value).toBeCloseTo(expected.value, 6);
    expect([low, high]).toEqual(close([expected.low, expected.high], 2.7));
  });

  test("is never a predictor, and is paired on the rows that have it", async () => {
    const gappy = rows.map((row, at) => ({
      ...row,
      score: at % 5 === 0 ? null : row.score,
      survival: 1 - row.old,
    }));
    const { evaluation } = await train(gappy, {
      ...quick,
      model: "logistic",
      drop: ["time", "status", "old"],
      compare: ["score", "survival"],
      baseline: ["AGE"],
    });
    const [, baseline, score, survival] = evaluation.models;
    expect(evaluation.features).toEqual(["age", "bmi", "race"]);
    expect(Object.values(score.confusion).reduce((a, b) => a + b)).toBe(480);
    expect(survival.metrics.calibrationSlope.value).toBeCloseTo(R.slope[1], 3);
    expect(baseline.name).toBe("baseline");
    expect(evaluation.comparisons[0].auc.low).toBeGreaterThan(0);
  });
});

describe("terms", () => {
  const options = { ...quick, model: "logistic", features: ["age", "bmi", "race"], evaluate: false };
  test("an interaction and a reference level are glm's", async () => {
    const { onnx, evaluation } = await train(rows, {
      ...options,
      set: { penalty: "none" },
      interaction: "bmi:race",
      reference: { race: "C" },
    });
    const { terms, references } = evaluation.models[0].equation;
    expect(references).toEqual(["race = c"]);
    expect(terms.filter(({ factors }) => factors).map(({ coefficient }) => coefficient.value)).toEqual(
      close(R.terms.race, 3),
    );
    expect(await risksOf(onnx, rows.slice(0, 5))).toEqual(close(R.terms.risks, 4));
  });

  test("a spline is on the one predictor", async () => {
    const { knots } = (await train(rows, { ...options, spline: "age=5" })).evaluation.models[0].equation;
    expect(knots).toEqual([{ column: "age", values: Array(5).fill(expect.any(Number)) }]);
  });

  test.each([
    { set: { penalty: "lasso", strength: 1000 } },
    { maxFeatures: 1 },
    { select: "anova", set: { k: 1 } },
    { model: "points", maxFeatures: 2 },
  ])("a predictor that is always kept survives %j", async (more) => {
    const { onnx } = await train(patientsWith(), {
      ...quick,
      model: "logistic",
      evaluate: false,
      always: ["bmi"],
      ...more,
    });
    expect((await loadModel(onnx)).metadata.schema.fields.map(({ name }) => name)).toContain("bmi");
  });

  test.each([
    { spline: "race" },
    { spline: "weight" },
    { interaction: "age" },
    { reference: "race=d" },
    { always: ["old"] },
  ])("%j gets a message", (more) =>
    expect(train(rows, { ...options, ...more })).rejects.toThrow(/spline|`interaction`|`reference`|`always`/),
  );
});

describe("few predictors", () => {
  const noise = ({ normal }) =>
    Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`x${at}`, normal(50, 10, 1)]));

  test.each([{ models: ["logistic"], maxFeatures: 3 }, { models: ["points"] }])(
    "%j finds nothing in noise",
    async (options) => {
      const { evaluation } = await evaluate(
        patientsWith((roll) => ({ ...noise(roll), y: roll.below(2) }), 300),
        { ...quick, folds: 5, ...options },
      );
      expect(Math.abs(evaluation.models[0].metrics.auc.value - 0.5)).toBeLessThan(0.07);
    },
  );

  test("a model asks for no more, even with MICE, and a bent effect is found", async () => {
    const table = patientsWith((roll, { age, bmi }, row) => ({
      ...noise(roll),
      y: roll.outcome((age - 60) / 10 + (bmi - 27) ** 2 / 12 - 1),
      age: row % 9 ? age : null,
    }));
    const { onnx, evaluation } = await train(table, {
      ...quick,
      model: "spline-logistic",
      maxFeatures: 2,
      set: { impute: "mice" },
    });
    expect((await loadModel(onnx)).metadata.schema.fields.map(({ name }) => name)).toEqual(["age", "bmi"]);
    const { bySize, metrics } = evaluation.models[0];
    expect(bySize.map(({ predictors }) => predictors)).toEqual([1, 2, 3, 4]);
    expect(bySize[1].auc).toEqual(metrics.auc);
  });
});

describe("update", () => {
  // A model whose risk is the column "old".
  const table = { rows: rows.length, columns: [numberColumn("logit", R.columns.old.map(logOdds))] };
  const identity = {
    role: "learner",
    kind: "logistic",
    state: { intercept: 0, coefficients: Float64Array.of(1) },
  };
  const parent = exportModel(identity, {
    fields: fieldsOf(createDataset(table, R.columns.y).table),
    outcome: { name: "y", positive: ["1"], negative: ["0"] },
  });
  const patients = rows.map(({ y, old }) => ({ y, logit: logOdds(old) }));

  test.each([
    ["intercept", [R.intercept, 1]],
    ["slope", R.slope],
    ["auto", R.slope],
  ])("by %s is glm's, in the file too", async (method, [intercept, slope]) => {
    const { onnx, evaluation } = await update(parent, patients, { method, folds: 3, jobs: 1 });
    expect(evaluation.models[0].update).toMatchObject({
      intercepts: close([intercept], 4),
      slope: expect.closeTo(slope, 4),
    });
    expect(await risksOf(onnx, patients)).toEqual(
      close(
        patients.map(({ logit }) => logistic(intercept + slope * logit)),
        4,
      ),
    );
    expect((await loadModel(onnx)).metadata).toMatchObject({
      format: 1,
      parent: { fingerprint: (await loadModel(parent)).fingerprint },
    });
  });

  test.each([
    ["intercept", (age) => (age - 65) / 12 + 1],
    ["refit", (age, bmi) => (age - 65) / 12 + (bmi - 27) / 3],
  ])("auto takes the %s where that is what differs", async (method, logit) => {
    const { onnx } = await train(patientsWith(undefined, 8000), {
      ...quick,
      model: "logistic",
      evaluate: false,
    });
    const site = patientsWith(({ outcome }, { age, bmi }) => ({ y: outcome(logit(age, bmi)) }), 900);
    expect((await validate(onnx, site)).notices.join().includes("islet update")).toBe(method === "intercept");
    const { evaluation } = await update(onnx, site, { folds: 3, jobs: 1 });
    expect(evaluation.models[0].update.method).toBe(method);
    expect(evaluation.comparisons[0].logLoss.value).toBeLessThan(-0.03);
  });

  test("repairs each horizon, and can be updated again", async () => {
    const { rows: followed, options } = followedPatients(1500);
    const slower = followed.map((row) => ({ ...row, years: 1.5 * row.years }));
    let { onnx } = await train(followed, { ...options, model: "cox", evaluate: false });
    for (const method of ["refit", "intercept"]) {
      ({ onnx } = await update(onnx, slower, { method, folds: 2, jobs: 1 }));
      for (const { metrics } of (await validate(onnx, slower)).models[0].horizons)
        expect(metrics.calibrationIntercept.value).toBeCloseTo(0, 3);
    }
  });

  const saved = JSON.parse(fixture("format-1.json"));
  test.each(Object.keys(saved.models))("takes a saved %s of format 1", async (name) => {
    const { metadata, risks } = saved.models[name];
    const { name: target, positive, negative } = metadata.outcome;
    const labelled = Array.from({ length: 60 }, (_, row) => ({
      ...saved.patients[row % risks.length],
      [target]: (row % 7 < 3 ? positive : negative)[0],
    }));
    const numeric = metadata.schema.fields.filter(({ type }) => type === "number").map((field) => field.name);
    const { onnx, evaluation } = await update(fixture(`format-1/${name}.onnx`), labelled, {
      method: "intercept",
      folds: 2,
      group: false,
      numeric,
      jobs: 1,
      allowPatientRows: true,
    });
    const [intercept] = evaluation.models[0].update.intercepts;
    expect(await risksOf(onnx, saved.patients)).toEqual(
      close(
        risks.map((risk) => logistic(intercept + logOddsWithin(risk, 1e-6))),
        4,
      ),
    );
  });
});

describe("bootstrap", () => {
  test("gives logistic regression about its Wald intervals, and leaves its risks alone", async () => {
    const table = patientsWith().map(({ age, y }, row) => ({ age: age + row / 400, y }));
    const options = { ...quick, model: "logistic", set: { penalty: "none" }, evaluate: false };
    const { onnx, evaluation } = await train(table, { ...options, bootstrap: 400 });
    const { risks, low, high } = await (await loadModel(onnx)).predict(table);
    expect(risks).toEqual(await risksOf((await train(table, options)).onnx, table));
    const [a, b, c] = [0, 1, 2].map((power) =>
      table.reduce((total, { age }, row) => total + risks[row] * (1 - risks[row]) * age ** power, 0),
    );
    for (const [row, { age }] of table.entries()) {
      const wald = Z_95 * Math.sqrt((c - 2 * b * age + a * age * age) / (a * c - b * b));
      expect(Math.abs((logOdds(high[row]) - logOdds(low[row])) / 2 / wald - 1)).toBeLessThan(0.15);
    }
    expect(evaluation.models[0].instability.meanAbsoluteError).toBeCloseTo(
      meanOf(high.map((end, row) => end - low[row])) / (2 * Z_95) / 1.253,
      2,
    );
  });

  test("gives an interval at each horizon, and asks for no column that the model dropped", async () => {
    const { rows: followed, options } = followedPatients(400);
    const model = await loadModel(
      (
        await train(followed, {
          ...options,
          model: "cox",
          maxFeatures: 1,
          evaluate: false,
          bootstrap: 20,
          jobs: 1,
        })
      ).onnx,
    );
    expect(model.metadata.schema.fields).toHaveLength(1);
    const { horizons } = await model.score(followed[0]);
    expect(horizons.map(({ low, risk, high }) => low < risk && risk < high)).toEqual([true, true]);
  });
});
