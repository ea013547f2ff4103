// Against R: fixtures/late-entry.R makes the expected values.
import { readFileSync } from "node:fs";
import { coxLoss, coxProblem, EVENT, outcomesAt, sumOf, Z_95 } from "@islet/numeric";
import { loadModel } from "@islet/runtime";
import { expect, test } from "vitest";
import { train, validate } from "../../../test/training.ts";

const R = JSON.parse(readFileSync(new URL("../fixtures/late-entry.json", import.meta.url)));
const { columns, horizons } = R;
const rows = columns.time.map((_, row) =>
  Object.fromEntries(Object.keys(columns).map((name) => [name, columns[name][row]])),
);
const close = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const errorOf = ({ low, high }) => (high - low) / (2 * Z_95);
const ratios = (own, expected) => own.map((value, at) => value / expected[at]);
const clock = { followUp: "time", entry: "entry", horizon: horizons };
const fit = (options) =>
  train(rows, {
    ...clock,
    target: "event",
    features: ["age", "marker", "smoker"],
    model: "cox",
    set: { penalty: "none" },
    evaluate: false,
    ...options,
  });

test.each([
  ["cox", {}],
  ["weighted", { weights: "w" }],
])("has coxph's coefficients and errors: %s", async (name, options) => {
  const { terms } = (await fit(options)).evaluation.models[0].equation;
  expect(terms.map(({ coefficient }) => coefficient.value)).toEqual(close(R[name].value, 5));
  expect(
    ratios(
      terms.map(({ coefficient }) => errorOf(coefficient)),
      R[name].error,
    ),
  ).toEqual(close([1, 1, 1], 2));
});

test.each([
  ["risks", {}],
  ["risksFrom", { riskFrom: 2.5 }],
])("has survfit's curves for each patient: %s", async (name, options) => {
  const scores = await (await loadModel((await fit(options)).onnx)).scoreAll(rows.slice(0, 5));
  expect(scores.flatMap((score) => score.horizons.map(({ risk }) => risk))).toEqual(close(R[name].flat(), 5));
});

test("has survfit's numbers at risk, and about cox.zph's test", async () => {
  const { followUp, models } = (await fit()).evaluation;
  expect(followUp.atRisk).toEqual([R.atRisk[0], ...R.atRisk]);
  const { terms, p } = models[0].equation.cox.proportional;
  // cox.zph has the exact score test, and this the usual approximation to it.
  expect([...terms, p]).toEqual(close(R.proportional, 0.7));
});

test.each([
  ["incidence", {}],
  ["weightedIncidence", { weights: "w" }],
  ["incidenceFrom", { riskFrom: 2.5 }],
])(
  "the weighted share with the outcome is Aalen and Johansen's, with its error: %s",
  async (name, options) => {
    const { models, followUp } = await validate(rows, {
      ...clock,
      target: "status",
      positive: 1,
      competing: 2,
      risk: "risk",
      ...options,
    });
    const observed = models[0].horizons.map(({ metrics }) => metrics.observed);
    expect(observed.map(({ value }) => value)).toEqual(close(R[name].value, 7));
    expect(horizons.map((time) => followUp.observed[followUp.times.indexOf(time)])).toEqual(
      close(R[name].value, 3),
    );
    expect(ratios(observed.map(errorOf), R[name].error)).toEqual(close([1, 1], 1.4));
  },
);

test("has Harrell's C, among those at risk", async () => {
  const { harrell } = (await validate(rows, { ...clock, target: "event", risk: "risk" })).models[0]
    .concordance;
  expect(harrell.value).toBeCloseTo(R.harrell[0], 7);
  expect(errorOf(harrell) / R.harrell[1]).toBeCloseTo(1, 1.4);
});

const followUp = {
  times: new Float32Array(columns.time),
  causes: new Uint8Array(columns.status),
  entries: new Float32Array(columns.entry),
  weights: new Float64Array(columns.w),
};

test("a row's influence through the weights is the change when it weighs a little more", () => {
  function brierOf(given) {
    const { labels, weights, correct } = outcomesAt({ ...followUp, weights: given, origin: 1 }, 10);
    const errors = weights.map(
      (weight, row) => (weight * (columns.risk[row] - labels[row]) ** 2) / sumOf(weights),
    );
    const value = sumOf(errors);
    return {
      value,
      influences: correct(errors.map((error, row) => error - (value * weights[row]) / sumOf(weights))),
    };
  }
  const { value, influences } = brierOf(followUp.weights);
  for (let row = 0; row < 60; row++) {
    const moved = brierOf(followUp.weights.with(row, followUp.weights[row] * (1 + 1e-5))).value;
    expect((moved - value) / 1e-5).toBeCloseTo(influences[row], 7);
  }
});

test("late entrants with vast hazards do not swamp the risk sets before them", () => {
  const entries = followUp.entries.map((entry) => (entry < 4 ? 0 : 4));
  const apart = {
    ...followUp,
    entries,
    times: followUp.times.map((time, row) => (entries[row] ? time : Math.min(time, 4))),
  };
  // The two eras share no risk set, so the likelihood owes nothing to the difference between them.
  const lossAt = (slope) =>
    coxLoss(coxProblem([entries], apart, EVENT), { intercept: 0, coefficients: Float64Array.of(slope) });
  expect(lossAt(20)).toBeCloseTo(lossAt(0), 6);
});
