import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { serve } from "@islet/serve";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { browsing } from "../../../test/browser.ts";
import { CHROMIUM } from "../../../test/browsers.ts";
import { scratch } from "./run.ts";

const { islet, path, read } = scratch();
let [printed, header, risks, service] = [];

beforeAll(async () => {
  islet("simulate --follow-up --rows 400 --out cohort.csv");
  printed = islet(
    "train cohort.csv --target status --positive diabetes --competing died --follow-up years --horizon 5.0,2 --features glucose,bmi --folds 2",
  ).stdout;
  [header, ...risks] = islet("predict islet-out/model.onnx cohort.csv")
    .stdout.trim()
    .split("\n")
    .map((line) => line.split(","));
  service = await serve(path("islet-out/model.onnx"), { port: 0 });
});
afterAll(() => service.close());

const firstPatient = () => {
  const [glucose, bmi] = read("cohort.csv").split("\n")[1].split(",").map(Number);
  return { glucose, bmi };
};

test("the terminal, the report and the JSON have each horizon", () => {
  for (const text of ["Risk by 2 years", "Risk by 5 years", "IPA", "Harrell's C"])
    expect(printed).toContain(text);
  for (const text of [
    "Patients at risk",
    "Risk over time",
    "Curves by 2 years",
    "Hazard ratio",
    "proportional",
  ])
    expect(read("islet-out/report.html")).toContain(text);
  expect(JSON.parse(read("islet-out/evaluation.json")).models[0].horizons).toMatchObject(
    [2, 5].map((horizon) => ({ horizon, metrics: { ipa: {} } })),
  );
  expect(islet("validate islet-out/model.onnx cohort.csv --out validated").stdout).toMatch(
    /Risk by 2 years +These patients +In development/,
  );
});

test("predict names each horizon as it was typed, and plain onnxruntime agrees", () => {
  expect(header).toEqual(["risk_2", "risk_5.0"]);
  const script = fileURLToPath(new URL("plain-onnxruntime.js", import.meta.url));
  const plain = JSON.parse(
    execFileSync(process.execPath, [script, path("islet-out/model.onnx"), path("cohort.csv")]),
  );
  expect(plain).toEqual(risks.flat().map((risk) => expect.closeTo(Number(risk), 5)));
});

test("the service gives each horizon", async () => {
  const response = await fetch(new URL("predict", service.url), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ rows: [firstPatient()] }),
  });
  expect((await response.json()).horizons).toEqual(
    [2, 5].map((horizon, at) => ({ horizon, risks: [expect.closeTo(Number(risks[0][at]), 5)] })),
  );
});

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const inPage = browsing();
  test("the calculator shows each horizon and the curve, and removes them with the risk", () =>
    inPage(service.url, async (page) => {
      for (const [name, value] of Object.entries(firstPatient()))
        await page.getByLabel(name).fill(String(value));
      const shown = (at) => `${(100 * risks[0][at]).toFixed(1)}%`;
      await expect.poll(() => page.textContent("#risk"), { timeout: 30_000 }).toBe(shown(1));
      expect(await page.textContent("#horizons")).toBe(`By 2 years: ${shown(0)}By 5.0 years: ${shown(1)}`);
      expect(await page.locator("#curve circle").count()).toBe(2);
      await page.click("#clear");
      expect(await page.locator("#curve svg, #horizons li").count()).toBe(0);
    }));
});
