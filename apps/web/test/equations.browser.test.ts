import { define, train } from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { CHROMIUM } from "../../../test/browsers.ts";
import { patientsWith } from "../../../test/patients.ts";
import { csvOf, workbenches } from "./page.ts";

const rows = patientsWith(undefined, 200);

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const open = workbenches();

  test("new columns are typed in, and give the library's model", () =>
    open(async ({ page, upload, field, unfold, shows, press, downloaded }) => {
      const derive = ["k = 0.5", "load = log(sbp) * bmi^k", "band = cut(age, 50, 65)"];
      await upload("Choose a CSV", "patients.csv", csvOf(rows));
      await field("Outcome").selectOption("y");
      await unfold("Model, rows");
      await field("Model").selectOption("logistic");
      await field("New columns").fill("load = log(spb)");
      await shows('There is no column "spb"');
      await field("New columns").fill(derive.join("; "));
      const tick = (group, name) =>
        page.getByRole("group", { name: group }).getByLabel(name, { exact: true }).check();
      await tick("no predictors", "k");
      await tick("groups of", "band");
      await shows("5 predictors");
      await field("Role of age").selectOption("Leave out");
      await shows("4 predictors");
      await press("Train");
      const { onnx } = await train(rows, {
        target: "y",
        model: "logistic",
        derive,
        drop: ["k", "age"],
        subgroup: "band",
      });
      expect((await downloaded("Download the model")).equals(onnx)).toBe(true);
      // Nothing is left to name a formula that has gone.
      await field("New columns").clear();
      await shows("2 predictors");
    }));

  test("a published equation is typed in, and validated", () =>
    open(async ({ upload, field, shows, press, downloaded }) => {
      const options = { risk: "logistic(lp)", derive: ["a = age / 10", "lp = -4 + 0.5 * a"], target: "y" };
      await press("Type in a published model");
      await field("Risk").fill("logistic(lp");
      await shows("cannot be read");
      await field("Risk").fill(options.risk);
      await field("New columns").fill(options.derive.join("; "));
      await field("Outcome").fill("y");
      await shows("age: a number");
      expect((await downloaded("Download this model")).equals((await define(options)).onnx)).toBe(true);
      await press("Use it on patients");
      await upload("Choose the new patients", "new.csv", csvOf(rows));
      await press("Validate");
      const validated = JSON.parse(String(await downloaded("Download the JSON")));
      expect(validated).toMatchObject({ rows: 200, published: { risk: options.risk } });
    }));
});
