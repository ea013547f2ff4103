import { createHash } from "node:crypto";
import { planText, readPlan, simulate, simulateVisits, train } from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { CHROMIUM } from "../../../test/browsers.ts";
import { csvOf, WAIT, workbenches } from "./page.ts";

const bytesOf = (rows) => Buffer.from(csvOf(rows));
const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");
const table = bytesOf(simulate({ rows: 300 }));
const numbered = simulate({ rows: 300 }).map((patient, at) => ({ id: at + 1, ...patient }));

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const open = workbenches();

  test.each([
    ["a binary outcome", table, undefined, { target: "diabetes", drop: ["bmi"], seed: 3 }],
    [
      "imputations and signs",
      table,
      undefined,
      {
        target: "diabetes",
        zeroIsMissing: ["insulin"],
        model: "logistic",
        imputations: 2,
        decreasing: ["age"],
      },
    ],
    [
      "follow-up",
      bytesOf(simulate({ rows: 300, followUp: true })),
      undefined,
      { target: "status", followUp: "years", positive: "diabetes", competing: "died", model: "cox" },
    ],
    [
      "visits",
      bytesOf(numbered),
      bytesOf(simulateVisits(numbered)),
      {
        target: "diabetes",
        visitTime: "days",
        variable: "test",
        value: "value",
        asOf: "0",
        model: "logistic",
      },
    ],
  ])(
    "a plan gives the library's model, and is saved as it came, with %s",
    async (_, patients, visits, options) => {
      const trained = await train(patients, { ...options, visits, folds: 3, jobs: 1 });
      const plan = { ...trained.plan, data: "patients.csv", visits: visits && "visits.csv" };
      await open(async ({ upload, shows, press, downloaded }) => {
        await upload("Choose a CSV", "patients.csv", patients);
        await shows("Choose the outcome");
        await upload("Open a saved plan", "study.yaml", await planText({ plan }));
        if (visits) {
          await shows("The plan reads visits from visits.csv");
          await upload("Choose a table of visits", "visits.csv", visits);
        }
        await shows("have the outcome");
        await press("Train");
        await shows("Download the model");
        expect(digest(await downloaded("Download the model"))).toBe(digest(trained.onnx));
        expect(await readPlan(await downloaded("Download the plan"))).toEqual(
          JSON.parse(JSON.stringify(plan)),
        );
      });
    },
  );

  test("every option has a control, a plan's can be taken back, and a changed table is noticed", async () => {
    const { plan } = await train(table, { target: "diabetes", model: "logistic", folds: 4, drop: ["bmi"] });
    await open(async ({ page, upload, shows, field, unfold, downloaded, text }) => {
      await upload("Choose a CSV", "patients.csv", bytesOf(simulate({ rows: 200 })));
      await shows("Choose the outcome");
      await upload("Open a saved plan", "study.yaml", "target: [");
      await shows("The plan is not YAML");
      await upload("Open a saved plan", "study.yaml", await planText({ plan }));
      await shows("The table has changed since the plan was written");
      await unfold("All other options");
      expect(await field("Folds").inputValue()).toBe("4");
      await field("Folds").fill("1");
      await shows("It must be a whole number, 2 or more");
      await field("Folds").fill("5");
      await field("Splines").fill("age=3");
      await page.locator("li", { hasText: "Left out, from the plan" }).getByRole("button").click();
      await page.getByRole("button", { name: "It is known when" }).click();
      await expect.poll(text, WAIT).toContain("8 predictors");
      const saved = await readPlan(await downloaded("Save the plan"));
      expect(saved).toMatchObject({ folds: 5, spline: ["age=3"], columns: { bmi: "measurement" } });
      expect(saved.drop).toBeUndefined();
    });
  });
});
