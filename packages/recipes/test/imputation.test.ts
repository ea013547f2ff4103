// Multiple imputation, and a spline's contrasts. fixtures/imputation.R makes the expected values.
import { readFileSync } from "node:fs";
import { poolByRubin } from "@islet/evaluation";
import { groupBy } from "@islet/numeric";
import { evaluate, loadModel, train } from "@islet/recipes";
import { describe, expect, test } from "vitest";

const R = JSON.parse(readFileSync(new URL("../fixtures/imputation.json", import.meta.url)));
const rowsOf = (columns) =>
  columns.age.map((_, row) =>
    Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values[row] ?? ""])),
  );
const [whole, gapped] = [R.whole, { ...R.whole, ...R.table }].map(rowsOf);
const quick = { features: ["age", "marker", "smoker", "stage"], evaluate: false, explain: false, jobs: 1 };
const OUTCOMES = {
  logistic: { ...quick, model: "logistic", target: "y" },
  cox: { ...quick, model: "cox", target: "status", followUp: "time", horizon: 4 },
};
const equationFor = async (rows, options) => (await train(rows, options)).evaluation.models[0].equation;
const widthOf = ({ coefficient: { low, high } }) => high - low;

describe.each(Object.entries(OUTCOMES))("%s", (model, options) => {
  test("Rubin's rules are those of mice", () => {
    const { values, variances, complete, ...expected } = R.mice[model].rubin;
    const pooled = poolByRubin(values, variances, complete);
    for (const [name, value] of Object.entries(expected)) expect(pooled[name]).toBeCloseTo(value, 4);
  });

  test("pooled coefficients are those of mice, within Monte Carlo error", async () => {
    const { terms, intervals } = await equationFor(gapped, { ...options, imputations: 100 });
    const { estimate, se, fmi } = R.mice[model];
    expect(intervals).toBe("rubin");
    expect(terms.map(({ name }) => name)).toEqual(["age", "marker", "smoker", "stage = b", "stage = c"]);
    for (const [at, term] of terms.entries()) {
      expect(Math.abs(term.coefficient.value - estimate[at]) / se[at]).toBeLessThan(0.3);
      expect(Math.abs(widthOf(term) / (2 * 1.97 * se[at]) - 1)).toBeLessThan(0.12);
      expect(Math.abs(term.missingInformation - fmi[at])).toBeLessThan(0.13);
    }
  });

  test("the equation gives the saved model's risk, with blanks too", async () => {
    const { onnx, evaluation } = await train(gapped, { ...options, imputations: 3 });
    const { intercept, terms, fills, shares, cox } = evaluation.models[0].equation;
    const { risks } = await (await loadModel(onnx)).predict(gapped);
    for (const [row, patient] of gapped.entries()) {
      const termValue = ({ name, columns: [column] }) => {
        if (patient[column] === "")
          return (shares.find((share) => share.name === name) ?? fills.find((fill) => fill.column === column))
            .value;
        return column === name ? patient[column] : Number(name === `${column} = ${patient[column]}`);
      };
      const sum = terms.reduce(
        (total, term) => total + term.coefficient.value * termValue(term),
        intercept.value,
      );
      const risk = cox ? 1 - (1 - cox.baseline[0].risk) ** Math.exp(sum) : 1 / (1 + Math.exp(-sum));
      expect(risks[row]).toBeCloseTo(risk, 4);
    }
  });

  test("a spline's contrasts are those of rms", async () => {
    const splined = { ...options, spline: "age", set: { penalty: "none" } };
    const { quartiles, ratio, named } = R.rms[model];
    const expectRatio = ({ value, low, high }, expected) => {
      for (const [at, found] of [value, low, high].entries()) expect(found / expected[at]).toBeCloseTo(1, 3);
    };
    const [plain] = (await equationFor(whole, splined)).contrasts;
    expect([plain.from, plain.to]).toEqual(quartiles);
    expectRatio(plain.ratio, ratio);
    const { contrasts, curves } = await equationFor(whole, { ...splined, contrast: "age=50:75" });
    expectRatio(contrasts[0].ratio, named);
    expect(curves[0].points.find(({ x }) => x === 50)).toEqual({ x: 50, value: 1, low: 1, high: 1 });
  });
});

const { logistic } = OUTCOMES;

test("an equation with intervals is pooled unasked, unless that is turned off", async () => {
  const unpenalised = { ...logistic, set: { penalty: "none" } };
  expect((await equationFor(gapped, unpenalised)).imputation).toMatchObject({ imputations: 20, rounds: 5 });
  expect(await equationFor(gapped, { ...unpenalised, imputations: 0 })).toMatchObject({ filledOnce: true });
  expect(await equationFor(whole, unpenalised)).toEqual(
    await equationFor(whole, { ...unpenalised, imputations: 0 }),
  );
  expect((await equationFor(gapped, logistic)).imputation).toBeUndefined();
});

test("beside another model, the comparator is pooled", async () => {
  const { models } = (await train(gapped, { ...logistic, model: "tree", imputations: 2 })).evaluation;
  expect(models.map(({ equation }) => equation?.intervals)).toEqual([undefined, "rubin"]);
});

test("a table of frequencies gives the figures of its patients", async () => {
  const kinds = groupBy(gapped, ({ smoker, stage, y }) => [smoker, stage, y].join());
  const frequencies = [...kinds.values()].map((rows) => ({ ...rows[0], n: 3 * rows.length }));
  const options = { ...logistic, features: ["smoker", "stage"], imputations: 40 };
  const counted = await equationFor(frequencies, { ...options, counts: "n" });
  const { terms } = await equationFor(gapped, options);
  for (const [at, term] of terms.entries()) {
    expect(Math.abs(counted.terms[at].coefficient.value - term.coefficient.value)).toBeLessThan(
      0.1 * widthOf(term),
    );
    expect(Math.abs((Math.sqrt(3) * widthOf(counted.terms[at])) / widthOf(term) - 1)).toBeLessThan(0.2);
  }
});

test("a held-out patient's outcome does not move their risk", async () => {
  const { features, model, evaluate: _, explain: __, ...rest } = logistic;
  const options = { ...rest, features, models: [model], imputations: 2, time: "visit" };
  const risksWith = async (outcomeOf) => {
    const rows = gapped.map((row, visit) => ({ ...row, visit, y: visit < 480 ? row.y : outcomeOf(row) }));
    return Array.from((await evaluate(rows, options)).outOfFold(), ({ risk }) => risk);
  };
  const risks = await risksWith(({ y }) => y);
  expect(risks.filter((risk) => risk > 0)).toHaveLength(120);
  expect(await risksWith(({ y }) => 1 - y)).toEqual(risks);
});

test.each([
  [{ imputations: 1 }, /2 `imputations` or more/],
  [{ imputations: 5, select: "anova" }, /cannot go with `select`/],
  [{ imputations: 5, tune: "grid" }, /cannot go with `tune`/],
  [{ contrast: "age=50" }, /two different numbers/],
  [{ contrast: "stage=1:2" }, /choose its `reference`/],
])("%j is refused", async (options, message) => {
  await expect(train(gapped, { ...logistic, ...options })).rejects.toThrow(message);
});

test.each(Object.keys(OUTCOMES))(
  "%s gives a skewed predictor's spline the standard errors of R",
  async (name) => {
    const rows = whole.map((row, at) => ({ ...row, skewed: R.collinear.values[at] }));
    const options = {
      ...OUTCOMES[name],
      features: ["skewed"],
      numeric: ["skewed"],
      spline: ["skewed"],
      set: { penalty: "none" },
    };
    const { terms, knots } = await equationFor(rows, options);
    expect(knots[0].values).toEqual(R.collinear.knots.map((knot) => expect.closeTo(knot, 3)));
    expect(terms.map((term, at) => widthOf(term) / 3.919928 / R.collinear[name][at])).toEqual(
      Array(3).fill(expect.closeTo(1, 2)),
    );
  },
);

test("an imputed category's ratio is for the whole level, and a contrast stays near the patients", async () => {
  const { terms } = await equationFor(gapped, { ...logistic, imputations: 2 });
  expect(terms.filter(({ name }) => name.startsWith("stage")).map(({ per }) => per)).toEqual([1, 1]);
  await expect(train(whole, { ...logistic, contrast: ["age=50:400"] })).rejects.toThrow("is near 400");
});
