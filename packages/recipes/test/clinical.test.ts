import { logistic } from "@islet/numeric";
import * as islet from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { realTable, realTest, TABLES } from "../../../test/real-tables.ts";
import fixture from "../fixtures/equation.json";

const { audit, evaluate, loadModel, simulate, train, validate } = islet;
const patients = simulate({ rows: 600 });
const options = { target: "diabetes", model: "logistic" };

describe("the equation", () => {
  test.each([
    ["plain", { drop: ["family"], group: false }, 1e-3],
    ["clustered", { group: "family" }, 5e-3],
  ])("matches statsmodels in raw units: %s", async (name, table, tolerance) => {
    const { evaluation } = await train(fixture.rows, {
      target: "y",
      model: "logistic",
      set: { penalty: "none" },
      evaluate: false,
      ...table,
    });
    const { intercept, terms, references } = evaluation.models[0].equation;
    const own = { intercept, ...Object.fromEntries(terms.map((term) => [term.name, term.coefficient])) };
    expect([Object.keys(own).sort(), references]).toEqual([Object.keys(fixture[name]).sort(), ["ward = B"]]);
    for (const [term, expected] of Object.entries(fixture[name])) {
      for (const key of ["value", "low", "high"])
        expect(Math.abs(own[term][key] - expected[key])).toBeLessThan(
          tolerance * (expected.high - expected.low),
        );
    }
    expect(terms[0].oddsRatio.high).toBeCloseTo(Math.exp(terms[0].coefficient.high));
  });

  test("worked by hand, with its knots, fills and recalibration, gives the saved model's risks", async () => {
    const rows = patients.map(({ glucose, bmi, diabetes }, row) => ({
      glucose,
      bmi: row % 7 ? bmi : null,
      ward: "ABC"[row % 3],
      diabetes,
    }));
    const { onnx, evaluation } = await train(rows, {
      ...options,
      model: "spline-logistic",
      set: { strength: 0.1, resample: "oversample" },
      evaluate: false,
    });
    const { intercept, terms, fills, knots } = evaluation.models[0].equation;
    const termOf = (name, row) => {
      const [, column, rest] = /^(\w+)(.*)$/.exec(name);
      if (rest === " is missing") return Number(row[column] === null);
      if (rest.startsWith(" = ")) return Number(row[column] === rest.slice(3));
      const x = row[column] ?? fills.find((fill) => fill.column === column).value;
      if (rest === "") return x;
      const t = knots.find((own) => own.column === column).values;
      const [own, cube] = [t[rest.length - 1], (knot) => Math.max(0, x - knot) ** 3];
      return (
        (cube(own) - (cube(t[2]) * (t[3] - own) - cube(t[3]) * (t[2] - own)) / (t[3] - t[2])) /
        (t[3] - t[0]) ** 2
      );
    };
    const byHand = rows.map((row) =>
      logistic(
        terms.reduce(
          (sum, { name, coefficient }) => sum + coefficient.value * termOf(name, row),
          intercept.value,
        ),
      ),
    );
    expect((await (await loadModel(onnx)).predict(rows)).risks).toEqual(
      byHand.map((risk) => expect.closeTo(risk, 5)),
    );
    expect(intercept.low).toBeNaN();
  });
});

describe("splits", () => {
  const rows = patients.map((patient, row) => ({
    ...patient,
    hospital: "NSE"[row % 3],
    seen: new Date(2020, 0, 1 + row),
    patient_id: row % 550,
  }));
  const run = async (more) => {
    const { evaluation, outOfFold } = await evaluate(rows, {
      target: "diabetes",
      models: ["logistic"],
      ...more,
    });
    return { ...evaluation, tested: [...outOfFold()] };
  };

  test("holdout tests a stratified share once", async () => {
    const { tested, positives } = await run({ split: "holdout", testShare: 0.3 });
    expect(Math.abs(tested.length - 180)).toBeLessThan(6);
    expect(Math.abs(tested.filter(({ outcome }) => outcome).length - 0.3 * positives)).toBeLessThan(5);
  });

  test("each site is left out in turn, is no predictor, and has its own figures", async () => {
    const { tested, features, models } = await run({ site: "hospital" });
    expect(new Set(tested.map(({ row, fold }) => `${rows[row - 1].hospital}${fold}`)).size).toBe(3);
    expect(features).not.toContain("hospital");
    expect(
      models[0].subgroups.map(({ value, rows: count, metrics }) => [
        value,
        count,
        metrics.calibrationSlope.low < 1,
      ]),
    ).toEqual([..."ENS"].map((site) => [site, 200, true]));
  });

  test("time tests the latest rows, and keeps their patients' earlier rows out of training", async () => {
    const { tested, notices } = await run({ time: "seen" });
    expect([tested[0].row, tested.length, notices]).toEqual([
      481,
      120,
      [expect.stringContaining("both sides")],
    ]);
    await expect(run({ split: "time" })).rejects.toThrow("`time`");
  });
});

test("train shows logistic on the same folds beside the chosen model", async () => {
  const { models, comparisons } = (await train(patients, { ...options, model: "tree" })).evaluation;
  expect(models.map(({ name }) => name)).toEqual(["tree", "logistic"]);
  expect(models[1].metrics).toEqual((await train(patients, options)).evaluation.models[0].metrics);
  expect(comparisons[0].auc.value).toBeCloseTo(models[0].metrics.auc.value - models[1].metrics.auc.value, 10);
});

test("validate scores new patients at the model's threshold, and names the columns that moved", async () => {
  const { onnx, evaluation } = await train(patients, options);
  const others = simulate({ rows: 800, seed: 9 }).map((patient, row) => ({
    ...patient,
    glucose: patient.glucose + 25,
    bmi: row % 3 ? patient.bmi : null,
  }));
  const { threshold, models, development, shifts } = await validate(onnx, others);
  expect([threshold, development.metrics.auc]).toEqual([
    evaluation.threshold,
    evaluation.models[0].metrics.auc,
  ]);
  expect(shifts.filter(({ shifted }) => shifted).map(({ column, of }) => `${column} ${of}`)).toEqual([
    "bmi gaps",
    "glucose mean",
  ]);
  expect(models[0].metrics.calibrationIntercept.high).toBeLessThan(-0.4);
  expect((await validate(onnx, patients)).notices[0]).toContain("trained on");
  await expect(
    validate(
      onnx,
      others.map((patient) => ({ ...patient, diabetes: patient.diabetes + 1 })),
    ),
  ).rejects.toThrow(/"2", but the model's outcomes/);
});

describe("audit", () => {
  const addedBy = ({ protocols }) =>
    Object.fromEntries(protocols.map(({ name, added }) => [name.replace("wrong: ", ""), added]));

  test("scores every wrong protocol, labels it, and finds a copy of the outcome that train would refuse", async () => {
    const rows = [...patients, ...patients.slice(0, 300)].map((patient) => ({
      ...patient,
      bmi: patient.age % 2 ? patient.bmi : null,
    }));
    const result = await audit(rows, { target: "diabetes", set: { trees: 40 }, folds: 4 });
    expect(result.protocols.map(({ name, wrong }) => [name.startsWith("wrong: "), wrong])).toEqual([
      [false, false],
      ...Array(9).fill([true, true]),
    ]);
    const added = addedBy(result);
    for (const name of Object.keys(added).filter((own) => /redrawn|SMOTE|outcome|copies|stacker/.test(own)))
      expect(added[name], name).toBeGreaterThan(0.08);
    expect(Math.abs(added["filled and scaled before the split"])).toBeLessThan(0.02);

    const { findings } = await audit(
      patients.map((patient) => ({ ...patient, twin: patient.diabetes })),
      { ...options, folds: 2 },
    );
    expect(findings.map(({ kind, columns }) => [kind, ...columns])).toEqual([["outcome-column", "twin"]]);
  });

  test("no wrong protocol can be reached from the library", () => {
    expect(Object.keys(islet).filter((name) => /leak|wrong/i.test(name))).toEqual([]);
  });

  realTest("on India, redrawing first shows a forest near 75% beside the true 50%", async () => {
    const { findings, protocols } = await audit(realTable("india.csv"), {
      ...TABLES["india.csv"],
      set: { trees: 60, leastLeafRows: 1, columnShare: "sqrt" },
      folds: 5,
    });
    expect(findings.map(({ kind }) => kind)).toEqual(["no-signal"]);
    expect(protocols.slice(0, 2).map(({ metrics }) => metrics.accuracy.value)).toEqual([
      expect.closeTo(0.5, 1.3),
      expect.closeTo(0.75, 1.1),
    ]);
  });

  realTest.each([
    ["framingham.csv", [], []],
    ["nhanes.csv", ["outcome-gaps DiabetesAge", "identifier ID"], TABLES["nhanes.csv"].drop],
    ["early-stage.csv", ["copied-rows "], []],
  ])("the checks on %s find %j", async (name, expected, known) => {
    const { evaluation } = await train(realTable(name), {
      known,
      target: TABLES[name].target,
      model: "naive-bayes",
      evaluate: false,
    });
    expect(evaluation.findings.map(({ kind, columns }) => `${kind} ${columns}`)).toEqual(expected);
  });
});
