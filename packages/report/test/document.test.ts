import { evaluate } from "@islet/recipes";
import { htmlOf } from "@islet/report";
import { evaluationDocument, plainText, summaryOf } from "@islet/report/documents";
import { expect, test } from "vitest";
import { followedPatients } from "../../../test/patients.ts";
import { contentOf, rowsOf, trained } from "./pages.ts";

const NAME = '<i id="a">x</i> & co';
const rows = rowsOf(300, ({ normal, outcome }) => {
  const x = normal();
  return { [NAME]: x, y: outcome(x) };
});
const tablesIn = (blocks) => blocks.filter(({ type }) => type === "table");

test("a document is plain data, in which a user's text is as it was written and nothing else is markup", async () => {
  const document = evaluationDocument((await trained(rows)).evaluation);
  expect(htmlOf(structuredClone(document))).toBe(htmlOf(document));
  const [before, ...after] = JSON.stringify(document).split(JSON.stringify(NAME).slice(1, -1));
  expect(after.length).toBeGreaterThan(0);
  expect([before, ...after].join("")).not.toMatch(/<\/?[a-z]|&#/);
  expect(htmlOf(document)).not.toContain(NAME);
  expect(contentOf(htmlOf(document)).text).toContain(NAME);
});

test("the summary has the report's table of metrics for each horizon, and says once how they were found", async () => {
  const { rows: followed, options } = followedPatients(600);
  const { evaluation, section } = await trained(followed, { ...options, model: "cox" });
  const summary = summaryOf(evaluationDocument(evaluation));
  for (const years of [3, 8])
    expect(tablesIn(summary).find(({ header }) => header[0] === `Risk by ${years} years`).rows).toEqual(
      section(`Models compared by ${years}`).rows,
    );
  expect(summary.filter(({ text = [] }) => plainText(text).includes("cross-validation"))).toHaveLength(1);
  expect(new Set(summary.map(({ type }) => type))).toEqual(new Set(["table", "paragraph"]));
});

test("of many models, the report has a row for each, and the summary every metric", async () => {
  const models = ["logistic", "tree", "naive-bayes", "knn"];
  const { evaluation } = await evaluate(rows, { target: "y", models, folds: 2, jobs: 1 });
  const document = evaluationDocument(evaluation);
  const page = contentOf(htmlOf(document));
  expect(
    page
      .section("Models compared")
      .rows.slice(0, 4)
      .map(([name]) => name),
  ).toEqual(models);
  expect(page.text).not.toContain("F1, positives");
  const full = tablesIn(summaryOf(document)).filter((table) =>
    table.rows.some(([label]) => label.startsWith("F1")),
  );
  expect(full.flatMap(({ header }) => header.slice(1))).toEqual(models);
});
