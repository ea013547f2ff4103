import { readFileSync } from "node:fs";
import { audit, evaluate, validate } from "@islet/recipes";
import { auditReport, evaluationReport, validationReport } from "@islet/report";
import { expect, test } from "vitest";
import { calibrationSentence } from "../src/verdicts.ts";
import { contentOf, rowsOf, trained } from "./pages.ts";

const rows = rowsOf(900, ({ normal, outcome }, row) => {
  const [x_1, site] = [normal(), row % 3];
  return { x_1, x_2: row % 2, x_3: "ABC"[site], y: outcome(1.5 * x_1 + site - 1.5) };
});
const rowOf = ({ rows: cells }, start) => cells.find(([label]) => label.startsWith(start));

test("the cohort table has tableone's figures", async () => {
  const { csv, expected } = JSON.parse(
    readFileSync(new URL("../fixtures/tableone.json", import.meta.url), "utf8"),
  );
  const table = (await trained(Buffer.from(csv), { evaluate: false })).section("The cohort").rows;
  const numbersIn = (cells) =>
    cells
      .join(" ")
      .match(/[\d.]+/g)
      .map(Number);
  // A yes/no column has one row.
  for (const [name, level, ...cells] of expected.filter(([own, value]) => `${own}${value}` !== "smoker0")) {
    const [, ...printed] = table.find(([label]) => label === (level ? `${name}: ${level}` : name));
    const digits = { age: 0.9, gravity: 2.9 }[name] ?? 5;
    expect(numbersIn(printed.slice(0, 3))).toEqual(
      numbersIn(cells).map((value) => expect.closeTo(value, digits)),
    );
  }
  expect(table).toHaveLength(expected.length - 1);
});

test("a narrow column's histogram has no false holes", async () => {
  const { figures } = await trained(
    rows.map((row, at) => ({ ...row, sg: 1.003 + (at % 26) / 1000 })),
    { evaluate: false },
  );
  const { points } = figures.sg.series[0];
  expect([points[0].x <= 1.003, points.at(-1).x > 1.028, points.every(({ y }) => y > 0)]).toEqual([
    true,
    true,
    true,
  ]);
});

test("with a split by site, figures are at the printed threshold, and the AUC is called one within sites", async () => {
  const { section, outOfFold, evaluation } = await trained(rows, { site: "x_3", folds: undefined });
  const sick = [...outOfFold()].filter(({ outcome }) => outcome);
  const found = sick.filter(({ risk }) => risk >= evaluation.threshold).length / sick.length;
  const table = section("Models compared");
  expect(rowOf(table, `Sensitivity at ${evaluation.threshold.toFixed(3)}`)[1]).toContain(
    `${(100 * found).toFixed(1)}% (`,
  );
  expect(table.rows[0][0]).toBe("AUC within sites");
  expect(rowOf(section("Choosing a threshold"), "Sensitivity")[1]).toContain(
    `${(100 * found).toFixed(1)}% (`,
  );
});

test("development's figures keep their own threshold, and its cuts serve for new patients", async () => {
  const { onnx, evaluation } = await trained(rows, { subgroup: "x_1" });
  const others = rows.map((row) => ({ ...row, x_1: row.x_1 + 0.5 }));
  const { section } = contentOf(
    validationReport(await validate(onnx, others, { threshold: 0.1234, subgroup: "x_1" })),
  );
  const labels = section("Beside development").rows.filter(([label]) => label.startsWith("Sensitivity"));
  expect(labels.map(([label]) => label)).toEqual([
    "Sensitivity at 0.1234",
    `Sensitivity at ${evaluation.threshold.toFixed(3)}`,
  ]);
  expect(section("Subgroups").rows.map(([name]) => name)).toEqual(
    evaluation.models[0].subgroups.map(({ value }) => `x_1: ${value}`),
  );
});

test("a small subgroup's AUC comes from all its pairs, beside its sensitivity", async () => {
  const { section, outOfFold } = await trained(
    rows.map((row, at) => ({ ...row, few: at < 23 ? "in" : "out" })),
    { subgroup: "few", drop: ["few"], folds: 10 },
  );
  const own = [...outOfFold()].slice(0, 23);
  const wins = own.flatMap((a) => own.flatMap((b) => (a.outcome > b.outcome ? Number(a.risk > b.risk) : [])));
  const [, , , auc, sensitivity] = rowOf(section("Subgroups"), "few: in");
  expect(Number.parseFloat(auc)).toBeCloseTo(wins.filter(Boolean).length / wins.length, 2);
  expect(sensitivity).toMatch(/^\d+% \(/);
});

test("the summary follows a curve that leaves the diagonal while the slope is 1", async () => {
  const { onnx } = await trained(rows.map(({ x_1, y }) => ({ x_1, y })));
  const bent = rowsOf(4000, ({ normal, outcome }) => {
    const x_1 = normal();
    return { x_1, y: outcome(1.3 * x_1 - 0.4 + 0.6 * (x_1 ** 2 - 0.7)) };
  });
  const [{ metrics, calibration }] = (await validate(onnx, bent)).models;
  const level = { ...metrics, calibrationIntercept: { value: 0 }, calibrationSlope: { value: 1 } };
  expect(calibrationSentence(level, calibration)).toMatch(/leaves the diagonal: its risks are too low near/);
  expect(calibrationSentence(level, [])).toMatch(/no clear sign/);
});

test("a worse model and a backwards outcome are said plainly", async () => {
  const { evaluation } = await evaluate(rows, {
    target: "y",
    models: [{ kind: "prevalence" }, "logistic"],
    folds: 3,
    jobs: 1,
  });
  expect(contentOf(evaluationReport(evaluation)).text).toContain(
    "The model is worse than logistic regression",
  );
  const backwards = await validate(
    (await trained(rows)).onnx,
    rows.map((row) => ({ ...row, y: 1 - row.y })),
  );
  expect(contentOf(validationReport(backwards)).text).toMatch(
    /backwards, which is worse than chance.*coded as it was/,
  );
});

test.each([
  ["rare", 0],
  ["nearly certain", 1],
])("the curves of an outcome that is %s follow its risks", async (_kind, flip) => {
  const own = rowsOf(6000, ({ normal, outcome }) => {
    const x = normal();
    return { x, y: flip ^ outcome(x - 5.2) };
  });
  const { figures, evaluation } = await trained(own);
  const { points } = figures["ROC curve."].series[0];
  const area = points
    .slice(1)
    .reduce((total, { x, y }, at) => total + ((points[at].x - x) * (points[at].y + y)) / 2, 0);
  expect(Math.abs(area - evaluation.models[0].metrics.auc.value)).toBeLessThan(0.015);
  expect([points[0].x, points.at(-1).x]).toEqual([1, 0]);
  const [low, high] = figures["Calibration curve."].xDomain;
  expect(high - low).toBeLessThan(0.15);
});

test("display names reach every place where a column is named", async () => {
  const labels = {
    x_1: { label: "Marker", unit: "SD" },
    x_2: { label: "Sex", values: { 0: "Female", 1: "Male" } },
    x_3: { label: "Ward", values: { a: "Acute" } },
    y: { label: "Relapse" },
  };
  const { onnx, ...report } = await trained(rows, {
    labels,
    subgroup: ["x_2", "x_3"],
    explain: true,
    select: "anova",
  });
  const shifted = rows.map((row) => ({ ...row, x_1: row.x_1 + 20 }));
  const pages = [
    report,
    contentOf(validationReport(await validate(onnx, shifted, { subgroup: "x_2" }))),
    contentOf(
      auditReport(await audit(rows, { target: "y", labels, model: "naive-bayes", folds: 2, jobs: 1 })),
    ),
  ];
  for (const { text, figures } of pages) {
    // The options that repeat a run must keep the real names.
    expect(text.replace(/Repeating this run.*/, "") + JSON.stringify(figures)).not.toMatch(/x_\d/);
    expect(text).toMatch(/(Risk of|predicting) Relapse/);
  }
  expect(report.section("Subgroups").rows.map(([name]) => name)).toEqual([
    "Sex: Female",
    "Sex: Male",
    "Ward: Acute",
    "Ward: B",
    "Ward: C",
  ]);
});
