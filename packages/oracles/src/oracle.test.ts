import { createDataset, fitLearner, numberColumn, numbersOf, predictRisks } from "@islet/core";
import { conformanceCohort, onnxDifference } from "@islet/core/conformance";
import { partsOf } from "@islet/core/fitting";
import { expect, test } from "vitest";
import fixture from "../fixtures/oracle.json";
import { grnnOracle, rGrnnOracle } from "./index.ts";
import { trainSigmas, weightedErrors, withOracleError } from "./sigmas.ts";

const tableOf = (columns) => ({
  rows: columns[0].length,
  columns: columns.map((values, at) => numberColumn(`x${at}`, values)),
});
const data = createDataset(tableOf(fixture.columns), fixture.labels, fixture);
const risks = fixture.risks.map((values) => Float64Array.from(values));
const errorAt = (logSigmas) =>
  withOracleError(data, risks, 1, (measure) => measure(Float64Array.from(logSigmas)));

test("the leave-one-out error and its gradient match PyTorch's", () => {
  const { error, gradient } = errorAt(fixture.logSigmas);
  expect(error).toBeCloseTo(fixture.error, 6);
  expect([...gradient]).toEqual(fixture.gradient.map((slope) => expect.closeTo(slope, 6)));
});

test("training the sigmas lowers that error, and keeps within their bounds", () => {
  const trained = trainSigmas(data, risks, 60, 1);
  expect(errorAt(trained).error).toBeLessThan(errorAt([0, 0, 0]).error - 0.002);
  expect(trained.every((logSigma) => Math.abs(logSigma) <= 8)).toBe(true);
});

test("risks follow the formulas, even for a patient far from every known row", async () => {
  const state = {
    members: fixture.memberRisks.map((risk) => ({
      role: "learner",
      kind: "prevalence",
      state: { risks: [risk] },
    })),
    errors: {
      points: numbersOf(data.table),
      precisions: fixture.logSigmas.map((logSigma) => Math.exp(-2 * logSigma)),
      values: weightedErrors(data, risks),
      relative: true,
    },
  };
  const fitted = { role: "learner", kind: "grnn-oracle", state };
  expect([...(await predictRisks(fitted, tableOf(fixture.queries)))]).toEqual(
    fixture.predicted.map((risk) => expect.closeTo(risk, 9)),
  );
  expect(await onnxDifference(fitted, tableOf(fixture.queries))).toBeLessThan(1e-6);
});

const cohort = conformanceCohort("numbers", 200, 1);

test("members can be chosen by their out-of-fold score", async () => {
  const memoriser = { kind: "knn", neighbours: 1 };
  const { state } = await fitLearner(
    grnnOracle({ members: [], candidates: ["prevalence", memoriser, "logistic"], keep: 1 }),
    cohort,
  );
  expect(state.members.map(({ kind }) => kind)).toEqual(["logistic"]);
});

test("oracles nest to any depth", async () => {
  const fitted = await fitLearner(
    rGrnnOracle({ members: ["tree", "naive-bayes"], partners: ["logistic"], depth: 3, folds: 2 }),
    cohort,
  );
  expect([...partsOf(fitted)].map(({ kind }) => kind).join(" ")).toBe(
    "grnn-oracle grnn-oracle grnn-oracle tree naive-bayes logistic logistic",
  );
});
