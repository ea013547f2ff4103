import { readFileSync } from "node:fs";
import { createContext, createDataset, predictRisks } from "@islet/core";
import { createPool } from "@islet/core/executor";
import { timesFor } from "@islet/core/outcomes";
import { splitsFromFolds } from "@islet/core/resampling";
import { crossValidate, scoreViews } from "@islet/evaluation";
import { auc, joinArrays, meanOf, range } from "@islet/numeric";
import {
  audit,
  buildSpecs,
  evaluate,
  explain,
  loadModel,
  readCohort,
  select,
  train,
  validate,
} from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { dice, followedPatients, patientsWith } from "../../../test/patients.ts";
import { realTable, realTest } from "../../../test/real-tables.ts";

const { rows, truth, options } = followedPatients(600);
const quick = { ...options, model: "cox", folds: 3, jobs: 1 };

test.each(["cox", "logistic", "gradient-boosting", "auto"])(
  "%s is within a point of the true mean risk, with 60%% censored",
  async (model) => {
    const { rows: many } = followedPatients(12_000);
    expect(meanOf(many.map(({ status }) => Number(status === "censored")))).toBeCloseTo(0.6, 1);
    const { onnx } = await train(many, { ...options, model, evaluate: false, jobs: 1 });
    for (const { horizon, risks } of (await (await loadModel(onnx)).predict(many)).horizons) {
      const errors = risks.map((risk, row) => risk - truth(many[row], horizon));
      expect(Math.abs(meanOf(errors))).toBeLessThan(0.01);
      expect(meanOf(errors.map(Math.abs))).toBeLessThan(0.03);
    }
  },
);

test.each([
  ["with censoring", false],
  ["with sampling weights too", true],
])("95%% intervals cover the truth, %s", (_, isSampled) => {
  const { random } = dice(5);
  const everyone = followedPatients(100_000).rows.map((row) => truth(row, 8));
  const labels = Uint8Array.from([...everyone.map(() => 1), ...everyone.map(() => 0)]);
  const expected = {
    observed: meanOf(everyone),
    brier: meanOf(everyone.map((risk) => risk * (1 - risk))),
    auc: auc(
      labels,
      Float64Array.from([...everyone, ...everyone]),
      Float64Array.from([...everyone, ...everyone.map((risk) => 1 - risk)]),
    ),
    calibrationSlope: 1,
  };
  const runs = Array.from({ length: 400 }, (_run, seed) => {
    const weightOf = ({ marker }) => (isSampled && marker < 0 ? 3 : 1);
    const own = followedPatients(900, seed + 10).rows.filter((row) => random() < 1 / weightOf(row));
    const outcome = {
      type: "event",
      times: Float32Array.from(own, ({ years }) => years),
      causes: Uint8Array.from(own, ({ status }) => ["censored", "ill", "died"].indexOf(status)),
      horizons: [8],
    };
    const data = createDataset(
      { rows: own.length, columns: [] },
      outcome.causes.map((cause) => cause % 2),
      { outcome, weights: own.map(weightOf) },
    );
    const risks = joinArrays(
      timesFor({ horizons: [8] }).map((time) => Float64Array.from(own, (row) => truth(row, time))),
    );
    return scoreViews(data, [[{ rows: range(own.length), risks }]])[0].metrics;
  });
  for (const [name, value] of Object.entries(expected)) {
    const coverage = meanOf(
      runs.map((metrics) => Number(metrics[name].low < value && value < metrics[name].high)),
    );
    expect(coverage, name).toBeGreaterThanOrEqual(0.92);
    expect(coverage, name).toBeLessThanOrEqual(0.98);
  }
});

test("only a model of follow-up has format 2", async () => {
  const formatOf = async (...given) => (await loadModel((await train(...given)).onnx)).metadata.format;
  expect(await formatOf(rows, quick)).toBe(2);
  expect(await formatOf(patientsWith(), { target: "y", model: "logistic", evaluate: false })).toBe(1);
});

test("dates give the same model as the days between them", async () => {
  const dateOf = (day) => new Date(day * 86_400_000).toISOString().slice(0, 10);
  const inDays = rows.map((row) => ({ ...row, years: Math.round(365 * row.years) }));
  const dated = inDays.map(({ years, ...row }, at) => ({
    ...row,
    entry: dateOf(12_000 + ((at * 37) % 900)),
    exit: dateOf(12_000 + ((at * 37) % 900) + years),
  }));
  const risksOf = async (table, more) =>
    predictRisks(
      (await train(table, { ...quick, horizon: 1000, evaluate: false, ...more })).fitted,
      (await readCohort(rows, options)).data.table,
    );
  expect(await risksOf(dated, { followUp: "exit", start: "entry" })).toEqual(await risksOf(inDays, {}));
});

test("with no horizon, a round one is chosen and named", async () => {
  const { horizons, readings } = await readCohort(rows, { ...options, horizon: undefined });
  expect(horizons).toEqual([{ horizon: 5, name: "5" }]);
  expect(readings.join()).toContain("No `horizon`");
});

test.each([
  ["a negative time", { years: -1 }, {}, /Row \d+ has a negative "years"/],
  ["a missing time", { years: null }, {}, /Row \d+ has no "years"/],
  ["an end before its start", {}, { start: "noise" }, /has its "years" before its "noise"/],
  ["a status that is not named", {}, { competing: undefined }, /`competing`/],
  ["a late horizon", {}, { horizon: 20 }, /Too few patients are still followed at 20/],
  ["an early one", {}, { horizon: 0.001 }, /Too few patients have the outcome by/],
  ["a horizon with no follow-up", {}, { followUp: undefined }, /needs the column of follow-up times/],
  ["a negative weight", {}, { weights: "noise" }, /"noise"/],
])("%s gets a message", (_, change, more, message) =>
  expect(readCohort(rows.with(7, { ...rows[7], ...change }), { ...options, ...more })).rejects.toThrow(
    message,
  ),
);

test("an age at exit is refused, since it gives the time away", () =>
  expect(
    readCohort(
      rows.map((row) => ({ ...row, later: Math.floor(row.age + row.years) })),
      options,
    ),
  ).rejects.toThrow('"later", with "age", tells how long'));

test("where no value means censored, a blank does", async () => {
  const blanked = rows.map((row) => ({ ...row, status: row.status.replace("censored", "") }));
  expect((await readCohort(blanked, options)).data).toEqual((await readCohort(rows, options)).data);
});

test("cox is right on average when events are seen only at yearly visits", async () => {
  const yearly = followedPatients(3000).rows.map((row) => ({ ...row, years: Math.ceil(row.years / 4) }));
  const { evaluation } = await train(yearly, { ...quick, horizon: [1, 2] });
  for (const { meanRisk, metrics } of evaluation.models[0].horizons)
    expect(Math.abs(meanRisk - metrics.observed.value)).toBeLessThan(0.01);
});

test("a site that never reaches the horizon has no figures for it", async () => {
  const sited = rows.map((row, at) => ({
    ...row,
    site: `site ${at % 3}`,
    ...(at % 3 === 0 && row.years > 5 && { years: 5, status: "censored" }),
  }));
  const { models, notices } = (await train(sited, { ...quick, site: "site" })).evaluation;
  expect(models[0].horizons.map(({ subgroups }) => Number.isNaN(subgroups[0].metrics.auc.value))).toEqual([
    false,
    true,
  ]);
  expect(notices.join()).toContain('No one at "site 0" was followed to time 8');
});

describe("with follow-up", () => {
  const placed = rows.map((row, at) => ({ ...row, site: `site ${at % 3}`, order: at }));
  test.each([
    { site: "site", drop: ["order"] },
    { time: "order", drop: ["site"] },
    { group: "site", drop: ["order"] },
  ])("a split by %j works", async (split) => {
    const { evaluation } = await evaluate(placed, {
      ...options,
      ...split,
      models: ["cox", "logistic"],
      folds: 3,
      jobs: 1,
    });
    expect(evaluation.models[0].horizons.map(({ horizon }) => horizon)).toEqual([3, 8]);
    expect(evaluation.models[0].metrics.auc.value).toBeGreaterThan(0.6);
    expect(evaluation.comparisons.map(({ horizon }) => horizon)).toEqual([3, 8]);
  });

  test("validate finds a true model calibrated, and explain and select find its predictors", async () => {
    const { onnx } = await train(followedPatients(5000, 8).rows, quick);
    const [{ horizons }] = (await validate(onnx, followedPatients(3000, 9).rows)).models;
    for (const { meanRisk, metrics } of horizons)
      expect(Math.abs(meanRisk - metrics.observed.value)).toBeLessThan(0.02);
    for (const method of ["shap", "permutation"])
      expect((await explain(onnx, rows, { method, horizon: 3 })).importance.at(-1).feature).toBe("noise");
    expect(
      (await select(rows, { ...options, method: "anova", set: { k: 2 }, resamples: 0, jobs: 1 })).selected,
    ).toEqual(["marker", "age"]);
  });

  test("the audit shows how each wrong protocol mistakes the risk", async () => {
    const { protocols } = await audit(rows, quick);
    const riskOf = (part) => protocols.find(({ name }) => name.includes(part)).metrics.observed.value;
    expect(riskOf("dropped")).toBeGreaterThan(riskOf("leak-free") + 0.05);
    expect(riskOf("event-free")).toBeLessThan(riskOf("leak-free") - 0.03);
    expect(riskOf("competing")).toBeGreaterThan(riskOf("leak-free") + 0.01);
  });
});

realTest("weights make NHANES stand for its population", async () => {
  const { evaluation } = await train(realTable("nhanes.csv"), {
    target: "Diabetes",
    features: ["Age", "BMI", "Gender"],
    weights: "WTINT2YR",
    model: "logistic",
    jobs: 1,
  });
  const [{ metrics }] = evaluation.models;
  expect(metrics.observed.value).toBeCloseTo(evaluation.weights.prevalence, 6);
  expect(metrics.observed.value).toBeLessThan(evaluation.positives / evaluation.rows - 0.005);
  expect(Math.abs(metrics.calibrationIntercept.value)).toBeLessThan(0.02);
});

const AORSF = {
  "diabetes-onset": 3.4,
  rotterdam: 15.9,
  mgus2: 0.3,
  trace: 19.8,
  stroke: 13.4,
  lung: 4.0,
  colorectal: 24.1,
  std: 0.8,
};

realTest("auto has a higher IPA than aorsf on at least 6 of the 8 tables, and on the mean", async () => {
  const reference = JSON.parse(readFileSync(realTable("../reference/follow-up.json")));
  const [spec] = buildSpecs(["auto"], {}, { followUp: "time" });
  const executor = createPool();
  const gains = [];
  for (const [name, { time, status, event, competing, drop, horizons, folds }] of Object.entries(reference)) {
    const { data } = await readCohort(realTable(`follow-up/${name}.csv`), {
      target: status,
      positive: event,
      competing: competing.at(0),
      followUp: time,
      horizon: horizons,
      drop,
    });
    const { views } = await crossValidate(
      spec,
      data,
      { plan: [splitsFromFolds(Int32Array.from(folds, Number))] },
      createContext({ executor }),
    );
    gains.push(100 * meanOf(views.map(({ metrics }) => metrics.ipa.value)) - AORSF[name]);
  }
  await executor.close();
  expect(gains.filter((gain) => gain > 0.05).length).toBeGreaterThanOrEqual(6);
  expect(meanOf(gains)).toBeGreaterThan(0);
});
