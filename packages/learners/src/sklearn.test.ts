import { createDataset, fitLearner, numberColumn, predictRisks, takeRows, takeTableRows } from "@islet/core";
import { linearScores, logOdds, range } from "@islet/numeric";
import { expect, test } from "vitest";
import fixture from "../fixtures/sklearn.json";
import { hiddenValues, leastSquares } from "./elm.ts";
import { naiveBayes } from "./index.ts";

const { labels, weights, training } = fixture;
const tableOf = (columns, flags) => ({
  rows: columns[0].length,
  columns: columns.map((values, at) => ({
    ...numberColumn(
      `x${at}`,
      Array.from(values, (value) => value ?? Number.NaN),
    ),
    ...flags,
  })),
});
const whole = tableOf(fixture.columns);
const trainingRows = (table, options = { weights }) =>
  takeRows(createDataset(table, labels, options), range(training));
const testRows = (table, first = training, count = labels.length - training) =>
  takeTableRows(table, range(first + count).slice(first));
const largestDifference = (expected, actual) =>
  Math.max(...expected.map((value, row) => Math.abs(value - actual[row])));

test.each(fixture.cases.map((one) => [JSON.stringify(one.spec), one.gaps, one]))(
  "%s, missing values %s, gives the expected risks",
  async (_spec, hasMissing, { spec, weighted, first, risks }) => {
    const table = hasMissing ? tableOf(fixture.gapped) : whole;
    const fitted = await fitLearner(spec, trainingRows(table, weighted ? { weights } : {}));
    expect(
      largestDifference(risks, await predictRisks(fitted, testRows(table, first, risks.length))),
    ).toBeLessThan(1e-5);
  },
);

test.each(fixture.decisions)("$spec gives scikit-learn's decision values", async ({ spec, scores }) => {
  const fitted = await fitLearner(spec, trainingRows(whole));
  const { intercept, slope } = fitted.state.platt;
  const decisions = (await predictRisks(fitted, testRows(whole))).map(
    (risk) => (logOdds(risk) - intercept) / slope,
  );
  expect(slope).toBeGreaterThan(0);
  // Both solvers stop at a tolerance of 0.001 by default.
  expect(largestDifference(scores, decisions)).toBeLessThan(5e-3);
});

test("naive Bayes treats indicators as BernoulliNB does", async () => {
  const table = tableOf(
    fixture.columns.map((values) => values.map((value) => Number(value > 0))),
    { discrete: true },
  );
  const risks = await predictRisks(await fitLearner(naiveBayes(), trainingRows(table)), testRows(table));
  expect(largestDifference(fixture.bernoulli, risks)).toBeLessThan(1e-9);
});

test("given its hidden layer, the ELM gives NumPy's scores", () => {
  const { weights: slopes, biases, ridge, scores } = fixture.elm;
  const layer = { weights: Float64Array.from(slopes), biases: Float64Array.from(biases) };
  const model = leastSquares(trainingRows(tableOf(hiddenValues(layer, whole))), ridge);
  expect(
    largestDifference(scores, linearScores(model, hiddenValues(layer, testRows(whole)), scores.length)),
  ).toBeLessThan(1e-5);
});
