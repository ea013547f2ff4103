import { loadModel } from "@islet/runtime";
import { describe, expect, test } from "vitest";
import { patientsWith } from "../../../test/patients.ts";
import { train, validate } from "../../../test/training.ts";

const patients = patientsWith((_roll, _patient, id) => ({ id }), 200);
const fileOf = async (options) =>
  (await train(patients, { target: "y", model: "logistic", evaluate: false, jobs: 1, ...options })).onnx;
const layout = { key: "id", visitTime: "time", variable: "test", value: "value" };
const resultsAt = (time) =>
  patients.map(({ id, y, bmi }) => ({ id, time, test: "lactate", value: Number((bmi / 10 + y).toFixed(2)) }));

describe.each([
  ["a date", "2023-01-01", "2022-12-01", "2024-01-01", "2023-12-01"],
  ["eight digits", "20230101", "20221201", "20240101", "20231201"],
  ["a condition on a date", "time >= 2022-12-01", "2022-12-01", "time >= 2023-12-01", "2023-12-01"],
  ["a year", 2015, 2014, 2020, 2019],
])("a model that was trained as of %s", async (_, asOf, time, laterAsOf, laterTime) => {
  const model = await loadModel(await fileOf({ ...layout, visits: resultsAt(time), asOf }));

  test("does not remember it", async () => {
    await expect(model.predict(patients, { visits: resultsAt(laterTime) })).rejects.toThrow("`asOf`");
    await expect(model.score({ ...patients[0], visits: resultsAt(laterTime).slice(0, 1) })).rejects.toThrow(
      '"asOf"',
    );
  });

  test("gives the same risks when all is a year or more later", async () => {
    const { risks } = await model.predict(patients, { visits: resultsAt(time), asOf });
    expect((await model.predict(patients, { visits: resultsAt(laterTime), asOf: laterAsOf })).risks).toEqual(
      risks,
    );
    expect(
      (await model.score({ ...patients[0], asOf: laterAsOf, visits: resultsAt(laterTime).slice(0, 1) })).risk,
    ).toBe(risks[0]);
  });
});

test("new visits are converted to the model's unit, or refused if it has none", async () => {
  const visitsAt = (timeOf) =>
    resultsAt(0).map((visit) => ({ ...visit, time: timeOf(1 + (visit.id % 5) + 4 * patients[visit.id].y) }));
  const [inDays, inHours] = [visitsAt((days) => -days), visitsAt((days) => `-${24 * days}:00`)];
  const model = await loadModel(await fileOf({ ...layout, visits: inDays, asOf: 0, timeUnit: "days" }));
  expect((await model.predict(patients, { visits: inHours })).risks).toEqual(
    (await model.predict(patients, { visits: inDays })).risks,
  );
  const unitless = await loadModel(await fileOf({ ...layout, visits: inDays, asOf: 0 }));
  await expect(unitless.predict(patients, { visits: inHours })).rejects.toThrow("plain numbers");
});

describe("a code for missing that training did not have", async () => {
  const file = await fileOf({ ...layout, visits: resultsAt(-1), asOf: 0 });
  const model = await loadModel(file);
  const visits = resultsAt(-1);
  const withSbp = (sbp, every = 50) =>
    patients.map((patient) => (patient.id % every === 3 ? { ...patient, sbp } : patient));

  test.each([999, -99, -1, 0, 888])("%d is asked about, and either answer is taken", async (code) => {
    const { questions, column } = await model.predict(withSbp(code), { visits }).catch((error) => error);
    const [missing, real] = await Promise.all(
      questions[0].answers.map(({ change }) => model.predict(withSbp(code), { visits, ...change })),
    );
    expect([column, missing.risks]).toEqual(["sbp", (await model.predict(withSbp(null), { visits })).risks]);
    expect(real.unfamiliar.values).toBe(4);
  });

  test("a heap of 99 is asked about, and one patient of 99 is not", async () => {
    const aged = (count) =>
      patients.map((patient) => ({
        ...patient,
        bmi: patient.id < count ? 99 : patient.bmi,
        age: patient.id === 9 ? 99 : patient.age,
      }));
    await expect(model.predict(aged(20), { visits })).rejects.toThrow(
      'Does 99 mean a missing value in "bmi"',
    );
    expect((await model.predict(aged(0), { visits })).risks).toHaveLength(200);
  });

  test("is looked for in series too, by predict and by validate", async () => {
    const coded = visits.map((visit) => (visit.id % 20 === 0 ? { ...visit, value: 999 } : visit));
    for (const run of [
      (options) => model.predict(patients, options),
      (options) => validate(file, patients, options),
    ]) {
      await expect(run({ visits: coded })).rejects.toThrow('Does 999 mean a missing value in "lactate"');
      for (const answer of [{ missing: ["lactate=999"] }, { numeric: ["lactate"] }])
        await expect(run({ visits: coded, ...answer })).resolves.toBeDefined();
    }
  });
});

test("a history far older than training's is named", async () => {
  const model = await loadModel(await fileOf({ ...layout, visits: resultsAt(-2), asOf: 0 }));
  const noticesAt = async (time) =>
    (await model.score({ ...patients[0], visits: resultsAt(time).slice(0, 1) })).notices;
  expect([await noticesAt(-3), await noticesAt(-700)]).toEqual([[], [expect.stringContaining("far older")]]);
});

test("a column of 0 and 1 may come as no and yes", async () => {
  const smoking = (answers) =>
    patients.map((patient) => ({ ...patient, smokes: answers[Number(patient.age % 3 === 0)] }));
  const { onnx } = await train(smoking([0, 1]), { target: "y", model: "logistic", evaluate: false, jobs: 1 });
  const model = await loadModel(onnx);
  expect(await model.predict(smoking(["No", "yes"]))).toEqual(await model.predict(smoking([0, 1])));
  expect((await validate(onnx, smoking([false, true]))).models).toEqual(
    (await validate(onnx, smoking([0, 1]))).models,
  );
});
