import { train } from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { CHROMIUM } from "../../../test/browsers.ts";
import { patientsWith } from "../../../test/patients.ts";
import { csvOf, workbenches } from "./page.ts";

const GRADES = ["none", "mild", "severe"];
const rows = patientsWith(
  ({ normal }, { age }) => ({ y: GRADES[[60, 70].filter((cut) => age + normal(0, 10, 1) > cut).length] }),
  200,
);

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const open = workbenches();

  test("grades are an answer, the cut has a control, and the model is the library's", () =>
    open(async ({ upload, field, unfold, shows, press, downloaded }) => {
      await upload("Choose a CSV", "patients.csv", csvOf(rows));
      await field("Outcome").selectOption("y");
      await press("All of them, as grades: none < mild < severe");
      await shows("y (mild or higher)");
      expect(await field("Grades, from the lowest").inputValue()).toBe("none, mild, severe");
      await field("Level that thresholds are for").selectOption("severe");
      await shows("y (severe)");
      await unfold("Model, rows");
      await field("Model").selectOption("ordinal");
      await press("Train");
      const { onnx } = await train(rows, { target: "y", model: "ordinal", ordered: GRADES, cut: "severe" });
      expect((await downloaded("Download the model")).equals(onnx)).toBe(true);
    }));
});
