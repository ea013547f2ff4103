import { readFileSync } from "node:fs";
import { fitLearner, predictRisks } from "@islet/core";
import { describeFit } from "@islet/core/fitting";
import { splitsFromFolds } from "@islet/core/resampling";
import { pointsFor } from "@islet/core/schema";
import { crossValidate } from "@islet/evaluation";
import { sumOf } from "@islet/numeric";
import { points } from "@islet/points";
import { expect, test } from "vitest";
import { patientsWith } from "../../../test/patients.ts";
import { realTable, realTest, TABLES } from "../../../test/real-tables.ts";
import { readCohort } from "../../../test/training.ts";

// Age, the ward and a missing lactate matter, and blood pressure and BMI do not.
const rows = patientsWith(({ pick, outcome, normal, random }, { age }) => {
  const [ward, lactate] = [pick("North", "South", "East"), random() < 0.2 ? null : normal(2, 0.4, 1)];
  return {
    ward,
    lactate,
    y: outcome((age - 65) / 10 + 1.5 * (ward === "East") + 1.5 * (lactate === null) - 1),
  };
}, 2000);

async function fitted(options, more) {
  const { data } = await readCohort(rows, { target: "y", ...more });
  const fit = await fitLearner(points(options), data);
  return { card: describeFit(fit)[0].card, risks: await predictRisks(fit, data.table) };
}
const itemOf = ({ items }, name) => items.find(({ column }) => column === name);

test("the card has the predictors that matter, and gives every risk", async () => {
  const { card, risks } = await fitted({ maxFeatures: 3 });
  expect(card.items.map(({ column }) => column)).toEqual(["age", "ward", "lactate"]);
  const [age, ward, lactate] = card.items;
  expect(age.points).toEqual(age.points.toSorted((a, b) => a - b));
  expect(pointsFor(ward, "East")).toBeGreaterThan(pointsFor(ward, "North"));
  expect(lactate.missing).toBeGreaterThan(pointsFor(lactate, 2));
  const totals = rows.map((row) =>
    sumOf(card.items.map((item) => pointsFor(item, row[item.column] ?? Number.NaN))),
  );
  expect([...risks]).toEqual(totals.map((total) => card.risks[total][0]));
  expect(card.risks.flat()).toEqual(card.risks.flat().toSorted((a, b) => a - b));
});

test("the limits on predictors, bands and points hold", async () => {
  const { items } = (await fitted({ maxFeatures: 2, bands: 2, mostPoints: 3 })).card;
  expect(items).toHaveLength(2);
  for (const item of items) {
    expect(item.points.length).toBeLessThanOrEqual(2);
    for (const value of [...item.points, item.missing]) expect([0, 1, 2, 3]).toContain(value);
  }
});

test("a predictor that must stay takes the place of a better one", async () => {
  expect(itemOf((await fitted({ maxFeatures: 1 })).card, "ward")).toBeUndefined();
  expect(itemOf((await fitted({ maxFeatures: 1 }, { always: ["ward"] })).card, "ward")).toBeDefined();
});

realTest(
  "points has a lower log loss than FasterRisk on 4 of the 5 tables, and no lower a mean AUC",
  async () => {
    const folds = JSON.parse(readFileSync(realTable("../reference/folds.json")));
    const peer = {
      debrecen: [0.6035, 0.722],
      "early-stage": [0.2634, 0.962],
      framingham: [0.3875, 0.714],
      liver: [0.5388, 0.731],
      cleveland: [0.4607, 0.876],
    };
    const gains = [];
    for (const [name, [logLoss, auc]] of Object.entries(peer)) {
      const { data } = await readCohort(realTable(`${name}.csv`), TABLES[`${name}.csv`]);
      const { metrics } = await crossValidate(points(), data, {
        plan: [splitsFromFolds(Int32Array.from(folds[name], Number))],
      });
      gains.push([logLoss - metrics.logLoss.value, metrics.auc.value - auc]);
    }
    expect(gains.filter(([gain]) => gain > 0).length).toBeGreaterThanOrEqual(4);
    expect(gains.reduce((total, [, gain]) => total + gain, 0)).toBeGreaterThanOrEqual(0);
  },
);
