import { createContext, createDataset, defineLearner, fitAll, fitLearner, numberColumn } from "@islet/core";
import { range, sumOf } from "@islet/numeric";
import { expect, test } from "vitest";
import { z } from "zod";
import fixture from "../fixtures/sklearn.json";
import { bagging, stacking } from "./index.ts";

const { labels, weights } = fixture;
const table = {
  rows: labels.length,
  columns: fixture.columns.map((values, at) => numberColumn(`x${at}`, values)),
};

test.each(fixture.cases)("$spec.kind matches scikit-learn", async ({ spec, risks: expected }) => {
  const task = {
    spec,
    data: createDataset(table, labels, { weights }),
    seed: 1,
    train: range(200),
    test: range(240).slice(200),
  };
  const [{ risks }] = await fitAll([task], createContext());
  expect([...risks]).toEqual(expected.map((risk) => expect.closeTo(risk, 4.7)));
});

/** Keeps what it was given, and answers 1 for a row that it has seen. */
const memory = defineLearner({
  kind: "memory",
  summary: "",
  options: z.object({}),
  fit: (_, data) => data,
  predict: (data, { columns }) =>
    Float64Array.from(columns[0].values, (value) => Number(data.table.columns[0].values.includes(value))),
  toGraph: (_, { zeros }) => zeros,
});
const pairs = createDataset(
  {
    rows: 240,
    columns: [
      numberColumn(
        "patient",
        range(240).map((row) => row >> 1),
      ),
    ],
  },
  labels,
  {
    groups: range(240).map((row) => row >> 1),
  },
);

test("a stacker learns from risks of members that never saw the patient", async () => {
  const risksSeen = async (baseRisks) =>
    sumOf(
      (await fitLearner(stacking({ members: [memory()], stacker: memory(), baseRisks }), pairs)).state.stacker
        .state.table.columns[0].values,
    );
  expect([await risksSeen("out-of-fold"), await risksSeen("in-sample")]).toEqual([0, 240]);
});

test("bagging draws whole patients, with replacement", async () => {
  const { members } = (await fitLearner(bagging({ learner: memory(), members: 40 }), pairs)).state;
  for (const { state } of members) {
    expect(sumOf(state.weights)).toBe(240);
    expect(state.weights.every((weight, row) => weight === state.weights[row ^ 1])).toBe(true);
  }
  expect(sumOf(members.map(({ state }) => state.table.rows)) / 40 / 240).toBeCloseTo(1 - Math.exp(-1), 1.5);
});
