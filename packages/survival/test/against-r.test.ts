// Against R: fixtures/follow-up.R and no-events.R make the expected values.
import { readFileSync } from "node:fs";
import { createDataset, fitLearner, numberColumn } from "@islet/core";
import { formOf, rawForm } from "@islet/core/fitting";
import { eventTimesOf, timesFor } from "@islet/core/outcomes";
import { concordanceOf, rileyForSurvival, scoreViews } from "@islet/evaluation";
import { aalenJohansen, joinArrays, range, Z_95 } from "@islet/numeric";
import { loadModel } from "@islet/runtime";
import { cox } from "@islet/survival";
import { describe, expect, test } from "vitest";
import { train } from "../../../test/training.ts";

const R = JSON.parse(readFileSync(new URL("../fixtures/follow-up.json", import.meta.url)));
const { columns, horizons } = R;
const rows = columns.time.map((_, row) =>
  Object.fromEntries(Object.keys(columns).map((name) => [name, columns[name][row]])),
);
const features = ["age", "marker", "smoker"];
const close = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const errorOf = ({ low, high }) => (high - low) / (2 * Z_95);
const expectRatios = (actual, expected, tolerance) => {
  for (const [at, value] of expected.entries())
    expect(Math.abs(actual[at] / value - 1)).toBeLessThan(tolerance);
};

function datasetOf(status, weights) {
  const table = { rows: rows.length, columns: features.map((name) => numberColumn(name, columns[name])) };
  const outcome = {
    type: "event",
    times: new Float32Array(columns.time),
    causes: new Uint8Array(status),
    horizons,
  };
  return createDataset(table, columns.event, { outcome, weights });
}

function viewsFor(data, options) {
  const risks = joinArrays(timesFor({ horizons }).map(() => new Float64Array(columns.risk)));
  return scoreViews(data, [[{ rows: range(rows.length), risks }]], options);
}

describe("cox", () => {
  const fit = (options) =>
    train(rows, {
      target: "event",
      followUp: "time",
      horizon: horizons,
      features,
      model: "cox",
      set: { penalty: "none" },
      evaluate: false,
      ...options,
    });
  const risksOf = async ({ onnx }) =>
    (await (await loadModel(onnx)).scoreAll(rows.slice(0, 5))).flatMap((score) =>
      score.horizons.map(({ risk }) => risk),
    );

  test.each([
    ["cox", {}],
    ["weighted", { weights: "w" }],
  ])("has coxph's coefficients and errors, with Efron's ties: %s", async (name, options) => {
    const { terms } = (await fit(options)).evaluation.models[0].equation;
    expect(terms.map(({ coefficient }) => coefficient.value)).toEqual(close(R[name].value, 5));
    expectRatios(
      terms.map(({ coefficient }) => errorOf(coefficient)),
      R[name].error,
      0.01,
    );
  });

  test("has its ridge", async () => {
    const data = datasetOf(columns.event);
    const { linear } = formOf(await fitLearner(cox({ strength: 20 }), data), rawForm(data.table));
    expect([...linear.coefficients]).toEqual(close(R.ridge, 4));
  });

  test("has survfit's risks, which its printed equation gives too", async () => {
    const trained = await fit({});
    expect(await risksOf(trained)).toEqual(close(R.risks.flat(), 5));
    const { intercept, terms, cox: described } = trained.evaluation.models[0].equation;
    const sum = terms.reduce(
      (total, { name, coefficient }) => total + coefficient.value * rows[0][name],
      intercept.value,
    );
    expect(described.baseline.map(({ risk }) => 1 - (1 - risk) ** Math.exp(sum))).toEqual(
      close(R.risks[0], 5),
    );
    // cox.zph has the exact score test, and this the usual approximation to it.
    expectRatios([...described.proportional.terms, described.proportional.p], R.proportional, 0.1);
  });

  test("has riskRegression's risks beside a competing event", async () => {
    // R moves at each event, and Islet in some forty steps.
    expectRatios(
      await risksOf(await fit({ target: "status", positive: 1, competing: 2, followUp: "exact" })),
      R.competingRisks.flat(),
      0.015,
    );
  });
});

test("a Cox term with no events is named, and the others keep coxph's intervals", async () => {
  const fit = JSON.parse(readFileSync(new URL("../fixtures/no-events.json", import.meta.url), "utf8"));
  const patients = fit.columns.age.map((_, row) =>
    Object.fromEntries(Object.entries(fit.columns).map(([name, values]) => [name, values[row]])),
  );
  const { evaluation } = await train(patients, {
    target: "status",
    followUp: "time",
    horizon: 5,
    model: "cox",
    set: { penalty: "none" },
    evaluate: false,
  });
  const [age, marker, flag] = evaluation.models[0].equation.terms;
  for (const [at, { coefficient }] of [age, marker].entries())
    for (const [end, key] of ["value", "low", "high"].entries())
      expect(Math.abs(coefficient[key] / fit.terms[at][end] - 1)).toBeLessThan(0.03);
  expect(flag).toMatchObject({ heldBack: true, coefficient: { low: Number.NaN } });
  expect(evaluation.notices.join()).toMatch(/"flag" parted.*`drop` "flag"/);
});

test("cumulative incidence is survfit's, and so is the observed risk with its error", () => {
  const [plain, weighted] = [undefined, columns.w].map((weights) => datasetOf(columns.status, weights));
  expect(aalenJohansen(eventTimesOf(plain), horizons)).toEqual(close(R.incidence, 7));
  expect(aalenJohansen(eventTimesOf(weighted), horizons)).toEqual(close(R.weightedIncidence, 7));
  const observed = viewsFor(plain).map(({ metrics }) => metrics.observed);
  expect(observed.map(({ value }) => value)).toEqual(close(R.incidence, 7));
  expectRatios(observed.map(errorOf), R.incidenceError, 0.02);
});

test.each([
  ["single", columns.event],
  ["competing", columns.status],
])("the AUC, Brier score and IPA are riskRegression's: %s", (name, status) => {
  const all = viewsFor(datasetOf(status)).map(({ metrics }) => metrics);
  for (const metric of ["auc", "brier", "ipa"])
    expect(all.map((scored) => scored[metric].value)).toEqual(close(R[name][metric], 6));
  for (const metric of ["auc", "brier"])
    expectRatios(
      all.map((scored) => errorOf(scored[metric])),
      R[name][`${metric}Error`],
      0.03,
    );
});

test("concordance is survival's", () => {
  const data = datasetOf(columns.event);
  const { harrell, uno } = concordanceOf(data, viewsFor(data).at(-1));
  expect([harrell.value, uno.value]).toEqual(close([R.harrell[0], R.uno], 6));
  expectRatios([errorOf(harrell)], [R.harrell[1]], 0.02);
});

test("a weighted sensitivity is survey's", () => {
  const data = { ...datasetOf(columns.event, columns.w), outcome: { type: "binary" } };
  const [{ metrics }] = viewsFor(data, { threshold: 0.3 });
  expect(metrics.sensitivity.value).toBeCloseTo(R.sensitivity[0], 7);
  expectRatios([errorOf(metrics.sensitivity)], [R.sensitivity[1]], 0.02);
});

test("Riley's minimum is pmsampsize's", () => {
  // The concordance at which the R² is 0.15.
  let [low, high] = [0.5, 1];
  const sizeAt = (concordance) => rileyForSurvival(10, 0.3, 6, 5, concordance);
  while (high - low > 1e-9)
    [low, high] =
      sizeAt((low + high) / 2).rSquared < 0.15 ? [(low + high) / 2, high] : [low, (low + high) / 2];
  expectRatios(sizeAt(low).criteria, R.riley, 0.01);
});
