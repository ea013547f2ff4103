// Clusters, strata and counts. fixtures/designs.R makes the expected values.
import { existsSync, readFileSync } from "node:fs";
import { readCohort } from "@islet/cohort";
import { createContext, possibleFolds, takeRows } from "@islet/core";
import { withoutClusters } from "@islet/core/resampling";
import { planFolds } from "@islet/evaluation";
import { sumOf, take, Z_95 } from "@islet/numeric";
import { evaluate, select, train, update, validate } from "@islet/recipes";
import { describe, expect, test } from "vitest";

const R = JSON.parse(readFileSync(new URL("../fixtures/designs.json", import.meta.url)));
const rowsOf = (columns) =>
  Object.values(columns)[0].map((_, row) =>
    Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values[row]])),
  );
const [survey, frequencies] = [R.survey, R.frequencies].map(rowsOf);
const expanded = (rows) => rows.flatMap(({ n, ...row }) => Array(n).fill(row));
const unpenalised = { model: "logistic", set: { penalty: "none" }, evaluate: false, explain: false, jobs: 1 };
const timed = { target: "status", followUp: "time", horizon: 4, model: "cox" };

/** Each term's estimate and standard error, against R's last few. */
async function expectTerms(source, options, { values, errors, t }, digits = 3) {
  const { terms } = (await train(source, { ...unpenalised, ...options })).evaluation.models[0].equation;
  for (const [at, { coefficient }] of terms.entries()) {
    expect(coefficient.value / values.at(at - terms.length)).toBeCloseTo(1, digits);
    expect((coefficient.high - coefficient.value) / t / errors.at(at - terms.length)).toBeCloseTo(1, digits);
  }
}

describe("clusters and strata", () => {
  const adults = { target: "y", features: ["age", "bmi"], weights: "w", where: "age >= 18" };
  const design = { cluster: "psu", strata: "stratum" };

  test.each([
    ["both", R.both, design],
    ["clusters", R.clusters, { cluster: "stratum" }],
    ["strata", R.strata, { strata: "stratum" }],
    ["follow-up", R.cox, { ...design, ...timed }],
  ])("with %s, coefficients have survey's standard errors", (_, expected, options) =>
    expectTerms(survey, { ...adults, ...options }, expected),
  );

  const nhanes = `${process.env.ISLET_DATA}/nhanes.csv`;
  test.skipIf(!existsSync(nhanes))("NHANES has svyglm's", async () => {
    const { evaluation } = await train(nhanes, {
      ...unpenalised,
      target: "Diabetes",
      features: ["Age", "BMI"],
      where: "Age >= 20 and BMI > 0",
      weights: "WTMEC2YR",
      cluster: "SDMVPSU",
      strata: "SDMVSTRA",
    });
    const { value, high } = evaluation.models[0].equation.terms[1].coefficient;
    expect(evaluation.sampling).toMatchObject({ clusters: 62, strata: 29 });
    expect(value).toBeCloseTo(0.0927, 4);
    // Student's quantile on 33 degrees of freedom.
    expect((high - value) / 2.034515).toBeCloseTo(0.00725, 5);
  });

  test("a metric has svyratio's, and the curves agree with the metrics", async () => {
    const { features, ...table } = adults;
    const { models, patients, sampling } = await validate(survey, { ...table, ...design, risk: "old" });
    const [{ metrics, thresholds }] = models;
    const { value, high } = metrics.observedExpected;
    expect(value).toBeCloseTo(R.ratio.values, 5);
    expect((value * Math.log(high / value)) / R.ratio.t).toBeCloseTo(R.ratio.errors, 5);
    const point = thresholds.find(
      ({ sensitivity }) => Math.abs(sensitivity.value - metrics.sensitivity.value) < 1e-9,
    );
    expect(point.sensitivity.low).toBeCloseTo(metrics.sensitivity.low, 8);
    expect(patients).toBe(survey.filter(({ age }) => age >= 18).length);
    expect(sampling).toMatchObject({ clusters: 18, strata: 8, lonelyStrata: 1 });
  });

  test("folds keep clusters whole, unless they are taken away, and neither column is a predictor", async () => {
    const { data } = await readCohort(survey, {
      target: "y",
      drop: ["old", "time", "status", "w"],
      ...design,
    });
    const isSplit = (rows) =>
      planFolds(rows)[0].some(({ train: fitted, test: tested }) => {
        const seen = new Set(take(data.sampling.clusters, fitted));
        return tested.some((row) => seen.has(data.sampling.clusters[row]));
      });
    expect(data.table.columns.map(({ name }) => name)).toEqual(["age", "bmi"]);
    expect([isSplit(data), isSplit(withoutClusters(data))]).toEqual([false, true]);
  });

  test("a saved model remembers them", async () => {
    const { onnx } = await train(survey, { ...unpenalised, ...adults, ...design });
    expect((await validate(onnx, survey)).sampling.clusters).toBe(19);
    expect((await update(onnx, survey, { jobs: 1 })).evaluation.sampling.clusters).toBe(19);
    const { notices } = await validate(
      onnx,
      survey.map(({ psu, ...row }) => row),
    );
    expect(notices.join()).toContain("Development was clustered");
  });

  test("few clusters make few folds, or are refused", async () => {
    const options = { ...adults, models: ["logistic"], jobs: 1 };
    const { evaluation } = await evaluate(survey, { ...options, cluster: "stratum" });
    expect(evaluation.notices.join()).toContain("Only 8 clusters");
    await expect(evaluate(survey, { ...options, cluster: "psu", where: "psu <= 2" })).rejects.toThrow(
      "Fewer than 3 clusters",
    );
    await expect(evaluate(survey, { ...options, cluster: "psu", where: "psu == 1" })).rejects.toThrow(
      "several clusters",
    );
    await expect(evaluate(survey, { ...options, ...design, where: "psu == 1" })).rejects.toThrow(
      "Merge strata",
    );
    await expect(
      evaluate(survey.with(4, { ...survey[4], age: 40, psu: null }), { ...options, ...design }),
    ).rejects.toThrow('has no "psu"');
  });
});

describe("counts", () => {
  const binary = { target: "status", features: ["smoker", "dose"] };
  const scaled = (factor) => frequencies.map((row) => ({ ...row, n: row.n * factor }));

  test.each([
    ["glm", R.countedGlm, {}],
    ["coxph", R.countedCox, timed],
  ])("give the coefficients and standard errors of %s on the expanded table", (_, expected, options) =>
    expectTerms(frequencies, { ...binary, counts: "n", ...options }, expected),
  );

  const cases = `${process.env.ISLET_DATA}/../cases/design/counts.csv`;
  test.skipIf(!existsSync(cases))("32 rows have the figures of 4,856 people", async () => {
    const { evaluation } = await train(cases, { ...unpenalised, target: "y", counts: "n" });
    const { value, high } = evaluation.models[0].equation.terms.find(({ name }) =>
      name.startsWith("smoker"),
    ).coefficient;
    expect(evaluation.patients).toBe(4856);
    expect(value).toBeCloseTo(0.778, 3);
    expect((high - value) / Z_95).toBeCloseTo(0.079, 3);
  });

  test.each([
    // No cell's risk is near this threshold, so the luck of a fold moves none across it.
    ["a binary outcome", { model: "logistic", threshold: 0.186 }],
    ["follow-up", timed],
  ])("with %s, the figures are the expanded table's, within the luck of the folds", async (_, outcome) => {
    const options = { ...binary, ...outcome, subgroup: "smoker", explain: false, jobs: 1 };
    const counted = (await train(frequencies, { ...options, counts: "n" })).evaluation;
    const plain = (await train(expanded(frequencies), { ...options, group: false })).evaluation;
    for (const key of ["rows", "patients", "positives", "tableOne", "followUp", "validation"])
      expect(counted[key], key).toEqual(plain[key]);
    expect(counted.exclusions).toEqual([
      { reason: "for having a count of 0", rows: R.frequencies.n.filter((n) => n === 0).length, patients: 0 },
    ]);
    const [ours, theirs] = [counted, plain].map(({ models: [model] }) => ({
      ...model.metrics,
      ...model.concordance,
    }));
    for (const [name, { value, low, high }] of Object.entries(theirs)) {
      expect(Math.abs(ours[name].value - value), name).toBeLessThan(0.25 * (high - low));
      // The ICI's interval stops at 0, so its width moves with its value.
      const ratio =
        name === "ici"
          ? (ours.ici.high - ours.ici.value) / (high - value)
          : (ours[name].high - ours[name].low) / (high - low);
      expect(ratio, name).toBeCloseTo(1, 1);
    }
  });

  test("with no folds, they are the same", async () => {
    const { onnx } = await train(frequencies, { ...unpenalised, ...binary, ...timed, counts: "n" });
    const [counted, plain] = [
      await validate(onnx, frequencies, { subgroup: "smoker" }),
      await validate(onnx, expanded(frequencies), { subgroup: "smoker", group: false }),
    ].map(({ models: [{ horizons, concordance, riskGroups }] }) =>
      JSON.parse(
        JSON.stringify({ horizons, concordance, riskGroups }, (_, value) =>
          typeof value === "number" ? Number(value.toFixed(4)) : value,
        ),
      ),
    );
    expect(counted).toEqual(plain);
  });

  test("ten million patients take few rows, and every split deals each row's patients", async () => {
    const { data, rowNumbers } = await readCohort(scaled(2000), { ...binary, counts: "n" });
    expect(data.table.rows).toBeLessThanOrEqual(100 * frequencies.length);
    expect(sumOf(data.counts)).toBe(2000 * sumOf(R.frequencies.n));
    const [{ train: outer }] = planFolds(data, {}, createContext())[0];
    const inner = take(outer, possibleFolds(takeRows(data, outer), 5, 1)[0].test);
    const ofFirstRow = inner.filter((row) => rowNumbers[row] === rowNumbers[0]);
    expect(sumOf(take(data.counts, ofFirstRow)) / (2000 * frequencies[0].n)).toBeCloseTo(0.18, 2);
  });

  test("Boruta sees patients, and not a row for each group", async () => {
    const { selected } = await select(scaled(2000), { ...binary, counts: "n", resamples: 0, jobs: 1 });
    expect(selected.toSorted()).toEqual(["dose", "smoker"]);
  });

  test("the five-patient rule counts patients", async () => {
    const extra = (site, n) => ({ smoker: 0, dose: 1, status: 0, site, n });
    const rows = [
      ...frequencies.map((row) => ({ ...row, site: `s${row.time % 2}` })),
      extra("five", 5),
      extra("four", 4),
    ];
    const { fields } = await readCohort(rows, { target: "status", features: ["site"], counts: "n" });
    expect(fields[0].categories).toEqual(["five", "s0", "s1"]);
  });

  test.each([
    ["a fraction", scaled(0.3), {}, "whole numbers"],
    ["a negative count", scaled(-1), {}, "whole numbers"],
    ["no patient", scaled(0), {}, "Every count"],
    ["a patient number", frequencies, { group: "time" }, "use `cluster`"],
    ["one column in two roles", frequencies, { weights: "n" }, "another role"],
    ["resampling", frequencies, { set: { resample: "smote" } }, "`threshold`"],
    ["nearest neighbours", frequencies, { model: "knn", set: {}, allowPatientRows: true }, "pnn"],
  ])("refuse %s", (_, rows, options, message) =>
    expect(train(rows, { ...unpenalised, ...binary, counts: "n", ...options })).rejects.toThrow(message),
  );
});
