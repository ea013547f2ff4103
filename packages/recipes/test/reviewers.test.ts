import { createDataset } from "@islet/core";
import { scoreFolds } from "@islet/evaluation";
import { createRandom, logistic, logOdds, meanOf, randomNormal, range, Z_95 } from "@islet/numeric";
import { loadModel, train, update, validate } from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { expectWithin, FEATURES, R, rowsWith, UNPENALISED } from "./reviewers.ts";

const given = { target: "y", risk: "risk" };
const ends = ({ value, low, high }) => [value, low, high];

test("the ICI and its quantiles are those of a spline in glm", async () => {
  const { ici } = (await validate(rowsWith("y", "risk"), given)).models[0].metrics;
  expect(ici.value).toBeCloseTo(R.ici.value, 3);
  expectWithin([ici.e50, ici.e90, ici.eMax], [R.ici.e50, R.ici.e90, R.ici.eMax], 0.002);
});

test.each([
  ["right", 0, 1],
  ["too low", 0.4, 1],
  ["too extreme", 0, 0.7],
])("the ICI's interval covers the truth for risks that are %s", (_, shift, slope) => {
  const [random, size, runs] = [createRandom(1), 600, Number(process.env.ISLET_RUNS ?? 60)];
  const covered = Array.from(range(runs), () => {
    const logits = Float64Array.from(range(size), () => randomNormal(random) - 1);
    const [risks, truths] = [logits.map(logistic), logits.map((logit) => logistic(shift + slope * logit))];
    const data = createDataset(
      { rows: size, columns: [] },
      truths.map((truth) => Number(random() < truth)),
    );
    const { low, high } = scoreFolds(data, [[{ rows: range(size), risks, threshold: 0.5 }]]).ici;
    const truth = meanOf(truths.map((risk, row) => Math.abs(risk - risks[row])));
    return Number(low <= truth && truth <= high);
  });
  if (process.env.ISLET_RUNS) console.log(meanOf(covered));
  expect(meanOf(covered)).toBeGreaterThan(0.89);
});

describe("sites", () => {
  test("in a validation, the summaries and prediction intervals are metafor's", async () => {
    const { sites } = (await validate(rowsWith("y", "risk", "site"), { ...given, site: "site" })).models[0];
    for (const name of ["auc", "observedExpected", "calibrationSlope"]) {
      const [{ summary, prediction, tau, iSquared }, expected] = [sites[name], R.sites[name]];
      expectWithin(
        [...ends(summary), prediction.low, prediction.high, tau, iSquared],
        [...expected.summary, ...expected.prediction, expected.tau, expected.iSquared],
        0.001,
      );
    }
  });

  test("a site with few events counts, but its O/E is not shown", async () => {
    const rows = rowsWith("y", "risk", "site");
    const small = rows.slice(0, 14).map((row, at) => ({ ...row, site: "G", y: Number(at < 2) }));
    const { sites } = (await validate([...rows, ...small], { ...given, site: "site" })).models[0];
    expect(sites.observedExpected.pooled).toBe(7);
    expect(sites.observedExpected.sites.map(({ site }) => site)).not.toContain("G");
  });

  test("with follow-up, training leaves each out, and a saved model is judged at each", async () => {
    const rows = rowsWith("time", "status", "site", ...FEATURES);
    const outcome = { target: "status", positive: 1, competing: 2, followUp: "time", horizon: [2, 5] };
    const { evaluation, onnx } = await train(rows, { ...outcome, model: "cox", site: "site", jobs: 1 });
    for (const { models } of [evaluation, await validate(onnx, rows, { site: "site" })]) {
      const { summary, prediction } = models[0].horizons[1].sites.auc;
      expect(prediction.low).toBeLessThanOrEqual(summary.low);
      expect(models[0].coxSlope.high).toBeGreaterThan(1);
    }
  });
});

test("a subgroup's difference from the largest has Newcombe's interval", async () => {
  const { subgroups } = (await validate(rowsWith("y", "risk", "smoker"), { ...given, subgroup: "smoker" }))
    .models[0];
  const [largest, other] = subgroups.toSorted((a, b) => b.rows - a.rows);
  const [own, theirs] = [other.metrics.sensitivity, largest.metrics.sensitivity];
  const value = own.value - theirs.value;
  expect(largest.differences).toBeUndefined();
  expect(other.differences.reference).toBe(largest.value);
  expectWithin(
    ends(other.differences.sensitivity),
    [
      value,
      value - Math.hypot(own.value - own.low, theirs.high - theirs.value),
      value + Math.hypot(own.high - own.value, theirs.value - theirs.low),
    ],
    1e-12,
  );
});

test("a Cox model's slope on new patients is that of coxph on its linear predictor", async () => {
  const rows = rowsWith("time", "event", ...FEATURES);
  const { onnx } = await train(rows.slice(0, 200), {
    ...UNPENALISED,
    target: "event",
    followUp: "time",
    horizon: 5,
    model: "cox",
  });
  const { value, high } = (await validate(onnx, rows.slice(200))).models[0].coxSlope;
  expectWithin([value, (high - value) / Z_95], R.coxSlope, 1e-4);
});

describe("optimism", () => {
  const predictors = [...FEATURES, "a", "b", "c"];
  const options = { ...UNPENALISED, bootstrap: 200 };
  const asArea = (dxy) => dxy.map((value) => (1 + value) / 2);
  /** Within three standard errors of the refits' mean. */
  function expectAsRms({ apparent, corrected }, expected) {
    expect(apparent).toBeCloseTo(expected[0], 3);
    expectWithin(
      [corrected.value],
      [expected[1]],
      (3 * (corrected.high - corrected.value)) / Z_95 / Math.sqrt(180),
    );
  }

  test("of a logistic model is that of rms's validate and calibrate", async () => {
    const { evaluation } = await train(rowsWith("y", ...predictors), {
      ...options,
      target: "y",
      model: "logistic",
    });
    const { optimism } = evaluation.models[0];
    expectAsRms(optimism.auc, asArea(R.logistic.dxy));
    for (const name of ["brier", "recalibrationIntercept", "calibrationSlope"])
      expectAsRms(optimism[name], R.logistic[name]);
    expect(optimism.shrinkage).toBe(optimism.calibrationSlope.corrected.value);
    // rms smooths by lowess, so it is the corrections that must agree.
    const corrections = R.curve.risk.map((wanted) => {
      const [{ apparent, corrected }] = optimism.calibration.toSorted(
        (a, b) => Math.abs(a.risk - wanted) - Math.abs(b.risk - wanted),
      );
      return apparent - corrected.value;
    });
    expectWithin(corrections, R.curve.optimism, 0.01);
  });

  test("of a Cox model is that of rms's validate", async () => {
    const outcome = { target: "event", followUp: "time", horizon: 5, model: "cox" };
    const { evaluation } = await train(rowsWith("time", "event", ...predictors), { ...options, ...outcome });
    const { optimism } = evaluation.models[0];
    expectAsRms(optimism.harrell, asArea(R.cox.dxy));
    expectAsRms(optimism.coxSlope, R.cox.coxSlope);
    expect(optimism.horizons[0].auc.optimism).toBeGreaterThan(0);
  });

  test("is found with weights and clusters, which are what is drawn", async () => {
    const rows = rowsWith("time", "status", ...FEATURES).map((row, at) => ({
      ...row,
      w: 1 + (at % 3),
      clinic: `c${at % 40}`,
    }));
    const outcome = {
      target: "status",
      positive: 1,
      competing: 2,
      followUp: "time",
      horizon: 5,
      model: "fine-gray",
    };
    const { onnx, evaluation } = await train(rows, {
      ...UNPENALISED,
      ...outcome,
      weights: "w",
      cluster: "clinic",
      bootstrap: 20,
    });
    const { resampled, harrell, coxSlope, auc } = evaluation.models[0].optimism;
    const [own] = (await validate(onnx, rows)).models;
    expect(resampled).toBe("clusters");
    // The bootstrap has quicker ways to these.
    expectWithin(
      [harrell.apparent, coxSlope.apparent, auc.apparent],
      [own.concordance.harrell.value, own.coxSlope.value, own.metrics.auc.value],
      1e-4,
    );
    for (const { value, low, high } of [own.metrics.observedExpected, own.metrics.ici])
      expect([low <= value, value < high]).toEqual([true, true]);
  });

  test("of an update is found by repeating the update", async () => {
    const rows = rowsWith("y", ...FEATURES);
    const { onnx } = await train(rows.slice(0, 200), { ...UNPENALISED, target: "y", model: "logistic" });
    const { evaluation } = await update(onnx, rows.slice(200), {
      method: "intercept",
      bootstrap: 20,
      jobs: 1,
    });
    const { refits, brier } = evaluation.models[0].optimism;
    expect(refits).toBe(20);
    expect(Math.abs(brier.optimism)).toBeLessThan(0.01);
  });
});

test("with censoring, O/E is the observed risk over the mean of everyone's risks", async () => {
  const rows = rowsWith("time", "event", "risk");
  const options = { target: "event", followUp: "time", horizon: 3, risk: "risk" };
  const [{ metrics, meanRisk }] = (await validate(rows, options)).models[0].horizons;
  expect(meanRisk).toBeCloseTo(meanOf(rows.map(({ risk }) => risk)), 6);
  expect(metrics.observedExpected.value).toBeCloseTo(metrics.observed.value / meanRisk, 9);
});

test("a site with no event counts in O/E, and a hidden count is not in an AUC's digits", async () => {
  const small = (site, events) =>
    Array.from({ length: 17 }, (_, at) => ({
      site,
      y: Number(at < events),
      risk: 0.1 + ((7 * at) % 17) / 50,
    }));
  const rows = [...rowsWith("y", "risk", "site"), ...small("none", 0), ...small("few", 3)];
  const { sites, subgroups } = (await validate(rows, { ...given, site: "site" })).models[0];
  expect([sites.observedExpected.pooled, sites.auc.pooled]).toEqual([sites.count, sites.count - 1]);
  const few = subgroups.find(({ value }) => value === "few");
  expect([few.positives, few.metrics.auc.value]).toEqual([null, 0.43]);
  expect(sites.auc.sites.find(({ site }) => site === "few").value).toBe(0.43);
});

test("a refit's printed corrections give its risks", async () => {
  const rows = rowsWith("y", ...FEATURES);
  const old = await train(rows, { target: "y", model: "logistic", evaluate: false });
  const moved = rows.map((row, at) => ({ ...row, marker: at % 9 ? -row.marker : null }));
  const { onnx, evaluation } = await update(old.onnx, moved, { method: "refit", folds: 2 });
  const [before, after] = await Promise.all(
    [old.onnx, onnx].map(async (file) => (await (await loadModel(file)).predict(moved)).risks),
  );
  const { slope, intercepts, corrections } = evaluation.models[0].update;
  const termValue = (row, { name, column, fill }) =>
    name.endsWith("is missing")
      ? Number(row[column] === null)
      : name === column
        ? (row[column] ?? fill)
        : Number(name === `${column} = ${row[column]}`);
  const byHand = moved.map((row, at) =>
    logistic(
      corrections.reduce(
        (sum, term) => sum + term.coefficient * (termValue(row, term) - term.centre),
        slope * logOdds(before[at]) + intercepts[0],
      ),
    ),
  );
  expectWithin(after, byHand, 1e-4);
});
