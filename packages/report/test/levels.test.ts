import { manuscript } from "@islet/report";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { rowsOf, trained } from "./pages.ts";

const rows = rowsOf(450, ({ normal, random }, row) => {
  const sugar = normal(6, 1);
  const score = 1.2 * (sugar - 6) + Math.log(1 / random() - 1);
  return {
    sugar,
    age: normal(60, 10, 0),
    site: `S${row % 3}`,
    w: 1 + (row % 2),
    y: Number(score > 0) + Number(score > 1.5),
  };
});
const labels = { y: { label: "Glycaemia", values: { 0: "normal", 1: "<i>raised</i>", 2: "diabetes" } } };
const interval = ({ value, low, high }) => `${value.toFixed(3)} (${low.toFixed(3)} to ${high.toFixed(3)})`;

test("the report of grades has the JSON's figures, under the levels' own names", async () => {
  const options = {
    ordered: [0, 1, 2],
    labels,
    site: "site",
    folds: undefined,
    weights: "w",
    threshold: 0.3,
  };
  const { evaluation, section, figures } = await trained(rows, options);
  const [{ overall, levels, metrics }] = evaluation.models;
  const cells = Object.fromEntries(section("All levels").rows.map(([label, first]) => [label, first]));
  expect(cells).toMatchObject({
    "Ordinal C statistic": interval(overall.ordinalC),
    "Ranked probability score": interval(overall.rankedProbability),
    "Log loss": interval(overall.logLoss),
    "<i>raised</i> or higher": interval(levels[0].metrics.auc),
  });
  expect(metrics).toEqual(levels[0].metrics);
  expect(levels.map(({ sites }) => sites.auc.pooled)).toEqual([3, 3]);
  expect(section("The outcome&#39;s levels").rows.map(([name, count]) => [name, Number(count)])).toEqual(
    ["normal", "<i>raised</i>", "diabetes"].map((name, level) => [
      name,
      rows.filter(({ y }) => y === level).length,
    ]),
  );
  expect(Object.keys(figures).filter((title) => /^(Decision|diabetes)/.test(title))).toEqual([
    "diabetes.",
    "Decision curve (<i>raised</i> or higher).",
  ]);
});

test("the manuscript of classes names them, the chosen one, and how all were judged", async () => {
  const { evaluation } = await trained(rows, {
    classes: [0, 1, 2],
    cut: 1,
    labels,
    features: ["sugar", "age"],
  });
  const body = strFromU8(unzipSync(await manuscript(evaluation))["word/document.xml"]).replace(
    /<[^>]*>/g,
    "",
  );
  expect(body).toContain(`discrimination index was ${interval(evaluation.models[0].overall.pdi)}`);
  expect(body).toMatch(/had 3 unordered classes.*are for &lt;i&gt;raised.*Polytomous Discrimination Index/);
  expect(body).not.toMatch(/was binary|ordinal C|undefined|NaN/);
});
