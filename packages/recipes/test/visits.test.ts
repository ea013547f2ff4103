import { createHash } from "node:crypto";
import { takeTableRows } from "@islet/core";
import { summarised } from "@islet/core/fitting";
import { simulateVisits } from "@islet/data-prep";
import { crossValidate } from "@islet/evaluation";
import { range, sumOf } from "@islet/numeric";
import {
  audit,
  buildSpecs,
  evaluate,
  explain,
  loadModel,
  readCohort,
  simulate,
  train,
  update,
  validate,
} from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { dice, shuffled } from "../../../test/patients.ts";
import { realTable, realTest } from "../../../test/real-tables.ts";

const numbered = (rows) => [...rows].map((row, at) => ({ id: at + 1, ...row }));
const patients = numbered(simulate({ rows: 240 }));
const visits = [...simulateVisits(patients)];
const reading = { visitTime: "days", variable: "test", value: "value", asOf: 0, jobs: 1 };
const options = { ...reading, target: "diabetes", visits, model: "logistic" };
const fitted = async (rows, more) => (await train(rows, { ...options, evaluate: false, ...more })).onnx;
const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");
const risksOf = async (onnx, rows, own, asOf) =>
  (await (await loadModel(onnx)).predict(rows, { visits: own, asOf })).risks;
const areaOf = ({ evaluation, models = evaluation.models }) => models[0].metrics.auc.value;

describe("nothing after the moment of prediction is read", () => {
  const futures = {
    removed: visits.filter(({ days }) => days <= 0),
    changed: visits.map((visit) => (visit.days > 0 ? { ...visit, value: "see note" } : visit)),
    added: shuffled([
      ...visits,
      ...patients.map(({ id, diabetes }) => ({ id, days: 1, test: "insulin dose", value: diabetes })),
    ]),
  };
  test.each(["logistic", "auto", "gru"])("by %s", async (model) => {
    const onnx = await fitted(patients, { model });
    const risks = await risksOf(onnx, patients, visits);
    for (const own of Object.values(futures)) {
      expect(digest(await fitted(patients, { model, visits: own }))).toBe(digest(onnx));
      expect(await risksOf(onnx, patients, own)).toEqual(risks);
    }
  });

  test("in a table with a row for each visit", async () => {
    const rows = visits
      .filter((visit) => visit.test !== "weight")
      .map(({ id, days, value }) => ({ id, days, glucose: value, diabetes: patients[id - 1].diabetes }));
    const single = { visits: undefined, variable: undefined, value: undefined, key: "id" };
    const changed = rows.map((row) => (row.days > 0 ? { ...row, glucose: 500 * row.diabetes } : row));
    expect(digest(await fitted(changed, single))).toBe(digest(await fitted(rows, single)));
  });

  test("and the audit shows what it would add", async () => {
    const { protocols } = await audit(patients, { ...options, folds: 3 });
    const leaked = protocols.find((protocol) => JSON.stringify(protocol).includes("after the moment"));
    expect(leaked.metrics.auc.value).toBeGreaterThan(protocols[0].metrics.auc.value + 0.1);
  });
});

describe("held-out patients' visits never change a fitted fold", () => {
  const { jobs, model: _model, ...table } = options;
  const isHeldOut = ({ id }) => id > 180;
  const split = { train: range(180), test: range(240).slice(180) };
  const resultsOf = (name, some, days = -1) =>
    some.map(({ id }) => ({ id, days, test: name, value: 70 + (id % 17) }));
  const heldOut = patients.filter(isHeldOut);
  // Four patients are too few for a series, so these results count only if held-out patients do.
  const rare = resultsOf("amylase", patients.slice(0, 4));
  const many = Array.from(range(200), (at) =>
    resultsOf(`test ${at}`, patients.slice(at % 90, (at % 90) + 6)),
  ).flat();

  async function foldOf(model, results) {
    const { data, histories } = await readCohort(patients, { ...table, visits: results });
    const [spec] = buildSpecs([model], model === "gru" ? { epochs: 2 } : {}, reading);
    const { repeats } = await crossValidate(spec, data, { plan: [[split]], keepFolds: true });
    const { fitted: fold } = repeats[0][0];
    // The learner, and the columns that it was given. The whole table's list of series may differ.
    return { fold: summarised(fold, takeTableRows(data.table, split.train)), read: histories.visits };
  }

  test.each([
    ["a longer past", "logistic", [], resultsOf("weight", heldOut, -9000)],
    ["more visits", "gru", [], [...range(30)].flatMap((day) => resultsOf("weight", heldOut, -4000 - day))],
    ["a variable that only they have", "auto", [], resultsOf("albumin", heldOut)],
    ["a variable that they make common enough", "logistic", rare, resultsOf("amylase", heldOut)],
    ["a variable that they bring among the commonest", "naive-bayes", many, resultsOf("test 99", heldOut)],
  ])("%s, with %s", async (_, model, shared, added) => {
    const before = await foldOf(model, [...visits, ...shared]);
    const after = await foldOf(model, [...visits, ...shared, ...added]);
    expect(after.read).not.toEqual(before.read);
    expect(after.fold).toEqual(before.fold);
  });
});

test("the moment of prediction is required", async () => {
  await expect(fitted(patients, { asOf: undefined })).rejects.toThrow("`asOf`");
});

test.each([
  [{ value: undefined }, 'Which column holds the result of each "test"?'],
  [{ value: undefined, variable: undefined }, 'Does "test" say what was measured'],
])("a long table is never read without its variables and values", async (more, message) => {
  await expect(fitted(patients, more)).rejects.toThrow(message);
});

test("a wide table with dates gives the model of a long one with days", async () => {
  const dateOf = (days) => new Date(Date.UTC(2020, 5, 1 + days)).toISOString().slice(0, 10);
  const wide = visits.map(({ id, days, test: name, value }) => ({
    id,
    date: dateOf(days),
    "fasting glucose": "",
    weight: "",
    [name]: value,
  }));
  const onnx = await fitted(patients, {
    visits: wide,
    visitTime: "date",
    variable: undefined,
    value: undefined,
    asOf: "2020-06-01",
  });
  const expected = await risksOf(await fitted(patients), patients, visits);
  expect(await risksOf(onnx, patients, wide, "2020-06-01")).toEqual(
    expected.map((risk) => expect.closeTo(risk, 5)),
  );
});

describe("as hospitals export them", () => {
  const dayOf = (days) => new Date(Date.UTC(2020, 5, 1 + days)).toISOString().slice(0, 10);
  const dated = visits.map(({ days, ...visit }) => ({ ...visit, date: dayOf(days) }));
  const byDate = { visitTime: "date", asOf: "2020-06-01" };
  const leaks = (date) =>
    patients.map(({ id, diabetes }) => ({ id, date, test: "weight", value: 60 + 40 * diabetes }));
  const expected = fitted(patients, { ...byDate, visits: dated }).then((onnx) =>
    risksOf(onnx, patients, dated, byDate.asOf),
  );

  test.each([
    ["repeated rows", [...dated, ...dated.slice(0, 500)]],
    ["no date", [...dated, ...leaks("")]],
    ["1900-01-01", [...dated, ...leaks("1900-01-01")]],
    ["1970-01-01", [...dated, ...leaks("1970-01-01")]],
    ["dates of eight digits", dated.map((visit) => ({ ...visit, date: visit.date.replaceAll("-", "") }))],
  ])("%s change no risk", async (_, own) => {
    const onnx = await fitted(patients, { ...byDate, visits: own });
    expect(await risksOf(onnx, patients, own, byDate.asOf)).toEqual(await expected);
  });

  test("a date with no time is not read on the day of a timed moment", async () => {
    const timed = async (own) =>
      digest(await fitted(patients, { ...byDate, asOf: "2020-06-01 08:00", visits: own }));
    expect(await timed([...dated, ...leaks("2020-06-01")])).toBe(await timed(dated));
  });

  const inOtherUnits = (share) =>
    visits.map((visit) =>
      visit.test === "weight" && visit.id <= share * 240 ? { ...visit, value: 1000 * visit.value } : visit,
    );

  test("two units get a question", async () => {
    await expect(fitted(patients, { visits: inOtherUnits(0.3) })).rejects.toThrow(
      'Is "weight" in two units?',
    );
  });

  test("predict says what it did not read, and what it does not know", async () => {
    const model = await loadModel(await fitted(patients));
    const own = [...inOtherUnits(1), { ...visits[0], id: "H1" }, { ...visits[0], days: "" }];
    const notices = (await model.predict(patients, { visits: own })).notices.join(" ");
    for (const text of [
      '1 row of visits had a value of "id" that no',
      "1 row of visits had no time",
      'range, in "weight"',
    ])
      expect(notices).toContain(text);
    expect((await model.predict(patients, { visits })).unfamiliar.values).toBe(0);
  });
});

describe("where only the order of values carries the signal", () => {
  const { normal, below } = dice(6);
  const cohort = Array.from({ length: 600 }, (_, id) => ({ id, age: normal(60, 10), y: below(2) }));
  // A peak and then a trough, or the reverse, somewhere in the middle.
  const results = cohort.flatMap(({ id, y }) => {
    const turn = 1 + below(5);
    return Array.from({ length: 8 }, (_, day) => ({
      id,
      day,
      pulse: normal(80 + (2 * y - 1) * 20 * (Number(day === turn) - Number(day === turn + 1)), 3),
    }));
  });
  const study = { target: "y", folds: 3, jobs: 1 };

  test.each(["gru", "lstm", "bilstm", "rf-gru"])("%s finds it", async (model) => {
    expect(
      areaOf(
        await evaluate(cohort, {
          ...study,
          visits: results,
          visitTime: "day",
          asOf: 7,
          models: [model],
          set: model === "rf-gru" ? { members: 2, eta: 1 } : {},
        }),
      ),
    ).toBeGreaterThan(0.9);
  });

  test("the latest values do not", async () => {
    const latest = cohort.map(({ id, ...patient }) => ({ ...patient, pulse: results[8 * id + 7].pulse }));
    expect(areaOf(await evaluate(latest, { ...study, models: ["gradient-boosting"] }))).toBeLessThan(0.58);
  });
});

test.each(["logistic", "gradient-boosting", "gru", "ft-transformer", "points"])(
  "a saved %s is explained in the user's variables",
  async (model) => {
    const onnx = await fitted(patients, { model });
    const {
      features,
      base,
      patients: explained,
    } = await explain(onnx, patients, { visits, patients: 4, background: 2 });
    const risks = await risksOf(onnx, patients, visits);
    expect(features).toContain("fasting glucose");
    for (const { row, contributions } of explained)
      expect(base + sumOf(contributions)).toBeCloseTo(risks[row - 1], 5);
  },
);

test("score, validate and update take histories", async () => {
  const onnx = await fitted(patients);
  const own = visits.filter(({ id }) => id === 1).map(({ id, ...visit }) => visit);
  const { id, diabetes, ...patient } = patients[0];
  const { risk } = await (await loadModel(onnx)).score({ ...patient, visits: own });
  expect(risk).toBeCloseTo((await risksOf(onnx, patients, visits))[0], 6);
  expect(areaOf(await validate(onnx, patients, { visits }))).toBeGreaterThan(0.8);
  const updated = await update(onnx, patients, { visits, jobs: 1 });
  expect((await explain(updated.onnx, patients, { visits, patients: 2, background: 2 })).features).toContain(
    "weight",
  );
});

test.each([
  ["time", 1],
  ["days", 365.25],
])("with follow-up, the clock starts at a %s of %d", async (visitTime, asOf) => {
  const followed = numbered(simulate({ rows: 400, followUp: true }));
  const results = Array.from(simulateVisits(followed), ({ days, ...result }) => ({
    ...result,
    [visitTime]: (days * asOf) / 365.25,
  }));
  const study = {
    ...reading,
    target: "status",
    positive: "diabetes",
    competing: "died",
    followUp: "years",
    horizon: 3,
  };
  const { evaluation } = await evaluate(followed, {
    ...study,
    visits: results,
    visitTime,
    timeUnit: "time=years",
    asOf,
    models: ["cox"],
    folds: 3,
  });
  expect(evaluation.rows).toBe(followed.filter(({ years }) => years > 1).length);
});

realTest("diabetes-onset trains on its laboratory results", async () => {
  const result = await evaluate(realTable("follow-up/diabetes-onset.csv"), {
    ...reading,
    visits: realTable("visits/diabetes-onset-labs.csv.gz"),
    target: "status",
    positive: "diabetes",
    competing: "died",
    followUp: "days",
    horizon: 1826,
    models: ["cox"],
    folds: 3,
  });
  expect(areaOf(result)).toBeGreaterThan(0.7);
});

realTest("Framingham trains as of the second examination", async () => {
  const result = await evaluate(realTable("visits/framingham-visits.csv.gz"), {
    key: "RANDID",
    visitTime: "TIME",
    asOf: "PERIOD==2",
    target: "DEATH",
    followUp: "TIMEDTH",
    horizon: 3652,
    features: ["SEX", "AGE", "SYSBP", "TOTCHOL", "BMI", "CIGPDAY", "GLUCOSE"],
    models: ["cox"],
    folds: 3,
    jobs: 1,
  });
  expect(areaOf(result)).toBeGreaterThan(0.7);
});
