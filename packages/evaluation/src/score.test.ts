import { categoryColumn, createDataset, numberColumn, takeRows } from "@islet/core";
import { createRandom, indicesWhere, range, take, Z_95 } from "@islet/numeric";
import { expect, test } from "vitest";
import fixture from "../fixtures/metrics.json";
import { correctedTTest } from "./compare.ts";
import { compareModels, curvesOf, rileySampleSize, scoreFolds, scoreSubgroups } from "./index.ts";

const datasetOf = (labels, groups) =>
  createDataset({ rows: labels.length, columns: [numberColumn("x", labels)] }, labels, { groups });
const foldsOf = (risks, count) =>
  Array.from({ length: count }, (_, fold) => {
    const rows = indicesWhere(risks.length, (row) => row % count === fold);
    return { rows, risks: take(Float64Array.from(risks), rows), threshold: 0.3 };
  });
const widthOf = ({ low, high }) => high - low;
const data = datasetOf(fixture.labels);

test("metrics match scikit-learn's and statsmodels'", () => {
  const metrics = scoreFolds(data, [foldsOf(fixture.risks, 3)]);
  for (const [name, value] of Object.entries(fixture.expected))
    expect(metrics[name].value).toBeCloseTo(value, name.startsWith("calibration") ? 6 : 12);
});

test("on one test set, the intervals are DeLong's and Wilson's", () => {
  const { auc, sensitivity } = scoreFolds(data, [foldsOf(fixture.risks, 1)]);
  expect(widthOf(auc) / (2 * Z_95 * Math.sqrt(fixture.delong))).toBeCloseTo(1, 1.7);
  expect([sensitivity.low, sensitivity.high]).toEqual(
    fixture.wilson.map((bound) => expect.closeTo(bound, 3)),
  );
});

test("repeats do not shrink an interval", () => {
  const folds = foldsOf(fixture.risks, 3);
  const [once, often] = [[folds], Array(10).fill(folds)].map((repeats) => scoreFolds(data, repeats));
  for (const name of Object.keys(once)) expect(widthOf(often[name])).toBeCloseTo(widthOf(once[name]), 10);
});

test("copies of a patient do not shrink it either, when they are one group", () => {
  const twice = (values) => [...values, ...values];
  const doubled = scoreFolds(datasetOf(twice(fixture.labels), twice(range(600))), [
    foldsOf(twice(fixture.risks), 3),
  ]);
  const single = scoreFolds(data, [foldsOf(fixture.risks, 3)]);
  for (const name of Object.keys(single))
    expect(widthOf(doubled[name])).toBeCloseTo(widthOf(single[name]), 5);
});

test("the AUC is taken within folds, and a fold with one class is not averaged in", () => {
  const fold = (rows, risks) => ({
    rows: Int32Array.from(rows),
    risks: Float64Array.from(risks),
    threshold: 0.5,
  });
  const folds = [fold([0, 1], [0.1, 0.2]), fold([2, 3], [0.8, 0.9]), fold([4, 5], [0.95, 0.99])];
  const { auc } = scoreFolds(datasetOf([0, 1, 0, 1, 0, 0]), [folds]);
  expect(auc.value).toBe(1);
  expect(auc.low).toBeLessThan(0.5);
});

test("standard errors match statsmodels' sandwich, or a bootstrap", () => {
  const metrics = scoreFolds(data, [foldsOf(fixture.risks, 1)]);
  for (const [name, error] of Object.entries(fixture.errors))
    expect(widthOf(metrics[name]) / (2 * Z_95 * error), name).toBeCloseTo(1, 1);
});

test("the curves agree with the figures at the threshold, and a calibrated model's band holds the diagonal", async () => {
  const { confusion, thresholds, calibration } = await curvesOf(data, [foldsOf(fixture.risks, 3)]);
  expect(confusion).toEqual(fixture.confusion);
  const point = thresholds.find(({ threshold }) => threshold === 0.3);
  expect(point).toMatchObject(fixture.confusion);
  for (const name of ["sensitivity", "ppv", "netBenefit"])
    expect(point[name].value).toBeCloseTo(fixture.expected[name], 12);
  expect(
    calibration.filter(({ risk, observed }) => observed.low < risk && risk < observed.high).length,
  ).toBeGreaterThan(20);

  const halved = await curvesOf(data, [
    foldsOf(
      fixture.risks.map((risk) => risk / 2),
      3,
    ),
  ]);
  expect(halved.calibration[12].observed.value / halved.calibration[12].risk).toBeCloseTo(2, 0.5);
});

test("a subgroup scores as those rows alone would, and a tiny one is not shown", () => {
  const column = categoryColumn(
    "ward",
    Array.from(range(600), (row) => (row < 200 ? "A" : row === 599 ? "Marker" : row < 550 ? "B" : "C")),
  );
  const [first, ...others] = scoreSubgroups(data, [foldsOf(fixture.risks, 1)], column);
  const alone = scoreFolds(datasetOf(fixture.labels.slice(0, 200)), [
    foldsOf(fixture.risks.slice(0, 200), 1),
  ]);
  expect([first.rows, first.metrics.auc.value, first.metrics.brier.value]).toEqual([
    200,
    alone.auc.value,
    alone.brier.value,
  ]);
  expect(others.map(({ value, rows }) => [value, rows])).toEqual([
    ["B", 350],
    ["C", null],
  ]);
});

test("the corrected t-test matches SciPy, and repeats do not shrink it", () => {
  const { differences, low, p } = fixture.tTest;
  expect(correctedTTest(differences, 1 / 9)).toMatchObject({
    low: expect.closeTo(low, 6),
    p: expect.closeTo(p, 6),
  });
  expect(correctedTTest(Array(5).fill(differences).flat(), 1 / 9, 10).low).toBeCloseTo(low, 2.5);
});

test.each([1, 5])(
  "over %i test sets, equally good models differ by chance alone, and a worse one is found out",
  (count) => {
    const plan = [
      foldsOf(fixture.risks, count).map(({ rows }) => ({
        test: rows,
        train: range(600 - 600 / count || 600),
      })),
    ];
    const blurred = (seed, noise) => {
      const random = createRandom(seed);
      return [
        foldsOf(
          fixture.risks.map((risk) => (1 - noise) * risk + noise * random()),
          count,
        ),
      ];
    };
    const alarms = Array.from(
      range(200),
      (seed) => compareModels(data, plan, blurred(seed, 0.2), blurred(seed + 200, 0.2)).auc.p,
    ).filter((p) => p < 0.05);
    expect(alarms.length).toBeLessThan(18);
    expect(compareModels(data, plan, blurred(1, 0), blurred(2, 0.9)).auc.low).toBeGreaterThan(0);
  },
);

test("the minimum sample size matches the worked example of Riley and others", () => {
  expect(rileySampleSize(24, 0.174, 0.288)).toMatchObject({ minimum: 662, criteria: [623, 662, 221] });
});

test("every figure with whole weights is that of repeated rows", async () => {
  const times = Array.from(data.labels, (_, row) => 1 + (row % 3));
  const rows = Int32Array.from(times.flatMap((count, row) => Array(count).fill(row)));
  const figuresOf = async (dataset, risks) => {
    const repeats = [foldsOf(risks, 1)];
    const { confusion } = await curvesOf(dataset, repeats);
    return [
      ...Object.values(scoreFolds(dataset, repeats)).flatMap(({ value, low }) => [value, low]),
      ...Object.values(confusion),
    ];
  };
  // The repeated rows keep their groups, so the intervals agree too.
  const repeated = await figuresOf(
    takeRows(data, rows),
    Array.from(rows, (row) => fixture.risks[row]),
  );
  expect(await figuresOf({ ...data, weights: Float64Array.from(times) }, fixture.risks)).toEqual(
    repeated.map((value) => expect.closeTo(value, 5)),
  );
});
