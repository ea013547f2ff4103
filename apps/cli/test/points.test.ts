import { serve } from "@islet/serve";
import { beforeAll, describe, expect, test } from "vitest";
import { browsing } from "../../../test/browser.ts";
import { CHROMIUM } from "../../../test/browsers.ts";
import { patientsWith } from "../../../test/patients.ts";
import { scratch } from "./run.ts";

const { islet, path, read, write } = scratch();
const rows = patientsWith(({ pick, outcome }, { age, bmi }, row) => {
  const own = { ward: pick("North", "South", "East", ""), smoker: pick(0, 1), bmi: row % 8 === 0 ? "" : bmi };
  return {
    ...own,
    y: outcome((age - 65) / 12 + (bmi - 27) / 4 + own.smoker + Number(own.ward === "East") - 1),
  };
}, 1500);
const cellsOf = (text) =>
  text
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(/ {2,}/));
let [printed, predicted] = [];

beforeAll(() => {
  write("patients.csv", [Object.keys(rows[0]), ...rows.map(Object.values)].join("\n"));
  printed = islet("train patients.csv --target y --model points --folds 3 --bootstrap 20").stdout.split(
    "\n\n",
  );
  predicted = islet("predict islet-out/model.onnx patients.csv")
    .stdout.trim()
    .split("\n")
    .map((line) => line.split(","));
});

function holds(band, value) {
  if (value === "") return band.includes("not known");
  if (typeof value === "string") return band.split(", ").includes(value);
  const [, from = -Infinity, to = Infinity] = /^(?:([\d.]+) (?:or more|to ))?(?:under ([\d.]+))?$/.exec(
    band,
  ) ?? [0, 0, 0];
  return band === ["No", "Yes"][value] || (value >= from && value < to);
}

function byHand(patient) {
  let column = "";
  const lines = cellsOf(printed.find((table) => table.startsWith("Predictor  "))).map(
    ([name, band, points]) => {
      column = name || column;
      return { column, band, points: Number(points) };
    },
  );
  const met = lines.filter((line) => holds(line.band, patient[line.column]));
  expect(met.map((line) => line.column)).toEqual([...new Set(lines.map((line) => line.column))]);
  const total = met.reduce((sum, { points }) => sum + points, 0);
  return {
    total,
    risk: Number.parseFloat(cellsOf(printed.find((table) => table.startsWith("Total  ")))[total][1]) / 100,
  };
}

test("the printed card, added up by hand, gives predict's risks", () => {
  expect(predicted[0]).toEqual(["risk", "risk_low", "risk_high"]);
  for (const [row, patient] of rows.slice(0, 300).entries())
    expect(byHand(patient).risk).toBeCloseTo(Number(predicted[row + 1][0]), 6);
  for (const title of ["The card", "How many predictors", "Instability plot", "effect"])
    expect(read("islet-out/report.html")).toContain(title);
});

test("an update of the intercept keeps the card, and writes the three files", () => {
  const { stdout } = islet(
    "update islet-out/model.onnx patients.csv --where age>50 --method intercept --folds 2",
  );
  expect(stdout).toContain(printed.find((table) => table.startsWith("Predictor  ")));
  expect(JSON.parse(read("islet-updated/evaluation.json")).models.map(({ name }) => name)).toEqual([
    "updated",
    "old model",
  ]);
  expect(read("islet-updated/report.html")).toContain("changed only the intercept");
});

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const inPage = browsing();
  test("the calculator shows the points and the interval", async () => {
    const service = await serve(path("islet-out/model.onnx"), { port: 0 });
    const patient = { age: 70, bmi: "", sbp: 130, smoker: 1, ward: "East" };
    await inPage(service.url, async (page) => {
      for (const label of await page.locator("form label[for]").allTextContents()) {
        const field = page.getByLabel(label);
        await (["smoker", "ward"].includes(label)
          ? field.selectOption(String(patient[label]))
          : field.fill(String(patient[label])));
      }
      await expect
        .poll(() => page.textContent("#drivers-title"), { timeout: 30_000 })
        .toBe(`Total points: ${byHand(patient).total}`);
      expect(await page.textContent("#interval")).toMatch(/^95% interval [\d.]+% to [\d.]+%/);
    });
    await service.close();
  });
});
