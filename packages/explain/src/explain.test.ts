import { categoryColumn, numberColumn, textsOf } from "@islet/core";
import { createRandom, logistic, randomNormal, range, sumOf } from "@islet/numeric";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import fixture from "../fixtures/shap.json";
import { permutationImportance, shap, sobol } from "./index.ts";

const tableOf = (columns) => ({
  rows: columns[0].length,
  columns: columns.map((values, at) => numberColumn(`x${at}`, values)),
});
const predictor =
  (risk) =>
  async ({ rows, columns }) =>
    Array.from({ length: rows }, (_, row) => risk(columns.map(({ values }) => values[row])));

describe("SHAP", () => {
  const predict = predictor((x) => logistic(x[0] + x[1] * x[2] * x[3] - Math.abs(x[4]) * x[6]));
  const explain = (options) => shap(predict, tableOf(fixture.columns), range(4), range(14).slice(2), options);

  test("exact values match the shap package", async () => {
    const { base, values, errors, exact } = await explain();
    expect([base, exact, sumOf(errors.map(sumOf))]).toEqual([expect.closeTo(fixture.base, 10), true, 0]);
    expect(values.map((ofColumn) => [...ofColumn])).toEqual(
      fixture.values.map((ofColumn) => ofColumn.map((value) => expect.closeTo(value, 10))),
    );
  });

  test("sampled values err by as much as their error estimate says", async () => {
    let [observed, stated] = [0, 0];
    for (let seed = 0; seed < 60; seed++) {
      const { values, errors } = await explain({ exactUpTo: 0, seed });
      observed += sumOf(
        values.map((ofColumn, column) =>
          sumOf(ofColumn.map((value, row) => (value - fixture.values[column][row]) ** 2)),
        ),
      );
      stated += sumOf(errors.map((ofColumn) => sumOf(ofColumn.map((error) => error ** 2))));
    }
    expect(observed / stated).toBeCloseTo(1, 0.5);
    expect(Math.sqrt(observed / 60 / 28)).toBeLessThan(0.01);
  });

  test("the base and the values add up to the risk, for any width, with missing values and ties", async () => {
    const property = fc.asyncProperty(fc.integer({ min: 1, max: 24 }), fc.nat(), async (width, seed) => {
      const random = createRandom(seed);
      const cell = () => (random() < 0.1 ? Number.NaN : Math.round(randomNormal(random)));
      const table = tableOf(Array.from({ length: width }, () => Array.from({ length: 12 }, cell)));
      const tangled = predictor((x) =>
        logistic(x.reduce((score, value) => Math.sin(score + (value || 0.3)), 0)),
      );
      const { base, risks, values } = await shap(tangled, table, range(5), range(12));
      for (const [row, risk] of risks.entries())
        expect(base + sumOf(values.map((ofColumn) => ofColumn[row]))).toBeCloseTo(risk, 12);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test("a category is one feature", async () => {
    const table = {
      rows: 4,
      columns: [categoryColumn("ward", ["A", "B", "C", ""]), numberColumn("age", [1, 2, 3, 4])],
    };
    const { values } = await shap(
      async ({ columns }) => textsOf(columns[0]).map((ward) => (ward === "B" ? 0.5 : 0.1)),
      table,
      range(2),
      range(4),
    );
    expect(values.map((ofColumn) => [...ofColumn])).toEqual([
      [expect.closeTo(-0.1), expect.closeTo(0.3)],
      [expect.closeTo(0, 12), expect.closeTo(0, 12)],
    ]);
  });
});

describe("Sobol indices of the Ishigami function", () => {
  const uniform = Array.from({ length: 2000 }, (_, at) => Math.PI * ((2 * at + 1) / 2000 - 1));
  const ishigami = predictor(([a, b, c]) => Math.sin(a) + 7 * Math.sin(b) ** 2 + 0.1 * c ** 4 * Math.sin(a));
  const parts = [(1 + (0.1 * Math.PI ** 4) / 5) ** 2 / 2, 49 / 8, (0.01 * 8 * Math.PI ** 8) / 225];
  const [first, second, joint] = parts.map((part) => part / sumOf(parts));
  const truth = [first, first + joint, second, second, 0, joint];
  const estimates = async (options) =>
    (await sobol(ishigami, tableOf([uniform, uniform, uniform]), options)).flatMap(
      ({ firstOrder, total }) => [firstOrder, total],
    );

  test("match the closed form", async () => {
    expect((await estimates({ samples: 100_000 })).map(({ value }) => value)).toEqual(
      truth.map((value) => expect.closeTo(value, 1.7)),
    );
  });

  test("with few samples can be negative, and their intervals still cover the truth", async () => {
    const runs = await Promise.all(
      Array.from({ length: 200 }, (_, seed) => estimates({ samples: 256, seed })),
    );
    const covered = runs.flatMap((run) =>
      run.filter(({ low, high }, at) => low <= truth[at] && truth[at] <= high),
    );
    expect(runs.some((run) => run[4].value < 0)).toBe(true);
    expect(covered.length / 1200).toBeCloseTo(0.95, 1.3);
  });
});

test("permutation importance matches its closed form, and is zero for an unused column", async () => {
  const labels = Uint8Array.from(range(4000), (row) => row % 2);
  const [used, unused] = await permutationImportance(
    predictor(([x]) => 0.2 + 0.6 * x),
    tableOf([labels, range(4000)]),
    labels,
  );
  expect([used.logLoss.value, used.auc]).toEqual([
    expect.closeTo(Math.log(0.8 / 0.2) / 2, 1.7),
    expect.closeTo(0.5, 1.7),
  ]);
  expect(unused).toEqual({ logLoss: { value: 0, low: 0, high: 0 }, auc: 0 });
});
