// Formulas in the calculator, which asks for what was measured.
import { define } from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { CHROMIUM } from "../../../test/browsers.ts";
import { patientsWith } from "../../../test/patients.ts";
import { calculators, modelOf } from "./page.ts";

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const open = calculators();

  test("a model of BMI asks for height and weight, and shows the BMI", async () => {
    const rows = patientsWith(({ normal }, { bmi }) => {
      const height = normal(1.7, 0.09, 2);
      return { height, weight: Math.round(bmi * height ** 2) };
    }).map(({ bmi, ...row }) => row);
    const model = await modelOf(rows, { derive: "bmi = weight / height^2", features: ["age", "bmi"] });
    const patient = { age: 60, height: 1.6, weight: 64 };
    const { risks } = await model.predict([patient]).finally(model.close);
    await open(model, async ({ field, enter, shows, showsRisk }) => {
      await enter(patient);
      await showsRisk(risks[0]);
      await shows("bmi: 25");
      expect(await field("bmi").count()).toBe(0);
    });
  });

  test("a published equation needs every input, and says where it is undefined", async () => {
    const risk = "1 - 0.9^exp(0.05 * (age - 60) - log(hdl / 50) + 0.5 * (sex == 'male'))";
    const model = await define({ risk, horizon: "10 years", range: ["age=30,74"] });
    await open(model, async ({ enter, shows, showsRisk }) => {
      await enter({ age: 60, sex: "female" });
      await shows("Fill in hdl.");
      await enter({ hdl: 0 });
      await shows("it takes the logarithm of 0");
      await enter({ hdl: 50 });
      await showsRisk(0.1);
      await enter({ age: 85 });
      await shows("The equation is for 30 to 74");
    });
  });
});
