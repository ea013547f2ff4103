import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { utils, write as workbookBytes } from "@e965/xlsx";
import { loadModel } from "@islet/recipes";
import axe from "axe-core";
import { launch } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { CHROMIUM, FIREFOX } from "../../../test/browsers.ts";
import { patientsWith } from "../../../test/patients.ts";
import { scratch } from "./run.ts";

const { islet, path, write } = scratch();
const HOSTILE = "<img src=x onerror=window.hacked=1>";
const rows = patientsWith(({ pick, outcome, random }, { age, bmi }, row) => {
  const ill = outcome((age - 65) / 12 + (bmi - 27) / 4 - 0.5);
  return {
    bmi: row % 40 === 7 ? "haemolysed" : bmi,
    [HOSTILE]: pick("North", "north ", "South"),
    years: Math.round(1 + 90 * random()) / 10,
    y: ill ? pick("Yes", "YES") : "no",
  };
}, 300);
const complete = rows.filter(({ bmi }) => bmi !== "haemolysed");

beforeAll(() => {
  const sheet = utils.aoa_to_sheet([
    ["Clinic export"],
    [],
    Object.keys(rows[0]),
    ...rows.map(Object.values),
    [],
  ]);
  write("messy.xlsx", workbookBytes(utils.book_new(sheet), { type: "buffer" }));
  write("photo.xlsx", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "latin1"));
  islet("workbench --out workbench.html");
});

test("the file is small enough to mail", () => {
  expect(statSync(path("workbench.html")).size).toBeLessThan(15e6);
});

describe.for([
  [
    "chrome",
    CHROMIUM,
    { args: ["--no-sandbox"], downloadBehavior: { policy: "allow", downloadPath: path("chrome") } },
  ],
  [
    "firefox",
    FIREFOX,
    { extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": path("firefox") } },
  ],
])("in %s", ([name, executablePath, options]) => {
  const browserTest = test.skipIf(!executablePath);
  const complaints = [];
  let [browser, page] = [];
  const shows = (text) =>
    page.waitForFunction(
      (own) => document.getElementById("app").textContent.includes(own),
      { polling: 50, timeout: 60_000 },
      text,
    );
  const press = (text) =>
    page
      .locator(`::-p-xpath(//button[starts-with(., "${text}")][not(@disabled)][not(ancestor::*[@hidden])])`)
      .click();
  const choose = async (label, value) =>
    (
      await page.waitForSelector(
        `::-p-xpath(//select[@aria-label="${label}" or @id=//label[.="${label}"]/@for])`,
      )
    ).select(value);
  const upload = async (label, file) =>
    (await page.waitForSelector(`input[aria-label^="${label}"]`)).uploadFile(path(file));
  async function downloaded(button, file) {
    await press(button);
    const place = path(`${name}/${file}`);
    await vi.waitUntil(() => existsSync(place) && statSync(place).size > 0 && !existsSync(`${place}.part`), {
      timeout: 20_000,
    });
    const bytes = readFileSync(place);
    rmSync(place);
    return bytes;
  }
  async function trained(model) {
    const runs = () =>
      page.$eval(
        "#app",
        (app) => app.querySelectorAll("[name=run]").length || app.querySelectorAll("iframe").length,
      );
    const before = await runs();
    await choose("Model", model === "auto" ? "" : model);
    await press("Train");
    await vi.waitUntil(async () => (await runs()) > before, { timeout: 90_000 });
    return downloaded("Download the model", "model.onnx");
  }

  beforeAll(async () => {
    if (!executablePath) return;
    mkdirSync(path(name));
    browser = await launch({
      browser: name,
      executablePath,
      defaultViewport: { width: 768, height: 1024 },
      ...options,
    });
    page = await browser.newPage();
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on(
      "request",
      (request) => /^(file|blob|data|about):/.test(request.url()) || complaints.push(request.url()),
    );
    await page.goto(pathToFileURL(path("workbench.html")).href);
    await page.evaluate(axe.source);
  });
  afterEach(async () => {
    if (!page) return;
    const serious = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ iframes: false, resultTypes: ["violations"] });
      return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    });
    expect([...complaints.splice(0), ...serious]).toEqual([]);
    expect(
      await page.evaluate(() => !window.hacked && document.documentElement.scrollWidth <= innerWidth),
    ).toBe(true);
  });
  afterAll(() => browser?.close());

  browserTest("a bad file gets a message", async () => {
    await upload("Choose a CSV", "photo.xlsx");
    expect(await (await page.waitForSelector(".question")).evaluate((own) => own.textContent)).toContain(
      "not text, a workbook",
    );
  });

  browserTest("what the command would stop for is a question with choices", async () => {
    await upload("Choose a CSV", "messy.xlsx");
    await choose("Outcome", "y");
    await shows("haemolysed");
    expect(await page.$eval("#app", (app) => app.textContent)).not.toContain("--");
    await press("Read ");
    await press("It is known when");
    await shows("5 predictors");
    await page.click("summary");
  });

  browserTest("training can be cancelled", async () => {
    await choose("Model", "rf-lstm");
    await press("Train");
    await press("Cancel");
    await page.waitForSelector("progress", { hidden: true });
    expect(await page.$("iframe")).toBeNull();
  });

  browserTest("rf-lstm trains", async () => {
    const { risks } = await (await loadModel(await trained("rf-lstm"))).predict(complete);
    expect(risks.every((risk) => risk > 0 && risk < 1)).toBe(true);
  });

  browserTest.for(["auto", "logistic", "points", "cox"])(
    "%s gives the risks of the command that it shows",
    async (model) => {
      if (model === "cox") await choose("Follow-up time", "years");
      const own = await loadModel(await trained(model));
      const words = (await page.$eval("section pre", (pre) => pre.textContent)).match(/'[^']*'|\S+/g);
      const args = words.slice(2).map((word) => word.replaceAll("'", ""));
      if (!existsSync(path(model)))
        expect(islet(`train --no-evaluate --out ${model}`, { args }).stderr).not.toContain("rror");
      const { risks } = await (await loadModel(path(`${model}/model.onnx`))).predict(complete);
      expect((await own.predict(complete)).risks).toEqual(risks.map((risk) => expect.closeTo(risk, 5)));
    },
  );

  browserTest("the runs are compared, and a model is used on another table", async () => {
    await shows("The best of many runs");
    expect(String(await downloaded("Download the calculator", "calculator.html"))).toContain(
      "Content-Security-Policy",
    );
    await press("Use it on other patients");
    await upload("Choose the new patients", "messy.xlsx");
    await press("Predict");
    expect(
      String(await downloaded("Download the risks", "risks.csv"))
        .trim()
        .split("\n"),
    ).toHaveLength(301);
    await press("Validate");
    await shows("validated");
    await press("Update");
    await shows("7. ");
    expect(await page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(
      true,
    );
  });
});
