import {
  applyTransform,
  categoryColumn,
  createContext,
  createDataset,
  exportModel,
  fieldsOf,
  fitLearner,
  fitTransform,
  numberColumn,
  pipeline,
  takeRows,
} from "@islet/core";
import { readModelMetadata } from "@islet/core/model-file";
import { oneHot, standardize } from "@islet/data-prep";
import { logistic } from "@islet/learners";
import { createRandom, indicesWhere, randomNormal, logistic as sigmoid } from "@islet/numeric";
import { SELECTORS } from "@islet/plan";
import { describe, expect, test } from "vitest";
import fixture from "../fixtures/filters.json";
import { adaptiveVotes } from "./adaptdiab.ts";
import { binomialTail } from "./boruta.ts";
import { adaptdiab, anova, boruta, genetic, meanJaccard, selectionStability } from "./index.ts";
import { featuresOf } from "./selection.ts";

const datasetOf = (columns, labels) =>
  createDataset(
    { rows: labels.length, columns: columns.map((values, at) => numberColumn(`x${at + 1}`, values)) },
    labels,
  );
const near = (values) => values.map((value) => expect.closeTo(value, 8));
const verdictsOf = async (spec, data, seed) =>
  (await fitTransform(spec, data, createContext({ seed }))).state.verdicts;
const namesOf = (verdicts) => verdicts.filter(({ selected }) => selected).map(({ name }) => name);

function normals(rows, width, logit, seed = 1) {
  const random = createRandom(seed);
  const columns = Array.from({ length: width }, () => new Float32Array(rows).map(() => randomNormal(random)));
  return datasetOf(
    columns,
    columns[0].map((_, row) => Number(random() < sigmoid(logit(columns.map((values) => values[row]))))),
  );
}

describe("against other implementations", () => {
  const data = datasetOf(fixture.columns, fixture.labels);

  test.each(Object.entries(fixture.scores))(
    "%s scores match, and the best half is kept",
    async (kind, scores) => {
      const verdicts = await verdictsOf({ kind }, data);
      expect(verdicts.map(({ score }) => score)).toEqual(near(scores));
      expect(verdicts.map(({ selected }) => selected)).toEqual(
        scores.map((score) => scores.filter((other) => other > score).length < 4),
      );
    },
  );

  test("AdaptDiab's votes match", () => {
    const parts = [0, 1, 2].map((part) =>
      takeRows(
        data,
        indicesWhere(180, (row) => row % 3 === part),
      ),
    );
    expect(
      adaptiveVotes(featuresOf(data), parts, ["anova", "fisher", "variance", "point-biserial"], 3),
    ).toEqual(near(fixture.votes));
  });

  test("Boruta's binomial tail matches", () => expect(binomialTail(11, 40)).toBeCloseTo(fixture.tail, 12));
});

test.each([1, 2, 3])(
  "Boruta confirms four main effects and an interaction among 50 columns, and at most one other (table %i)",
  async (seed) => {
    const data = normals(1000, 50, ([a, b, c, d, e]) => a + b + c + d + 1.5 * a * e, seed);
    const confirmed = namesOf(await verdictsOf(boruta(), data));
    expect(confirmed.slice(0, 5)).toEqual(["x1", "x2", "x3", "x4", "x5"]);
    expect(confirmed.length).toBeLessThanOrEqual(6);
  },
);

test("Boruta can confirm every feature or none, and is not fooled by copied rows", async () => {
  const statusesOf = async (data) => (await verdictsOf(boruta(), data)).map(({ status }) => status);
  expect(await statusesOf(normals(400, 3, ([a, b, c]) => 2 * (a + b + c)))).toEqual(
    Array(3).fill("confirmed"),
  );
  const noise = normals(200, 4, () => 0);
  expect(
    await statusesOf(
      takeRows(
        noise,
        new Int32Array(800).map((_, row) => row % 200),
      ),
    ),
  ).not.toContain("confirmed");
});

test.each([adaptdiab({ k: 3 }), adaptdiab({ k: 3, filters: ["mutual-information", "anova"] }), genetic()])(
  "$kind finds three strong columns among twelve",
  async (spec) => {
    const selected = namesOf(
      await verdictsOf(
        spec,
        normals(600, 12, (x) => 1.5 * (x[2] - x[6] + x[9])),
      ),
    );
    expect(selected).toEqual(expect.arrayContaining(["x3", "x7", "x10"]));
    expect(selected.length).toBeLessThanOrEqual(6);
  },
);

describe("with a category", () => {
  const numbers = normals(300, 4, ([a]) => 2 * a);
  const wards = Array.from(numbers.labels, (label, row) => (label && row % 2 ? "A" : "BCD"[row % 3]));
  const data = {
    ...numbers,
    table: { rows: 300, columns: [...numbers.table.columns, categoryColumn("ward", wards)] },
  };

  test.each(SELECTORS.filter((kind) => kind !== "variance"))("%s keeps it whole", async (kind) => {
    const table = applyTransform(await fitTransform(oneHot(), data), data.table);
    const kept = applyTransform(await fitTransform({ kind }, { ...data, table }), table);
    expect(kept.columns.filter(({ source }) => source === "ward")).toHaveLength(4);
  });

  test("the saved model asks only for the columns that were kept", async () => {
    const fitted = await fitLearner(pipeline([oneHot(), standardize(), anova({ k: 2 })], logistic()), data);
    const { schema } = readModelMetadata(exportModel(fitted, { fields: fieldsOf(data.table) }), "");
    expect(schema.fields.map(({ name }) => name)).toEqual(["x1", "ward"]);
  });
});

test("stability is the mean Jaccard index, and is lower where a choice is luck", async () => {
  expect(meanJaccard([new Set("ab"), new Set("bc"), new Set("ab")])).toBeCloseTo((1 / 3 + 1 + 1 / 3) / 3);
  const data = normals(300, 30, ([a, b]) => 2 * (a + b));
  const [sure, lucky] = await Promise.all([2, 6].map((k) => selectionStability([anova({ k })], data)));
  expect([sure.stability, ...sure.features.slice(0, 3).map(({ frequency }) => frequency)]).toEqual([
    1, 1, 1, 0,
  ]);
  expect(lucky.stability).toBeLessThan(0.8);
});
