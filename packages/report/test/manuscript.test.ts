import { train, update, validate } from "@islet/recipes";
import { manuscript } from "@islet/report";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { rowsOf } from "./pages.ts";

const HOSTILE = "<b>a & b</b>\u0007";
const rows = rowsOf(400, ({ normal, pick, outcome, random }, row) => {
  const age = normal(60, 10, 0);
  return {
    age: row === 7 ? 107.25 : age,
    [HOSTILE]: row % 11 ? normal(5, 1) : null,
    ward: row === 3 ? "Lonely" : pick("North", "South"),
    y: outcome((age - 60) / 8 - 1),
    days: Math.ceil(2000 * random()),
  };
});
const BINARY = { target: "y", drop: ["days"], model: "logistic", folds: 3 };

const textOf = (xml) =>
  Array.from(xml.matchAll(/<w:t[ >][^<]*|<\/w:p>/g), ([tag]) =>
    tag === "</w:p>" ? "\n" : tag.replace(/^[^>]*>/, ""),
  )
    .join("")
    .replaceAll("&quot;", '"')
    .replaceAll("&apos;", "'");

async function written(result) {
  const files = unzipSync(await manuscript(result));
  const body = strFromU8(files["word/document.xml"]);
  const cells = body
    .split("<w:tr>")
    .slice(1)
    .map((row) => textOf(row.split("</w:tr>")[0]).trimEnd().split("\n"));
  return {
    text: textOf(body),
    charts: Object.keys(files)
      .filter((name) => /charts\/chart[^/]*\.xml$/.test(name))
      .map((name) => strFromU8(files[name])),
    row: (label) => cells.find(([first]) => first === label),
  };
}

const trained = await train(rows, { ...BINARY, where: "age >= 40", explain: true });
const paper = await written(trained.evaluation);

test("its tables are Word's, with the evaluation's figures", () => {
  const { patients, models } = trained.evaluation;
  const { value, low, high } = models[0].metrics.auc;
  const [auc, from, to] = [value, low, high].map((figure) => figure.toFixed(3));
  expect(paper.row("AUC")).toEqual(["AUC", `${auc} (${from} to ${to})`]);
  expect(paper.text).toContain(`The AUC was ${auc} (95% CI ${from} to ${to})`);
  expect(paper.row("Predictor")[1]).toBe(`All patients (${patients})`);
  expect(paper.text).toMatch(/Table 1. Characteristics of the patients.*Table 2. The equation/s);
  expect(paper.text).toContain(`${400 - patients} left out by the condition age &gt;= 40`);
  expect(
    paper.charts.filter((chart) => /Predicted risk|Net benefit|1 − specificity/.test(chart)),
  ).toHaveLength(3);
});

test("every reference is cited, in order", () => {
  const [body, references] = paper.text.split("\nReferences\n");
  const cited = [...new Set(Array.from(body.matchAll(/\u00a0\[(\d+)\]/g), ([, number]) => Number(number)))];
  expect(cited).toEqual(
    references
      .split("\nSupplement\n")[0]
      .split("\n")
      .map((_, at) => at + 1),
  );
});

test("it says nothing that the run did not do, and names no flag", async () => {
  expect(paper.text).toContain("3-fold cross-validation");
  expect(paper.text).not.toMatch(
    /Cox regression|bootstrap|spline|Rubin|censor|was compared|--\w|`|undefined|NaN/,
  );
  const { text, row } = await written((await train(rows, { ...BINARY, evaluate: false })).evaluation);
  expect(text).not.toMatch(/cross-validation|AUC|internal validation/);
  expect(row("23a")[3]).toBe("Not met: the model was not scored");
});

test("no lone patient shows, and a name stays text", () => {
  expect([paper.text, ...paper.charts].join()).not.toMatch(/Lonely|107\.25/);
  expect(paper.text).toContain("&lt;b&gt;a &amp; b&lt;/b&gt;");
  expect(paper.text).not.toContain("\u0007");
});

test("the checklist follows the study's aim", async () => {
  const [validated, updated] = [
    await written(await validate(trained.onnx, rows.with(0, { ...rows[0], age: 260 }))),
    await written((await update(trained.onnx, rows, { folds: 3 })).evaluation),
  ];
  const states = (item) => [paper, validated, updated].map(({ row }) => row(item)[3].slice(0, 3));
  expect(["12b", "12g", "24", "20c", "17"].map(states)).toEqual([
    ["Met", "Not", "Not"],
    ["Not", "Met", "Met"],
    ["Not", "Not", "Met"],
    ["Not", "Met", "Met"],
    ["Aut", "Aut", "Aut"],
  ]);
  expect(validated.text).toContain("Fewer than 5 rows had a value far outside");
  expect(validated.text).not.toMatch(/\(rows? \d/);
  expect(validated.row("Predictor")[1]).toBe("All patients (400)");
});

test("with follow-up, it gives the horizons and how censoring was allowed for", async () => {
  const options = { target: "y", followUp: "days", horizon: [500, 1000], model: "cox", folds: 3 };
  const { text } = await written((await train(rows, options)).evaluation);
  expect(text).toContain("predicts the risk by 500 days and by 1000 days");
  expect(text).toMatch(/Kaplan-Meier estimates.*For the risk by 1000 days, the AUC.*Cox DR/s);
  expect(text).not.toMatch(/competing|Aalen/);
});

test("its methods have the derived columns, imputation, sites and optimism, if the run had them", async () => {
  const sites = rows.map((row, at) => ({ ...row, site: `S${at % 4}` }));
  const options = { derive: ["decades = age / 10"], drop: ["days", "age"], imputations: 3, bootstrap: 20 };
  const { evaluation } = await train(sites, { target: "y", model: "logistic", site: "site", ...options });
  const { text, row } = await written(evaluation);
  expect(text).toMatch(
    /decades = age \/ 10.*3 imputations.*Rubin's rules.*4 sites.*was pooled.*20 bootstrap samples of the patients/s,
  );
  expect(text).not.toContain("an indicator marked");
  expect(row("12d")[3]).toBe("Met");
});
