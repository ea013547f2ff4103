import { readFileSync } from "node:fs";
import { train } from "@islet/recipes";
import { manuscript } from "@islet/report";
import { strFromU8, unzipSync } from "fflate";
import ort from "onnxruntime-node";
import { describe, expect, test } from "vitest";
import { trained } from "./pages.ts";

const fixture = JSON.parse(
  readFileSync(new URL("../../levels/fixtures/regressions.json", import.meta.url), "utf8"),
);
const { table, grades } = fixture;
const rows = table.age.map((_, row) =>
  Object.fromEntries(Object.keys(table).map((name) => [name, table[name][row]])),
);
const TERMS = ["age", "marker", "smoker", "ward = b", "ward = c"];
const base = {
  target: "grade",
  ordered: grades,
  features: ["age", "marker", "smoker", "ward"],
  set: { penalty: "none" },
  evaluate: false,
  jobs: 1,
};
const equationOf = async (patients, options) =>
  (await train(patients, { ...base, ...options })).evaluation.models[0].equation;
const coefficientsOf = ({ terms }) =>
  TERMS.map((name) => terms.find((term) => term.name === name).coefficient);
/** In the fixture's order. */
const estimatesOf = (equation) =>
  equation.ordinal
    ? [...coefficientsOf(equation), ...equation.ordinal.cuts.map(({ intercept }) => intercept)]
    : equation.multinomial.levels.flatMap((own) => [own.intercept, ...coefficientsOf(own)]);

/** [patients, levels], with no code of Islet's. */
async function plainRisks(onnx, patients) {
  const session = await ort.InferenceSession.create(onnx);
  const feeds = session.inputMetadata.map(({ name, type }) => [
    name,
    new ort.Tensor(
      type,
      patients.map((patient) => patient[name]),
      [patients.length, 1],
    ),
  ]);
  return (await session.run(Object.fromEntries(feeds))).risk.data;
}

describe.each(["ordinal", "multinomial"])("%s", (model) => {
  // Clusters have Student's t, on 49 degrees of freedom.
  test.each([
    ["plain", {}, 1.959964],
    ["counted", { counts: "weight" }, 1.959964],
    ["weighted", { weights: "weight" }, 1.959964],
    ["clustered", { cluster: "clinic" }, 2.009575],
  ])("has R's coefficients and standard errors: %s", async (design, options, quantile) => {
    const { estimates, errors } = fixture[model][design];
    const found = estimatesOf(await equationOf(rows, { model, ...options }));
    expect(found).toHaveLength(estimates.length);
    for (const [at, { value, low, high }] of found.entries()) {
      expect(Math.abs(value - estimates[at]) / errors[at]).toBeLessThan(1e-4);
      expect((high - low) / (2 * quantile * errors[at])).toBeCloseTo(1, 3);
    }
  });

  test.each(["none", "ridge"])(
    "prints digits that give the file's risks, with penalty %s",
    async (penalty) => {
      const { section, onnx } = await trained(rows, {
        ...base,
        model,
        set: { penalty },
        reference: "ward=c",
      });
      const printed = section("The equation of the model").rows.map(([name, cell]) => [
        name,
        Number.parseFloat(cell),
      ]);
      const patients = rows.slice(0, 5);
      const saved = await plainRisks(onnx, patients);
      for (const [row, patient] of patients.entries()) {
        const termOf = (name) =>
          name.startsWith("ward") ? Number(name.endsWith(patient.ward)) : (patient[name] ?? 1);
        const sumOf = (lines) => lines.reduce((sum, [name, value]) => sum + value * termOf(name), 0);
        const reached = printed
          .slice(0, 3)
          .map(([, cut]) => 1 / (1 + Math.exp(-cut - sumOf(printed.slice(3)))));
        const odds = [1, ...[0, 6, 12].map((start) => Math.exp(sumOf(printed.slice(start, start + 6))))];
        const risks =
          model === "ordinal"
            ? [1, ...reached].map((risk, at) => risk - (reached[at] ?? 0))
            : odds.map((own) => own / odds.reduce((total, other) => total + other));
        for (const [at, risk] of risks.entries()) {
          expect(Math.abs(risk - saved[4 * row + at])).toBeLessThan(1e-3);
          if (penalty === "none")
            expect(Math.abs(saved[4 * row + at] - fixture[model].plain.risks[row][at])).toBeLessThan(1e-5);
        }
      }
    },
  );

  test("pools imputations, with a spline and an interaction", async () => {
    const gapped = rows.map((row, at) => ({ ...row, marker: at % 4 === 0 ? null : row.marker }));
    const options = { ...base, model, imputations: 4, spline: "age", interaction: "marker:smoker" };
    const { evaluation, text } = await trained(gapped, options);
    const { equation } = evaluation.models[0];
    expect(equation.intervals).toBe("rubin");
    for (const { terms, contrasts, curves } of equation.multinomial?.levels ?? [equation]) {
      expect(terms.find(({ name }) => name === "marker").missingInformation).toBeGreaterThan(0.01);
      expect(contrasts[0].ratio.low).toBeLessThan(contrasts[0].ratio.value);
      expect(curves).toHaveLength(1);
    }
    expect(text).not.toMatch(/undefined|NaN/);
  });

  test("holds back only a term that separates the levels", async () => {
    const rare = rows.map((row, at) => ({ ...row, rare: Number(row.grade === "severe" && at % 8 === 0) }));
    const { terms } = await equationOf(rare, { model, features: ["age", "rare"], known: ["rare"] });
    expect(terms.map(({ heldBack }) => heldBack)).toEqual([undefined, true]);
    expect(Math.abs(terms[1].coefficient.value)).toBeLessThan(5);
  });
});

test("Brant's test is R's, and the manuscript tells of it", async () => {
  const { evaluation, text } = await trained(rows, { ...base, model: "ordinal", evaluate: true });
  const { terms, ordinal } = evaluation.models[0].equation;
  expect(Math.log(ordinal.proportional.p / fixture.brant.p)).toBeCloseTo(0, 1);
  for (const [at, { name }] of terms.entries())
    expect(Math.log(ordinal.proportional.terms[at] / fixture.brant.terms[TERMS.indexOf(name)])).toBeCloseTo(
      0,
      1,
    );
  expect(text).toMatch(/\(intercept: mild or higher\).*not proportional \(Brant's test.*for smoker/);
  const body = strFromU8(unzipSync(await manuscript(evaluation))["word/document.xml"]).replace(
    /<[^>]*>/g,
    "",
  );
  expect(body).toMatch(/tested by Brant.*Common odds ratio.*The odds were not proportional/);
});

test("classes have Pate's minimum, and neither ordinal regression nor signs", async () => {
  const options = { ...base, ordered: undefined, classes: grades };
  const { evaluation, text } = await trained(rows, { ...options, model: "multinomial" });
  expect(text).toContain("Log odds of severe against none");
  const shares = grades.map((grade) => rows.filter((row) => row.grade === grade).length / rows.length);
  const ofPairs = shares.flatMap((one, at) =>
    shares.slice(0, at).map((other) => {
      const share = one / (one + other);
      const most = 1 - (share ** share * (1 - share) ** (1 - share)) ** 2;
      return 5 / (-0.1 * Math.log(1 - (0.15 * most) / 0.9)) / (one + other);
    }),
  );
  const { criteria } = evaluation.sampleSize;
  expect(Math.abs(criteria[0] - Math.max(...ofPairs))).toBeLessThan(4);
  expect(criteria[2]).toBe(
    Math.ceil(Math.max(...shares.map((share) => 6.23853 * share * (1 - share) * 400))),
  );
  await expect(train(rows, { ...options, model: "ordinal" })).rejects.toThrow(/needs grades/);
  await expect(train(rows, { ...options, model: "logistic", increasing: ["age"] })).rejects.toThrow(
    /need an order/,
  );
});

test("a sign holds in ordinal regression", async () => {
  const { terms } = await equationOf(rows, { model: "ordinal", decreasing: ["age"] });
  expect(terms[0]).toMatchObject({ name: "age", heldAtZero: true });
});

test("a binary regression that is fitted to each level prints no equation", async () => {
  expect(await equationOf(rows, { model: "logistic" })).toBeUndefined();
});
