// The calculator and the workbench give the library's answers for the patients of one-answer.test.ts.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { loadModel, train } from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { browsing } from "../../../test/browser.ts";
import { CHROMIUM } from "../../../test/browsers.ts";
import { csvOf } from "../../../test/files.ts";
import { awkwardPatients, cohort, LAYOUT } from "./awkward.ts";
import { scratch } from "./run.ts";

const WAIT = { timeout: 30_000 };
const { islet, path, write } = scratch();
const patients = awkwardPatients(30).map((patient, at) => ({ id: at + 1, ...patient }));
const fileOf = async (layout) =>
  (await train(cohort, { target: "y", model: "logistic", evaluate: false, jobs: 1, ...layout })).onnx;

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const inPage = browsing();
  const open = (name, use) => inPage(pathToFileURL(path(name)).href, use);

  test("the calculator holds back whoever the library does, and then gives the same risks", async () => {
    write("model.onnx", await fileOf());
    islet("calculator model.onnx");
    const model = await loadModel(path("model.onnx"));
    await open("calculator.html", async (page) => {
      const result = () => page.getByRole("region", { name: /^Risk/ }).innerText();
      // A list offers only the categories that the model knows.
      for (const { id, visits, ...patient } of patients.filter(
        ({ ward }) => ![" north", "West"].includes(ward),
      )) {
        const [{ error }] = await model.scoreAll([patient]);
        const { risk, gaps, unfamiliar } = await model.score(patient, { numeric: ["age", "sbp"] });
        if (gaps.length > 2) continue;
        await page.getByRole("button", { name: "Clear" }).click();
        for (const [name, value] of Object.entries(patient))
          await page
            .getByLabel(name, { exact: true })
            [name === "ward" ? "selectOption" : "fill"](String(value ?? ""));
        if (error || unfamiliar.length > 0) expect(await result()).toContain("No risk");
        for (const box of await page.getByRole("checkbox", { name: "It is right" }).all()) await box.check();
        const text = risk >= 0.9995 ? ">99.9%" : risk < 0.0005 ? "<0.1%" : `${(100 * risk).toFixed(1)}%`;
        await expect.poll(() => page.getByRole("status").first().innerText(), WAIT).toBe(text);
        for (const name of [...gaps, ...unfamiliar]) expect(await result()).toContain(name);
      }
    });
  });

  test("the workbench asks about the same codes, and then gives the same risks and notes", async () => {
    islet("workbench");
    const onnx = await fileOf(LAYOUT);
    const table = csvOf(patients.map(({ visits, ...patient }) => patient));
    const visits = csvOf(patients.flatMap(({ id, visits: own }) => own.map((visit) => ({ id, ...visit }))));
    const missing = ["age=999", "sbp=-99", "pulse=999"];
    const { risks, notices } = await (await loadModel(onnx)).predict(table, { visits, missing });
    await open("workbench.html", async (page) => {
      const press = (name) => page.getByRole("button", { name }).first().click();
      await press("Use a saved model");
      for (const [label, bytes] of [
        ["Choose a model", onnx],
        ["Choose the new patients", table],
        ["Choose their visits", visits],
      ])
        await page
          .getByLabel(label)
          .setInputFiles({ name: "file", mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
      for (const answer of missing) {
        await press("Predict");
        await press(`Read ${answer.split("=")[1]} as missing`);
      }
      await press("Predict");
      const [download] = await Promise.all([page.waitForEvent("download"), press("Download the risks")]);
      const lines = readFileSync(await download.path(), "utf8")
        .trim()
        .split("\n")
        .slice(1);
      expect(lines.map((line) => Number(line.split(",").at(-1)))).toEqual(
        risks.map((risk) => expect.closeTo(risk, 5)),
      );
      expect(await page.locator("#app .warning").allInnerTexts()).toEqual(notices);
    });
  });
});
