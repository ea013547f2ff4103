import { evaluate, update, validate } from "@islet/recipes";
import { evaluationReport, validationReport } from "@islet/report";
import { expect, test } from "vitest";
import { followedPatients } from "../../../test/patients.ts";
import { contentOf, rowsOf, trained } from "./pages.ts";

const rowOf = ({ rows }, start) => rows.find(([label]) => label.startsWith(start));
const { rows: followed, options } = followedPatients(1200);
const timed = trained(followed, { ...options, model: "cox", subgroup: "age" });

test("each horizon has its verdict, which names the competing event", async () => {
  // The same patients fall ill by 8 years, but sooner.
  const sooner = followed.map((row) =>
    row.years < 8 ? { ...row, years: 8 * (row.years / 8) ** 2 + 0.001 } : row,
  );
  const { text } = contentOf(validationReport(await validate((await timed).onnx, sooner)));
  expect(text).toContain(
    "by 3 years, before the competing event (status: died): its risks are too low on average",
  );
  expect(text).toContain("by 8 years, before the competing event (status: died): there is no clear sign");
});

test("with follow-up, each quantity has one figure, plainly labelled", async () => {
  const { section, evaluation } = await timed;
  expect(rowOf(section("Choosing a threshold for the risk by 8"), "Sensitivity")[1]).toBe(
    rowOf(section("Models compared by 8"), "Sensitivity")[1],
  );
  expect(section("Choosing a threshold").rows[0][0]).toMatch(/allowing for censoring/);
  expect(section("Subgroups").text).toContain("Events seen");
  expect(section("Subgroups").rows.map(([name]) => name.replace(/\d+/g, "N"))).toEqual([
    "age: up to N",
    "age: over N, up to N",
    "age: over N",
  ]);
  const { competing, censored } = evaluation.followUp;
  expect(section("The cohort").text).toContain(`Competing event, or censored (${competing + censored})`);
});

const rows = rowsOf(600, ({ normal, outcome }, row) => {
  const x = normal();
  return { x, male: row % 2, lab: row === 0 ? "" : normal(), y: outcome(x - 2.5) };
});

test("subgroups are set beside an AUC that is found as theirs is", async () => {
  const { figures, outOfFold, section } = await trained(rows, { subgroup: "male", folds: 10 });
  const all = [...outOfFold()];
  const wins = all.flatMap((a) => all.flatMap((b) => (a.outcome > b.outcome ? Number(a.risk > b.risk) : [])));
  const auc = wins.filter(Boolean).length / wins.length;
  expect(figures["AUC by subgroup."].rule).toBeCloseTo(auc, 4);
  expect(section("Subgroups").text).toContain(`everyone's is ${auc.toFixed(2)}`);
});

test("a score gets no verdict on calibration", async () => {
  const { text, figures } = contentOf(
    validationReport(await validate(rows, { target: "y", risk: "x", subgroup: "male" })),
  );
  expect(text).toContain("read as a score");
  expect(text + Object.keys(figures)).not.toMatch(/Calibration|too high or too low|O\/E/);
});

test("an update and a validation show what shifted, and a yes/no column as a share", async () => {
  const { onnx, section } = await trained(rows);
  expect(rowOf(section("The cohort"), "lab").at(-1)).toBe("<5");
  const others = rows.map((row, at) => ({ ...row, male: Number(at % 5 > 0) }));
  const updated = contentOf(evaluationReport((await update(onnx, others, { folds: 3, jobs: 1 })).evaluation));
  for (const page of [updated, contentOf(validationReport(await validate(onnx, others)))])
    expect(page.section("What has shifted").rows[0].slice(0, 4)).toEqual([
      "male",
      "share with 1",
      "50.0%",
      "80.0%",
    ]);
  expect(updated.text).not.toContain("`model`");
});

test("a sensitivity just short of all is not called 100%", async () => {
  const sure = rowsOf(2000, ({ random }, row) => ({
    risk: row < 3 ? 0.01 : 0.2 + random() / 2,
    y: Number(row < 1000),
  }));
  const { text } = contentOf(
    validationReport(await validate(sure, { target: "y", risk: "risk", threshold: 0.1 })),
  );
  expect(text).toContain("Sensitivity at 10.0% 99.7% 95% interval 99.1% to 99.9%");
});

test("a points score that loses to regression is not told to use that instead", async () => {
  const set = { maxFeatures: 1, bands: 2 };
  const smooth = rowsOf(1500, ({ normal, outcome }) => {
    const [a, b] = [normal(), normal()];
    return { a, b, y: outcome(2 * a + 2 * b) };
  });
  const { evaluation } = await evaluate(smooth, {
    target: "y",
    models: ["points", "logistic"],
    set,
    folds: 2,
    jobs: 1,
  });
  expect(contentOf(evaluationReport(evaluation)).text).toContain(
    "worse than logistic regression, by more than chance explains. That is the price of a score",
  );
});
