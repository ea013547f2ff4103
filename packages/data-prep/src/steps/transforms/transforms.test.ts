import {
  applyTransform,
  categoryColumn,
  createDataset,
  fitTransform,
  numberColumn,
  numbersOf,
  takeRows,
  takeTableRows,
} from "@islet/core";
import { createRandom, randomNormal, range } from "@islet/numeric";
import { expect, test } from "vitest";
import fixture from "../../../fixtures/sklearn.json";
import { dropConstant, impute, mice, oneHot, ordinalCodes } from "../../index.ts";

const withMissing = (values) => values.map((value) => value ?? Number.NaN);
const tableOf = (...columns) => ({ rows: (columns[0].values ?? columns[0].codes).length, columns });
const datasetOf = (table) =>
  createDataset(
    table,
    range(table.rows).map((row) => row % 2),
  );

async function expectTransformed(table, { spec, expected }) {
  const fitted = await fitTransform(spec, takeRows(datasetOf(table), range(fixture.training)));
  const actual = numbersOf(
    applyTransform(fitted, takeTableRows(table, range(table.rows).slice(fixture.training))),
  );
  const near = (value) => (value === null ? Number.NaN : expect.closeTo(value, 4));
  expect(actual.map((values) => [...values])).toEqual(expected.map((values) => values.map(near)));
}

test.each(fixture.transforms)("$spec matches its reference", (given) =>
  expectTransformed(
    tableOf(...fixture.columns.map((values, at) => numberColumn(`x${at}`, withMissing(values)))),
    given,
  ),
);

test.each(fixture.encoders)("$spec matches scikit-learn", (given) =>
  expectTransformed(tableOf(categoryColumn("site", fixture.texts)), given),
);

async function encode(spec, training, texts) {
  const fitted = await fitTransform(spec, datasetOf(tableOf(categoryColumn("c", training))));
  const { columns } = applyTransform(fitted, tableOf(categoryColumn("c", texts)));
  return Object.fromEntries(columns.map(({ name, values }) => [name, [...values]]));
}
const times = (count, text) => Array(count).fill(text);

test("rare categories are pooled, and an unseen one joins them", async () => {
  expect(
    await encode(oneHot(), [...times(6, "a"), ...times(6, "b"), "x", "y", "", ""], ["a", "x", "new", ""]),
  ).toEqual({
    "c = a": [1, 0, 0, 0],
    "c = b": [0, 0, 0, 0],
    "c = (other)": [0, 1, 1, 0],
    "c = (missing)": [0, 0, 0, 1],
  });
});

test("with no pool, an unseen category or a missing value is the average patient, and never the first level", async () => {
  const training = [...times(5, "No"), ...times(15, "Yes")];
  expect(await encode(oneHot(), training, ["No", "Yes", "Maybe", ""])).toEqual({
    "c = Yes": [0, 1, 0.75, 0.75],
  });
  expect(await encode(ordinalCodes(), [...times(5, "10"), ...times(9, "2")], ["2", "10", "7"])).toEqual({
    c: [0, 1, 0],
  });
});

test("only columns with five or more missing values get an indicator, and constants are dropped", async () => {
  const table = tableOf(
    numberColumn("a", [1, 2, 3, 4, 9, 11, ...times(5, Number.NaN)]),
    numberColumn("b", [Number.NaN, ...times(10, 2)]),
  );
  const filled = applyTransform(await fitTransform(impute(), datasetOf(table)), table);
  const kept = applyTransform(await fitTransform(dropConstant(), datasetOf(filled)), filled);
  expect(kept.columns.map(({ name, values }) => [name, ...values])).toEqual([
    ["a", 1, 2, 3, 4, 9, 11, ...times(5, 3.5)],
    ["a is missing", ...times(6, 0), ...times(5, 1)],
  ]);
});

test("on correlated columns, MICE errs far less than the mean, even where training had no missing value", async () => {
  const random = createRandom(1);
  const shared = new Float32Array(600).map(() => randomNormal(random));
  const truth = [1, 10, 100, 3].map((scale) =>
    shared.map((value) => scale * (5 + value + 0.3 * randomNormal(random))),
  );
  const isMissingCell = (column, row) => (column < 3 || row >= 400) && random() < 0.2;
  const table = tableOf(
    ...truth.map((values, at) =>
      numberColumn(
        `x${at}`,
        values.map((value, row) => (isMissingCell(at, row) ? Number.NaN : value)),
      ),
    ),
  );
  const errorsOf = async (spec) => {
    const filled = numbersOf(
      applyTransform(await fitTransform(spec, takeRows(datasetOf(table), range(400))), table),
    );
    return truth.map((values, at) =>
      Math.hypot(...values.map((value, row) => value - filled[at][row]).slice(400)),
    );
  };
  const [chained, plain] = await Promise.all(
    [mice(), impute({ strategy: "mean", indicators: false })].map(errorsOf),
  );
  for (const at of truth.keys()) expect(chained[at]).toBeLessThan(0.55 * plain[at]);
});
