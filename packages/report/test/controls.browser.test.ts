// The report's controls in a real browser. Each figure is read by its visible label.
import { join } from "node:path";
import { train, validate } from "@islet/recipes";
import { evaluationReport, validationReport } from "@islet/report";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CHROMIUM } from "../../../test/browsers.ts";
import { followedPatients, patientsWith } from "../../../test/patients.ts";

const DATA = process.env.ISLET_DATA;
const PERCENTS = [5, 20, 35];
const quick = { folds: 3, jobs: 1 };
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** `patients` have a risk, an outcome of 0 or 1, and a weight. */
function countsAt(patients, threshold) {
  const cell = (outcome, called) =>
    sum(
      patients.map((own) =>
        own.outcome === outcome && own.risk >= threshold === called ? (own.weight ?? 1) : 0,
      ),
    );
  return {
    truePositives: cell(1, true),
    falsePositives: cell(0, true),
    falseNegatives: cell(1, false),
    trueNegatives: cell(0, false),
  };
}

/** Weights by one over the Kaplan-Meier chance of not yet being censored. No two times may be equal. */
function atHorizon(patients, horizon) {
  let uncensored = 1;
  return patients
    .toSorted((a, b) => a.time - b.time)
    .map(({ time, outcome, [`risk_${horizon}`]: risk }, at) => {
      const isLost = outcome === 0 && time <= horizon;
      if (isLost) uncensored *= 1 - 1 / (patients.length - at);
      return { risk, outcome: Number(outcome === 1 && time <= horizon), weight: isLost ? 0 : 1 / uncensored };
    });
}

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM });
  });
  afterAll(() => browser?.close());

  async function open(report, width = 1000) {
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    await page.setContent(report);
    await page.locator("figure > svg").first().waitFor();
    return page;
  }
  const sectionOf = (page, title) =>
    page.locator("section", { has: page.getByRole("heading", { name: title }) });

  /** `expectedAt` gives the counts at a threshold. */
  async function checkSlider(page, title, expectedAt) {
    const section = sectionOf(page, title);
    const read = async (label) => {
      const text = await section.locator("tr", { hasText: label }).locator("td").innerText();
      return (
        text
          .replaceAll(",", "")
          .match(/-?[\d.]+/g)
          ?.map(Number) ?? []
      );
    };
    for (const percent of PERCENTS) {
      await section.getByLabel("Flag a risk from").evaluate((slider, wanted) => {
        const shown = slider.closest("p").querySelector("output");
        for (let stop = 0; stop <= slider.max && Number.parseFloat(shown.textContent) !== wanted; stop++) {
          slider.value = stop;
          slider.dispatchEvent(new Event("input"));
        }
      }, percent);
      const {
        truePositives: tp,
        falsePositives: fp,
        falseNegatives: fn,
        trueNegatives: tn,
      } = expectedAt(percent / 100);
      expect(await read("Found")).toEqual([tp, tp + fn].map(Math.round));
      expect(await read("Wrongly flagged")).toEqual([fp, fp + tn].map(Math.round));
      const shares = { Sensitivity: [tp, fn], Specificity: [tn, fp], PPV: [tp, fp], NPV: [tn, fn] };
      for (const [label, [part, rest]] of Object.entries(shares))
        expect((await read(label))[0]?.toFixed(1) ?? "NaN", label).toBe(
          ((100 * part) / (part + rest)).toFixed(1),
        );
      expect((await read("Net benefit"))[0]).toBeCloseTo(
        (tp - (fp * percent) / (100 - percent)) / (tp + fp + fn + tn),
        3,
      );
    }
    expect(await section.locator("thead").innerText()).not.toMatch(/\d/);
  }

  test.each([undefined, "w"])(
    "the slider gives the figures of the out-of-fold risks, with weights of %s",
    async (weights) => {
      const rows = patientsWith((_, __, row) => weights && { w: row % 2 ? 0.5 : 1.5 });
      const { evaluation, outOfFold } = await train(rows, {
        ...quick,
        target: "y",
        model: "logistic",
        weights,
      });
      const patients = [...outOfFold()].map((own, at) => ({ ...own, weight: rows[at].w }));
      await checkSlider(await open(evaluationReport(evaluation)), "Choosing a threshold", (at) =>
        countsAt(patients, at),
      );
    },
  );

  test("so does that of a validation", async () => {
    const rows = patientsWith((_, { age, y }) => ({ risk: (age - 19.7) / 100, outcome: y }));
    const page = await open(validationReport(await validate(rows, { target: "y", risk: "risk" })));
    await checkSlider(page, "Choosing a threshold", (at) => countsAt(rows, at));
  });

  describe("with two horizons", () => {
    const { rows, options } = followedPatients(600);
    const untied = rows.map((row, at) => ({ ...row, years: row.years + (at + 1) * 1.5e-6 }));
    let report: string;
    let patients: object[];
    beforeAll(async () => {
      const { evaluation, outOfFold } = await train(untied, {
        ...options,
        ...quick,
        model: "cox",
        subgroup: "age",
      });
      [report, patients] = [evaluationReport(evaluation), [...outOfFold()]];
    });

    test("each has its own slider", async () => {
      const page = await open(report);
      for (const horizon of options.horizon)
        await checkSlider(page, `Choosing a threshold for the risk by ${horizon} years`, (at) =>
          countsAt(atHorizon(patients, horizon), at),
        );
    });

    test("a saved curve names its horizon, its band and its diagonal", async () => {
      const page = await open(report);
      const links = await page
        .getByRole("link", { name: "Save as SVG" })
        .evaluateAll((all) => all.map(({ download, href }) => [download, decodeURIComponent(href)]));
      const saved = new Map(links);
      expect(saved.size).toBe(links.length);
      for (const horizon of options.horizon)
        expect(saved.get(`Calibration curve by ${horizon} years.svg`)).toMatch(
          new RegExp(`Calibration curve by ${horizon} years.*perfect calibration.*95% interval`),
        );
    });

    test("the printout is small", async () => {
      expect((await (await open(report)).pdf()).length).toBeLessThan(1e6);
    });

    test.each([375, 700])(
      "at a width of %d, a table is copied whole, and times keep their unit",
      async (width) => {
        const page = await open(report, width);
        expect(
          await page.getByRole("columnheader", { name: "Time (years)", exact: true }).boundingBox(),
        ).toSatisfy((box) => box.width > 50);
        await sectionOf(page, "The cohort")
          .locator("table")
          .evaluate((table) => getSelection().selectAllChildren(table));
        await page.keyboard.press("Control+C");
        await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
        await page.keyboard.press("Control+V");
        const lines = (await page.inputValue("textarea"))
          .trim()
          .split("\n")
          .map((line) => line.split("\t"));
        expect(lines.map(([name]) => name)).toEqual(["Predictor", "age", "marker", "noise"]);
        expect(lines[0]).toHaveLength(5);
        expect(lines[1][1]).toMatch(/^60 \(/);
      },
    );
  });

  test.skipIf(!DATA).each([
    ["framingham.csv", { target: "TenYearCHD", model: "logistic" }],
    [
      "follow-up/mgus2.csv",
      { target: "status", positive: 1, competing: 2, followUp: "months", horizon: [60, 120], model: "cox" },
    ],
  ])("the report of %s has the JSON's figures", async (name, options) => {
    const { evaluation } = await train(join(DATA, name), { ...options, jobs: 1 });
    const page = await open(evaluationReport(evaluation));
    const [model] = JSON.parse(JSON.stringify(evaluation)).models;
    for (const { horizon, thresholds } of model.horizons ?? [model])
      await checkSlider(
        page,
        `Choosing a threshold${horizon ? ` for the risk by ${horizon} months` : ""}`,
        (at) => thresholds.find(({ threshold }) => threshold === at),
      );
  });
});
