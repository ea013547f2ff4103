import { loadModel, readCohort, train } from "@islet/recipes";
import { expect, test } from "vitest";
import { patientsWith } from "../../../test/patients.ts";

const rows = patientsWith(({ pick }, { age }, row) => ({
  age: row === 5 ? null : row % 50 === 7 ? 999 : age,
  sex: pick("Male", "Female", "male "),
  "ph.ecog": pick(0, 1, 2),
  "Pulse, at rest": pick(60, 70, 80),
  wave: pick("Q4 2009", "Q1 2010", "Q2 2010"),
  seen: `2020-0${1 + (row % 9)}-15`,
  notes: pick("a", "b", ""),
}));
const age = (row) => (row.age === null || row.age === 999 ? Number.NaN : row.age);
const isMale = ({ sex }) => sex !== "Female";

test.each([
  ["18 < age < 65", (row) => age(row) > 18 && age(row) < 65],
  ["Age >= 60", (row) => age(row) >= 60],
  ["!(age < 60)", (row) => age(row) >= 60],
  ["age ≥ 60 AND sex = 'MALE'", (row) => age(row) >= 60 && isMale(row)],
  ["age > 70 | sex == female & bmi < 27", (row) => age(row) > 70 || (!isMale(row) && row.bmi < 27)],
  ["not sex == 'male' and ph.ecog != 1", (row) => !isMale(row) && row["ph.ecog"] !== 1],
  ["not (sex == 'male' and ph.ecog != 1)", (row) => !isMale(row) || row["ph.ecog"] === 1],
  ["ph.ecog %in% c(0, 2)", (row) => row["ph.ecog"] !== 1],
  ["wave in ['Q4 2009', 'Q2 2010']", ({ wave }) => wave !== "Q1 2010"],
  ["wave >= 'Q1 2010'", ({ wave }) => wave !== "Q4 2009"],
  ["'2020-05-01' < seen", ({ seen }) => seen > "2020-05-01"],
  ["sbp - `Pulse, at rest` > 60", (row) => row.sbp - row["Pulse, at rest"] > 60],
  ["missing(notes) or is.na(age)", (row) => row.notes === "" || Number.isNaN(age(row))],
  ["notes <> 'a'", ({ notes }) => notes === "b"],
])("%s", async (where, test) => {
  const { rowNumbers, chosen } = await readCohort(rows, { target: "y", features: ["bmi"], where });
  const expected = [...rows.keys()].filter((row) => test(rows[row]));
  expect([...rowNumbers]).toEqual(expected.map((row) => row + 1));
  expect(chosen.excluded).toBe(rows.length - expected.length);
});

test.each([
  ["weight > 3", 'There is no column "weight"'],
  ["sex != 'mael'", 'no row of "sex" is "mael"'],
  ["age > 200", "No row meets"],
  ["age >= ", "cannot be read"],
  ["wave == 2009_10", "Put text in quotes"],
  ["sex > 'male'", "have no order"],
  ["age == NA", "missing(age)"],
  ["constructor.constructor('return 1')()", "cannot be read"],
])("%s gets a message", (where, message) =>
  expect(readCohort(rows, { target: "y", where })).rejects.toThrow(message),
);

test("ordered text splits by time, and predict chooses rows too", async () => {
  const { onnx, evaluation } = await train(rows, {
    target: "y",
    model: "logistic",
    features: ["age"],
    time: "wave",
  });
  expect(evaluation.validation.tested).toBe(rows.filter(({ wave }) => wave === "Q2 2010").length);
  const predicted = await (await loadModel(onnx)).predict(rows, { where: "age > 80" });
  expect(predicted.rows).toEqual([...rows.keys()].filter((row) => age(rows[row]) > 80).map((row) => row + 1));
});
