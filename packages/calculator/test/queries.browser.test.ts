// Unusual values: which are queried, and the way round each query.
import { loadModel, update } from "@islet/recipes";
import { beforeAll, describe, expect, test } from "vitest";
import { CHROMIUM } from "../../../test/browsers.ts";
import { patientsWith } from "../../../test/patients.ts";
import { calculators, modelOf } from "./page.ts";

// No name says what a column is: `upper` and `lower` are pressures, and `sugar` is in mg/dL.
const rows = patientsWith(
  ({ normal, pick }, { sbp }) => ({
    upper: sbp,
    lower: Math.round(0.5 * sbp + normal(18, 7)),
    sugar: Math.round(42 + Math.exp(normal(3.6, 0.55, 3))),
    scan: pick(3, 6, 7),
  }),
  1000,
).map(({ sbp, bmi, ...row }) => row);
const PATIENT = { age: 70, upper: 120, lower: 95, sugar: 90, scan: 6 };
const NO_RISK = "No risk is given.";

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const open = calculators();
  let model: Awaited<ReturnType<typeof modelOf>>;
  beforeAll(async () => {
    model = await modelOf(rows);
  });
  const riskOf = async (changes) => (await model.score({ ...PATIENT, ...changes })).risk;

  test.for([22, 600])("a sugar of %d is queried, and a confirmation holds for that value alone", (sugar) =>
    open(model, async ({ enter, shows, showsRisk, confirm, records }) => {
      await enter({ ...PATIENT, sugar });
      await shows(`${NO_RISK} sugar: Far from the typical`);
      await confirm();
      await showsRisk(await riskOf({ sugar }));
      await enter({ age: 60 });
      await showsRisk(await riskOf({ sugar, age: 60 }));
      for (const text of Object.values(await records()))
        expect(text).toContain("unusual value was confirmed: sugar");
      await enter({ sugar: sugar + 1 });
      await shows(`${NO_RISK} sugar:`);
    }),
  );

  test("two values that seem swapped are queried, though each is usual alone", () =>
    open(model, async ({ enter, shows, showsRisk, confirm }) => {
      await enter(PATIENT);
      await showsRisk(await riskOf());
      await enter({ upper: 95, lower: 110 });
      await shows(`${NO_RISK} upper: Below lower (110)`);
      await confirm();
      await showsRisk(await riskOf({ upper: 95, lower: 110 }));
    }));

  test("a coded column lists the codes that exist by their names, and any other is queried", () =>
    open(
      model,
      async ({ page, field, enter, shows, showsRisk, confirm }) => {
        expect(await field("scan").locator("option").allTextContents()).toEqual([
          "(not known)",
          "Normal",
          "Fixed",
          "Reversible",
        ]);
        await enter({ ...PATIENT, scan: "Reversible" });
        await showsRisk(await riskOf({ scan: 7 }));
        await page.getByText("Not in the list").click();
        await enter({ "Another value": 4 });
        await shows(`${NO_RISK} scan: Few patients in training, or none, had this value.`);
        await confirm();
        await showsRisk(await riskOf({ scan: 4 }));
        await enter({ scan: "Normal" });
        await showsRisk(await riskOf({ scan: 3 }));
      },
      { labels: { scan: { values: { 3: "Normal", 4: "Unused", 6: "Fixed", 7: "Reversible" } } } },
    ));

  test("after an update, the patients of both sites pass with no query", async () => {
    const sicker = rows
      .slice(0, 400)
      .map((row, at) => ({ ...row, sugar: 3 * row.sugar + 150, scan: at % 9 ? row.scan : 8 }));
    const { onnx } = await update(model.onnx, sicker, { method: "intercept", folds: 2, jobs: 1 });
    const updated = await loadModel(onnx);
    const sugar = Math.max(...sicker.map((row) => row.sugar));
    await open({ onnx }, async ({ enter, showsRisk, result }) => {
      for (const patient of [
        { ...PATIENT, sugar, scan: 8 },
        { ...PATIENT, sugar: 55 },
      ]) {
        await enter(patient);
        const { risk, unfamiliar } = await updated.score(patient);
        await showsRisk(risk);
        expect([unfamiliar, await result()]).toEqual([[], expect.not.stringContaining("Trust it less")]);
      }
    });
  });
});
