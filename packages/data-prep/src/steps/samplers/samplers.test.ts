import {
  applyTransform,
  categoryColumn,
  createContext,
  createDataset,
  fitTransform,
  numberColumn,
  textsOf,
} from "@islet/core";
import { runSampler } from "@islet/core/fitting";
import { createRandom, randomBelow, range, sumOf } from "@islet/numeric";
import { expect, test } from "vitest";
import { oneHot, oversample, removeOutliers, smote, undersample } from "../../index.ts";

const random = createRandom(1);
const draw = (value, rows = 200) => Array.from({ length: rows }, (_, row) => value(row));
const labels = draw((row) => Number(row < 40));
const datasetOf = (columns, outcomes = labels) => createDataset({ rows: outcomes.length, columns }, outcomes);
const ward = categoryColumn(
  "ward",
  draw((row) => (labels[row] ? "AB" : "ABCD")[randomBelow(random, labels[row] ? 2 : 4)]),
);
const flag = numberColumn(
  "flag",
  draw(() => Number(random() < 0.3)),
);
const x = numberColumn("x", draw(random));
const sample = (spec, data, onNotice) => runSampler(spec, data, createContext({ onNotice }));
const classSizes = (data) => [sumOf(data.labels), data.table.rows - sumOf(data.labels)];

test("over- and undersampling reach the ratio, and a copy keeps its patient's group", () => {
  const data = datasetOf([x]);
  const over = sample(oversample(), data);
  expect(classSizes(over)).toEqual([160, 160]);
  expect(over.table.columns[0].values).toEqual(Float32Array.from(over.groups, (group) => x.values[group]));
  expect(classSizes(sample(undersample({ ratio: 0.5 }), data))).toEqual([40, 80]);
});

test.each(["iqr", "sigma"])(
  "%s outlier removal skips yes/no, coded, categorical and zero-IQR columns",
  (rule) => {
    const rare = (value) => draw((row) => (row % 17 === 0 ? value(row) : 0));
    const columns = [
      numberColumn(
        "yes/no",
        rare(() => 1),
      ),
      numberColumn(
        "zero IQR",
        rare((row) => row + 1),
      ),
      numberColumn(
        "scale",
        draw((row) => (row % 50 === 0 ? 9 : 1 + (row % 2))),
      ),
      ward,
      numberColumn(
        "measured",
        draw((row) => (row === 7 ? 50 : row === 8 ? Number.NaN : random())),
      ),
    ];
    expect([...sample(removeOutliers({ rule }), datasetOf(columns)).groups]).toEqual(
      [...range(200)].toSpliced(7, 1),
    );
  },
);

test("a SMOTE row lies between its patient and one of that patient's nearest of the same class", () => {
  const {
    table,
    groups,
    labels: after,
  } = sample(
    smote({ neighbours: 3 }),
    datasetOf([
      x,
      numberColumn(
        "twice",
        x.values.map((value) => 2 * value),
      ),
    ]),
  );
  const [made, twice] = table.columns.map(({ values }) => values);
  expect(classSizes({ table, labels: after })).toEqual([160, 160]);
  expect(new Set(made).size).toBe(320);
  for (let row = 200; row < 320; row++) {
    const base = x.values[groups[row]];
    const nearest = [...x.values.slice(0, 40)]
      .sort((a, b) => Math.abs(a - base) - Math.abs(b - base))
      .slice(0, 4);
    expect(made[row]).toBeGreaterThanOrEqual(Math.min(...nearest));
    expect(made[row]).toBeLessThanOrEqual(Math.max(...nearest));
    expect(twice[row]).toBeCloseTo(2 * made[row], 5);
  }
});

test.each([
  ["mixed", [ward, flag, x]],
  ["categorical", [ward, flag]],
])("on a %s table, new rows hold only what their own class has", async (_name, columns) => {
  const data = datasetOf(columns);
  const [wards, flags] = sample(smote(), data).table.columns;
  expect(new Set(textsOf(wards).slice(200))).toEqual(new Set("AB"));
  expect(new Set(flags.values.slice(200))).toEqual(new Set([0, 1]));

  const encoded = applyTransform(await fitTransform(oneHot(), data), data.table);
  const [a, b, c, d] = sample(smote(), { ...data, table: encoded }).table.columns.map(({ values }) =>
    values.slice(200),
  );
  expect(new Set(Array.from(a, (_, row) => [a[row], b[row], c[row], d[row]].join("")))).toEqual(
    new Set(["1000", "0100"]),
  );
});

test.each([1, 3])(
  "with %i rows in the smaller class, SMOTE uses fewer neighbours and says so",
  (positives) => {
    const notices = [];
    const result = sample(
      smote(),
      datasetOf(
        [x],
        draw((row) => Number(row < positives)),
      ),
      (notice) => notices.push(notice),
    );
    expect(classSizes(result)).toEqual([200 - positives, 200 - positives]);
    expect(notices).toEqual([expect.stringContaining("used fewer")]);
  },
);
