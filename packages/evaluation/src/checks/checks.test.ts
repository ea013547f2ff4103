import { readCohort } from "@islet/cohort";
import { createContext } from "@islet/core";
import { runSampler } from "@islet/core/fitting";
import { oversample, simulate, smote } from "@islet/data-prep";
import { createRandom } from "@islet/numeric";
import { expect, test } from "vitest";
import { checkTable } from "./index.ts";

const target = "diabetes";
const patients = simulate({ rows: 800 });
const findingsIn = async (rows) =>
  checkTable(await readCohort(rows, { target }, { allowLeaks: true })).map(({ kind, columns }) =>
    [kind, ...columns.slice(0, 1)].join(" "),
  );
const random = createRandom(1);
const withColumn = (name, value) =>
  patients.map((patient, row) => ({ ...patient, [name]: value(patient, row) }));

async function resampled(sampler) {
  const { table, labels } = runSampler(
    sampler,
    (await readCohort(patients, { target })).data,
    createContext(),
  );
  return Array.from(labels, (diabetes, row) => ({
    ...Object.fromEntries(table.columns.map(({ name, values }) => [name, values[row]])),
    diabetes,
  }));
}

test.each([100, 500, 5000, 30_000])("the simulated cohort of %i rows has no finding", async (rows) => {
  for (const seed of [1, 2, 3]) expect(await findingsIn(simulate({ rows, seed }))).toEqual([]);
});

test.each([
  ["copied-rows", () => [...patients, ...patients.slice(0, 200)]],
  ["repeated-patients patient_id", () => withColumn("patient_id", (_, row) => row >> 1)],
  ["identifier id", () => withColumn("id", (_, row) => row)],
  [
    "follow-up-time follow_up_days",
    () => withColumn("follow_up_days", ({ diabetes }) => Math.round((diabetes ? 700 : 1500) * random())),
  ],
  ["outcome-column hba1c", () => withColumn("hba1c", ({ diabetes }) => 5 + 1.4 * diabetes + 1.6 * random())],
  [
    "outcome-column drug",
    () =>
      withColumn("drug", ({ diabetes }, row) =>
        diabetes && row % 30 ? ["metformin", "insulin"][row % 2] : ["None", "statin"][row % 2],
      ),
  ],
  [
    "outcome-column dialysis",
    () => withColumn("dialysis", ({ diabetes }, row) => diabetes * Number(row % 8 === 0)),
  ],
  ["identifier code", () => withColumn("code", () => 1e6 + Math.floor(8e6 * random()))],
  [
    "outcome-gaps onset_age",
    () => withColumn("onset_age", ({ diabetes, age }, row) => (diabetes && row % 10 ? age - 3 : null)),
  ],
  [
    "filled-by-outcome bmi",
    () => withColumn("bmi", ({ diabetes, bmi }, row) => (row % 6 ? bmi : diabetes ? 32.1 : 29.4)),
  ],
  ["oversampled,copied-rows", () => resampled(oversample())],
  ["oversampled glucose", () => resampled(smote())],
])("a planted leak is found, and nothing else: %s", async (expected, plant) => {
  expect(await findingsIn(await plant())).toEqual(expected.split(","));
});

test("missing values filled without regard to the outcome are no leak", async () => {
  expect(await findingsIn(withColumn("bmi", ({ bmi }, row) => (row % 6 ? bmi : 30)))).toEqual([]);
});
