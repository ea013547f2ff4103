import { createDataset, indicesWhere, numberColumn, range, take, Z_95 } from "@islet/core";
import { expect, test } from "vitest";
import fixture from "../fixtures/metrics.json";
import { scoreFolds } from "./score.ts";

const datasetOf = (labels, groups) =>
  createDataset({ rows: labels.length, columns: [numberColumn("x", labels)] }, labels, { groups });
const foldsOf = (risks, count) =>
  Array.from({ length: count }, (_, fold) => {
    const rows = indicesWhere(risks.length, (row) => row % count === fold);
    return { rows, risks: take(Float64Array.from(risks), rows), threshold: 0.3 };
  });
const widthOf = ({ low, high }) => high - low;
const data = datasetOf(fixture.labels);

test("metrics match scikit-learn's", () => {
  const metrics = scoreFolds(data, [foldsOf(fixture.risks, 3)]);
  for (const [name, value] of Object.entries(fixture.expected))
    expect(metrics[name].value).toBeCloseTo(value, 12);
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
    expect(widthOf(doubled[name])).toBeCloseTo(widthOf(single[name]), 10);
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
