import { meanOf } from "@islet/numeric";
import { train, validate } from "@islet/recipes";
import { expect, test } from "vitest";
import { patientsWith } from "../../../test/patients.ts";

/** The column is the risk in percent, and about half of what it should be. */
const tableWith = (name, scale = 1) =>
  patientsWith((_, { age }) => ({
    [name]: scale * Number((50 / (1 + Math.exp((65 - age) / 12))).toFixed(1)),
  }));

test.each(["qrisk", "risk_pct", "risk (%)"])(
  "%s, from 0 to 100, is asked about, and each answer serves",
  async (risk) => {
    const rows = tableWith(risk);
    const { questions } = await validate(rows, { target: "y", risk }).catch((error) => error);
    const [percent, score] = await Promise.all(
      questions[0].answers.map(
        async ({ change }) => (await validate(rows, { target: "y", risk, ...change })).models[0],
      ),
    );
    const [observed, expected] = ["y", risk].map((name) => meanOf(rows.map((row) => row[name])));
    expect(percent.metrics.observedExpected.value).toBeCloseTo((100 * observed) / expected, 5);
    expect(score).toMatchObject({ isScore: true, calibration: [] });
    for (const name of ["observedExpected", "calibrationIntercept", "calibrationSlope"])
      expect(score.metrics[name].value).toBeNaN();
    expect(score.metrics.auc.value).toBeCloseTo(percent.metrics.auc.value, 8);
  },
);

test("a column to compare with is asked about too", async () => {
  const options = { target: "y", model: "logistic", compare: "old", folds: 3, jobs: 1 };
  await expect(train(tableWith("old"), options)).rejects.toThrow('`readAs` "old=percent"');
  const { evaluation } = await train(tableWith("old"), { ...options, readAs: ["old=percent"] });
  expect(evaluation.models[1].metrics.observedExpected.low).toBeGreaterThan(1.5);
});

test.each([
  [0.01, undefined],
  [0.05, true],
  [10, true],
])("%d times a percentage cannot be one, and needs no question", async (scale, isScore) => {
  expect((await validate(tableWith("pct", scale), { target: "y", risk: "pct" })).models[0].isScore).toBe(
    isScore,
  );
});

test("percentages of a rare outcome that are all below 1 are asked about", async () => {
  const rows = patientsWith(
    ({ random }, _, row) => ({ old: 0.2 + 0.6 * random(), y: Number(row % 150 === 0) }),
    1500,
  );
  await expect(validate(rows, { target: "y", risk: "old" })).rejects.toThrow(/old=percent.*old=risk/);
});

test.each([
  ["old=risk", /from 0 to 1\./],
  ["old", /COLUMN=percent/],
  ["age=score", /not a column of `risk`/],
])("%s gets a message", (text, message) =>
  expect(validate(tableWith("old"), { target: "y", risk: "old", readAs: [text] })).rejects.toThrow(message),
);

test.each([-1, 1.02])("a few cells of %d among risks are asked about", async (stray) => {
  const table = Array.from({ length: 300 }, (_, row) => ({
    y: Number(row % 3 === 0),
    r: row < 4 ? stray : 0.1 + (row % 50) / 100,
  }));
  await expect(validate(table, { target: "y", risk: "r" })).rejects.toThrow(`but for ${stray}`);
  expect((await validate(table, { target: "y", risk: "r", missing: [`r=${stray}`] })).models[0].summary).toBe(
    "An existing risk",
  );
});
