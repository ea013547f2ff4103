import { predictRisks } from "@islet/core";
import { evaluate, loadModel, readCohort, train } from "@islet/recipes";
import { expect } from "vitest";
import { realTable, realTest, TABLES } from "../../../test/real-tables.ts";

realTest.each([
  ["debrecen.csv", 1151, { positives: 611, copies: 5 }],
  ["messidor_features.arff", 1151, { positives: 611 }],
  ["early-stage.csv", 520, { positives: 320, copies: 269 }],
  ["india.csv", 5292, { positives: 2704, gaps: [] }],
  ["brfss2015.csv.gz", 253_680, { positives: 35_346 }],
  ["hospitals130.csv.gz", 101_766, { positives: 11_357, groupColumn: "patient_nbr" }],
  ["nhanes.csv", 20_293, { positives: 1706, unlabelled: 833 }],
  ["vanderbilt-diabetes.csv", 403, { positives: 60, unlabelled: 13, leftOut: [{ name: "id" }] }],
  ["cleveland.csv", 303, { positives: 139, gaps: [{ count: 4 }, { count: 2 }] }],
  ["framingham.csv", 4240, { positives: 644 }],
  ["kidney.csv", 400, { positives: 250, leftOut: [{ name: "id" }] }],
  ["liver.csv", 583, { positives: 416, copies: 13 }],
  ["support2.csv", 9105, { positives: 2360 }],
])("%s trains, and its saved model gives the risks of the fit", async (name, rows, summary) => {
  const { onnx, fitted, evaluation } = await train(realTable(name), {
    ...TABLES[name],
    model: "logistic",
    evaluate: false,
  });
  expect(evaluation).toMatchObject(summary);
  const { risks } = await (await loadModel(onnx)).predict(realTable(name), {
    // In nhanes.csv, only rows with no outcome have this code.
    missing: name === "nhanes.csv" ? ["TVHrsDayChild=77,99", "CompHrsDayChild=77,99"] : [],
  });
  expect(risks).toHaveLength(rows);

  const { data, rowNumbers } = await readCohort(realTable(name), TABLES[name]);
  const firstRow = name.endsWith(".arff") ? rowNumbers[0] : 2;
  const direct = await predictRisks(fitted, data.table);
  expect(direct.every((risk, at) => Math.abs(risk - risks[rowNumbers[at] - firstRow]) < 1e-5)).toBe(true);
});

const IDENTIFIERS = [
  "id",
  "ID",
  "pid",
  "obs",
  "encounter_id",
  "patient_nbr",
  "HospID",
  "RecordID",
  "RANDID",
  "column 1",
];
const CODED = {
  "nhanes.csv": ["PhysActiveDays", "TVHrsDayChild"],
  "visits/icu-patients.csv": ["Gender", "Height", "Weight", "SAPS-I", "SOFA"],
  "follow-up/colorectal.csv": ["stage"],
};

realTest.each(Object.entries(TABLES))(
  "%s gets no question, loses no predictor and is not accused",
  async (name, options) => {
    const { evaluation } = await train(realTable(name), {
      ...options,
      model: "naive-bayes",
      evaluate: false,
    });
    expect(
      evaluation.leftOut.filter((own) => !IDENTIFIERS.includes(own.name) && own.name !== "HeadCirc"),
    ).toEqual([]);
    expect(evaluation.findings.filter(({ handled }) => !handled)).toEqual([]);
    expect(evaluation.readings.map((reading) => reading.split('"')[1])).toEqual(CODED[name] ?? []);
  },
);

realTest.each(Object.keys(TABLES).filter((name) => name.startsWith("follow-up")))(
  "%s is asked about its follow-up time",
  async (name) => {
    const { drop, ...options } = TABLES[name];
    await expect(readCohort(realTable(name), options)).rejects.toThrow(`Is "${drop[0]}" a follow-up time?`);
  },
);

async function aucOf(name, model, options = {}) {
  const { evaluation } = await evaluate(realTable(name), { ...TABLES[name], models: [model], ...options });
  return evaluation.models[0].metrics.auc.value;
}

realTest.each([
  ["rf-bilstm", 0.8],
  ["spline-logistic", 0.83],
  ["r-grnn-oracle", 0.78],
  ["tabm", 0.78],
  ["ft-transformer", 0.75],
])("on Debrecen, %s reaches an AUC of %f, and no implausible one", async (model, least) => {
  const auc = await aucOf("debrecen.csv", model, { folds: 4, jobs: 1 });
  expect(auc).toBeGreaterThan(least);
  expect(auc).toBeLessThan(0.87);
});

realTest.each([
  ["logistic", {}],
  ["rf-lstm", { members: 3 }],
  ["lstm", { resample: "smote" }],
])("%s with %j finds nothing in India's noise", async (model, set) => {
  expect(Math.abs((await aucOf("india.csv", model, { set, folds: 5 })) - 0.5)).toBeLessThan(0.03);
});
