import { readFileSync } from "node:fs";
import { loadModel, train } from "@islet/recipes";
import { expect, test } from "vitest";
import { patientsWith } from "../../../test/patients.ts";

const FIRTH = JSON.parse(readFileSync(new URL("../fixtures/firth.json", import.meta.url), "utf8"));
const fit = (rows, options) => train(rows, { target: "y", model: "logistic", evaluate: false, ...options });

test.each(Object.entries(FIRTH))(
  "with %s, Firth's estimates and profile intervals are logistf's",
  async (_name, { columns, ...expected }) => {
    const rows = columns.y.map((_, row) =>
      Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values[row]])),
    );
    const { equation } = (await fit(rows, { set: { penalty: "none" } })).evaluation.models[0];
    expect(equation).toMatchObject({ firth: true, intervals: "profile" });
    for (const [at, estimate] of [
      equation.intercept,
      ...equation.terms.map(({ coefficient }) => coefficient),
    ].entries())
      for (const end of ["value", "low", "high"]) expect(estimate[end] / expected[end][at]).toBeCloseTo(1, 3);
  },
);

test.each(["logistic", "spline-logistic"])("%s shrinks a level that has no events", async (model) => {
  const rows = patientsWith(({ pick, outcome }, { age }, row) =>
    row < 8 ? { g: "C", y: 0 } : { g: pick("A", "B"), y: outcome((age - 60) / 8) },
  );
  const { risks } = await (await loadModel((await fit(rows, { model })).onnx)).predict(
    ["A", "C"].map((g) => ({ age: 80, sbp: 130, bmi: 27, g })),
  );
  expect(risks[0]).toBeGreaterThan(0.8);
  expect(risks[1]).toBeGreaterThan(0.15);
});

test.each(["logistic", "spline-logistic", "auto"])(
  "the risks of %s do not turn back at huge values, and an overflow names its row",
  async (name) => {
    const model = await loadModel((await fit(patientsWith(), { model: name, jobs: 1 })).onnx);
    const { risks } = await model.predict(
      [1e3, 1e6, 1e9, 1e12, 1e20, 1e30].map((age) => ({ age, sbp: 130, bmi: 27 })),
    );
    expect(risks.map((risk) => risk > 0.5)).toEqual(Array(6).fill(risks[0] > 0.5));
    await expect(
      model.predict([
        { age: 50, sbp: 130, bmi: 27 },
        { age: 1e39, sbp: 130, bmi: 27 },
      ]),
    ).rejects.toThrow(/row 2/i);
  },
);
