// A saved model of levels, in every use.
import { readFileSync } from "node:fs";
import { createRandom, randomNormal, sumOf } from "@islet/numeric";
import { explain, loadModel, train, update, validate } from "@islet/recipes";
import { risksCsv } from "@islet/runtime";
import { expect, test } from "vitest";

const NAMES = ["none", "mild", "severe"];
function patients(seed, count, { shift = 0, slope = 1 } = {}) {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, at) => {
    const [x, z] = [randomNormal(random), randomNormal(random)].map((value) => Number(value.toFixed(3)));
    const score = slope * (1.2 * x + 0.4 * z) + shift + Math.log(1 / random() - 1);
    return { x, z, ward: `W${at % 2}`, y: NAMES[Number(score > 0) + Number(score > 1.5)] };
  });
}
const rows = patients(1, 500);
const study = { target: "y", ordered: NAMES, features: ["x", "z"], model: "ordinal", folds: 3, jobs: 1 };
const { onnx, evaluation } = await train(rows, { ...study, bootstrap: 20 });
const model = await loadModel(onnx);

test("predictions list each level, beside the chosen cut's risk", async () => {
  const { risks, levels, low } = await model.predict(rows.slice(0, 5));
  expect([levels.map(({ level }) => level), low]).toEqual([NAMES, undefined]);
  for (const [row, risk] of risks.entries()) {
    expect(sumOf(levels.map((own) => own.risks[row]))).toBeCloseTo(1, 6);
    expect(risk).toBeCloseTo(levels[1].risks[row] + levels[2].risks[row], 6);
    for (const own of levels)
      expect(own.low[row] < own.risks[row] && own.risks[row] < own.high[row]).toBe(true);
  }
  const one = await model.score({ x: rows[0].x, z: rows[0].z });
  expect([one.risk, ...one.levels.map(({ risk }) => risk)]).toEqual([
    risks[0],
    ...levels.map((own) => own.risks[0]),
  ]);
  let csv = "";
  for await (const text of risksCsv(model.stream(rows.slice(0, 1)), model.metadata, [], false)) csv += text;
  const [header, cells] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  expect(header.filter((_, at) => at % 3 === 0)).toEqual(["risk_none", "risk_mild", "risk_severe"]);
  expect(cells.map(Number)).toEqual(
    levels.flatMap((own) => [own.risks[0], own.low[0], own.high[0]].map((risk) => expect.closeTo(risk, 6))),
  );
});

test("validation scores the model's own risks, at any cut and under other names", async () => {
  const others = patients(2, 400);
  const { levels } = await model.predict(others);
  const loss = -sumOf(others.map(({ y }, row) => Math.log(levels[NAMES.indexOf(y)].risks[row]))) / 400;
  const plain = await validate(onnx, others, { subgroup: "ward" });
  expect([plain.threshold, plain.models[0].overall.logLoss.value]).toEqual([
    evaluation.threshold,
    expect.closeTo(loss, 5),
  ]);
  const coded = others.map((row) => ({ ...row, y: NAMES.indexOf(row.y) }));
  const severe = await validate(onnx, coded, { ordered: [0, 1, 2], cut: "severe" });
  expect(severe.models[0].metrics.auc).toEqual(plain.models[0].levels[1].metrics.auc);
  expect(severe.threshold).toBeCloseTo(others.filter(({ y }) => y === "severe").length / 400, 9);
  await expect(validate(onnx, coded)).rejects.toThrow("Give this table's values for those levels");
});

test("new patients may lack a level", async () => {
  const [{ levels, overall }] = (
    await validate(
      onnx,
      patients(3, 300).filter(({ y }) => y !== "severe"),
    )
  ).models;
  expect(levels.map(({ metrics }) => Number.isNaN(metrics.auc.value))).toEqual([false, true]);
  expect(overall.ordinalC.value).toBeGreaterThan(0.55);
});

test("a column of risks is judged at the chosen cut alone", async () => {
  const { risks } = await model.predict(rows);
  const table = rows.map((row, at) => ({ ...row, given: risks[at] }));
  const { models, comparisons } = await validate(onnx, table, { compare: "given", subgroup: "ward" });
  expect(models[1].metrics.logLoss.value).toBeCloseTo(models[0].metrics.logLoss.value, 5);
  expect(models[1].subgroups[0].metrics.auc.value).toBeCloseTo(models[0].subgroups[0].metrics.auc.value, 5);
  expect([models[1].overall, comparisons.map(({ level, overall }) => [level, overall])]).toEqual([
    undefined,
    [["mild", undefined]],
  ]);
});

test.each([
  ["intercept", { shift: 1 }],
  ["slope", { slope: 0.4 }],
])("an update changes the %s, and gives each level its observed share", async (method, change) => {
  const others = patients(4, 800, change);
  const updated = await update(onnx, others, { folds: 2, method: method === "slope" ? "auto" : method });
  const [after, before] = updated.evaluation.models;
  expect(after.update.method).toBe(method);
  expect(after.overall.logLoss.value).toBeLessThan(before.overall.logLoss.value);
  const { levels } = await (await loadModel(updated.onnx)).predict(others);
  for (const { level, risks } of levels)
    expect(sumOf(risks)).toBeCloseTo(others.filter(({ y }) => y === level).length, 0);
});

test("an explanation is of the chosen cut, or of another", async () => {
  const some = rows.slice(0, 20);
  const { risks, levels } = await model.predict(some);
  for (const [cut, expected] of [
    [undefined, risks],
    ["severe", levels[2].risks],
  ]) {
    const { patients: explained } = await explain(onnx, some, { cut, jobs: 1 });
    expect(explained.map(({ risk }) => risk)).toEqual(expected.map((risk) => expect.closeTo(risk, 5)));
  }
});

test("a released model of levels opens whole, and gives its risks", async () => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/format-3/${name}`, import.meta.url));
  const { metadata, patient, levels } = JSON.parse(fixture("levels.json"));
  const saved = await loadModel(fixture("levels.onnx"));
  expect(saved.metadata).toEqual(metadata);
  expect((await saved.score(patient)).levels).toEqual(
    levels.map(({ level, risk }) => ({ level, risk: expect.closeTo(risk, 5) })),
  );
});

test("with a class absent, chance is that of the others, and a one-sided cut is asked about", async () => {
  const classes = await train(rows, { ...study, ordered: undefined, classes: NAMES, model: "multinomial" });
  const some = rows.filter(({ y }) => y !== "severe");
  const { questions } = await validate(classes.onnx, some).catch((error) => error);
  expect(questions[0].answers.map(({ change }) => change)).toEqual([{ cut: "none" }, { cut: "mild" }]);
  const [{ overall }] = (await validate(classes.onnx, some, { cut: "mild" })).models;
  expect(overall.confusion[2]).toEqual([0, 0, 0]);
});

test("patients who have rows at every grade are still learnt from", async () => {
  const visits = rows.map((row, at) => ({ ...row, patient: at % 25 }));
  const { evaluation: own } = await train(visits, { ...study, model: "logistic", group: "patient" });
  expect(own.models[0].overall.ordinalC.value).toBeGreaterThan(0.7);
});

test("the chosen cut does not change the scores of all levels, even where one site has all of a grade", async () => {
  const sites = rows.map((row, at) => ({ ...row, site: row.y === "none" ? "A" : "ABC"[at % 3] }));
  const losses = await Promise.all(
    ["mild", "severe"].map(async (cut) => {
      const { evaluation: own } = await train(sites, { ...study, folds: undefined, site: "site", cut });
      return own.models[0].overall.logLoss.value;
    }),
  );
  expect(losses[0]).toBe(losses[1]);
});
