import { readModelMetadata } from "@islet/core/model-file";
import { train } from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { patientsWith } from "../../../test/patients.ts";
import { underAnyNames } from "./exports.ts";

const nameOf = (patient) =>
  `A${String.fromCharCode(97 + (patient % 26))} Z${String.fromCharCode(97 + Math.floor(patient / 26))}z`;
const textOf = ({ onnx, evaluation }) => Buffer.from(onnx).toString("latin1") + JSON.stringify(evaluation);
const floatText = (value) => Buffer.from(Float32Array.of(value).buffer).toString("latin1");

underAnyNames(({ named, fit }) => {
  const tableOneOf = ({ evaluation }, name) =>
    evaluation.tableOne.columns.find((column) => column.name === named(name));
  const fieldOf = ({ onnx }, name) =>
    readModelMetadata(onnx, "").schema.fields.find((field) => field.name === named(name));

  test.each([
    ["beside their numbers", (patient) => ({ patient_id: 1000 + patient, "Full Name": nameOf(patient) })],
    ["alone", (patient) => ({ "Full Name": nameOf(patient) })],
  ])("patients' names, %s, are in no file, though each has six visits", async (_kind, keysOf) => {
    const trained = await fit(patientsWith((_roll, _patient, row) => keysOf(Math.floor(row / 6)), 240));
    expect(trained.evaluation.patients).toBe(40);
    expect(textOf(trained)).not.toMatch(/A[a-z] Z[a-z]z/i);
  });

  test("a diagnosis that one patient has is not named, however many rows it has", async () => {
    const rows = patientsWith((_roll, _patient, row) => {
      const patient = Math.floor(row / 10);
      return {
        patient_id: 1000 + patient,
        diagnosis: patient === 7 ? "Huntington" : ["CKD", "HTN", "T2DM"][patient % 3],
      };
    });
    const trained = await fit(rows, { evaluate: true, subgroup: named("diagnosis") });
    expect(fieldOf(trained, "diagnosis").categories).toEqual(["CKD", "HTN", "T2DM"]);
    expect(textOf(trained)).not.toMatch(/huntington/i);
  });

  const small = patientsWith(
    ({ pick }, { y }, row) => ({
      y: row < 8 ? Number(row < 6) : y,
      ward: row < 8 ? "PSYCH" : pick("W1", "W2", "W2", "W3", "W3"),
      ethnicity: row < 3 ? "RARE" : pick("A", "A", "B"),
      hiv: row < 2 ? "yes" : "no",
      transplant: Number(row === 5),
      dose: row === 9 ? 137.25 : null,
      viral_load: row === 11 ? 48_213 : 0,
    }),
    200,
  );

  test("no small count follows by subtraction, from the cohort table, the schema or the subgroups", async () => {
    const trained = await fit(small, { evaluate: true, subgroup: ["ward", "ethnicity"].map(named) });
    const shown = (name) =>
      tableOneOf(trained, name)
        .categories.filter(({ counts }) => counts[0] !== null)
        .map((own) => own.name);
    expect(["ward", "ethnicity", "hiv", "transplant"].map(shown)).toEqual([["W2", "W3"], ["A"], [], []]);
    expect(tableOneOf(trained, "ethnicity").categories[1].total).toBeNull();
    for (const name of ["ethnicity", "hiv"])
      expect(fieldOf(trained, name).shares.reduce((a, b) => a + b)).toBeCloseTo(1, 3);
    expect(fieldOf(trained, "transplant").mean).toBe(0);
    expect(textOf(trained)).not.toContain(floatText(1 / 200));
    const hidden = trained.evaluation.models[0].subgroups.filter(({ positives }) => positives === null);
    expect(hidden.map(({ value, metrics }) => [value, metrics.sensitivity.value])).toEqual([
      ["W1", Number.NaN],
      ["B", Number.NaN],
    ]);
  });

  test.each([{}, { impute: "mean" }, { impute: "mice" }])(
    "one patient's value is no fill value and follows from no mean, with %j",
    async (set) => {
      const asked = await fit(small, { set, features: ["age", "dose", "viral_load"].map(named) });
      const byDefault = await fit(small, { set });
      expect(byDefault.evaluation.leftOut.map(({ name }) => name)).toEqual(["dose", "viral_load"].map(named));
      for (const trained of [asked, byDefault])
        for (const secret of [
          ":137.2",
          ":137.3",
          "48213",
          ":241.",
          floatText(137.25),
          floatText(48_213),
          floatText(48_213 / 200),
        ])
          expect(textOf(trained)).not.toContain(secret);
    },
  );

  test("a rare value of the outcome is not named", async () => {
    const rows = patientsWith((_, { y }, row) => ({ y: row === 0 ? "Huntington" : y ? "stroke" : "well" }));
    expect(textOf(await fit(rows, { positive: "stroke" }))).not.toContain("Huntington");
  });
});

describe("one patient's result, in a test that 13 have, is in no output", () => {
  const patients = patientsWith(
    (_roll, _patient, id) => ({ id, fixed: id < 13 ? (id === 4 ? 48_213 : 100 + 57 * id) : null }),
    300,
  );
  const visits = patients.flatMap(({ id, sbp, fixed }) =>
    [-9, -1].flatMap((day) => [
      { id, day, test: "pulse", value: sbp - 50 + day },
      ...(fixed === null ? [] : [{ id, day, test: "ferritin", value: fixed + day + 1 }]),
    ]),
  );
  const numbersIn = (text) => Array.from(text.matchAll(/(?<![\w.#-])\d+(?:\.\d+)?(?![\w.])/g), Number);
  const series = { visits, visitTime: "day", variable: "test", value: "value", asOf: 0, drop: ["fixed"] };

  test.each([
    ["logistic", series],
    ["gradient-boosting", series],
    ["gru", { ...series, set: { epochs: 2 } }],
    ["logistic", { numeric: ["fixed"], set: { outliers: "clip" } }],
  ])("with %s (%#)", async (model, options) => {
    const { onnx, evaluation } = await train(patients, {
      target: "y",
      model,
      folds: 2,
      explain: true,
      jobs: 1,
      ...options,
    });
    const { schema } = readModelMetadata(onnx, "");
    // Whatever lies between the rest and a round ceiling tells of that patient. Riley's minimum is a count.
    const told = numbersIn(JSON.stringify([schema, { ...evaluation, sampleSize: undefined }])).filter(
      (value) => value > 2000 && value !== 100_000,
    );
    expect(told).toEqual([]);
    for (const secret of [48_213, 48_205, 48_209])
      expect(textOf({ onnx, evaluation })).not.toContain(floatText(secret));
  });
});
