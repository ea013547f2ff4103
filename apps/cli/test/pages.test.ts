// The report and the calculator, in a real browser.
import { pathToFileURL } from "node:url";
import { serve } from "@islet/serve";
import { beforeAll, describe, expect, test } from "vitest";
import { browsing } from "../../../test/browser.ts";
import { CHROMIUM as executablePath } from "../../../test/browsers.ts";
import { scratch } from "./run.ts";

const SCRIPT = "</script><script>window.hacked=1</script>";
const NAMES = [SCRIPT, "=1+1", "__proto__", "risk", "kind"];
const CATEGORIES = ["<img src=x onerror=window.hacked=1>", "=1+1", "__proto__", "risk"];

describe.skipIf(!executablePath)("in Chromium", () => {
  const { islet, path, read, write } = scratch();
  const inPage = browsing();
  let expected: number;

  beforeAll(async () => {
    islet("simulate --rows 300 --out cohort.csv");
    const rows = read("cohort.csv")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(","));
    const lines = rows.map((cells, at) => [...cells.slice(1, 4), cells[5], CATEGORIES[at % 4], cells.at(-1)]);
    write("odd.csv", [[...NAMES, "<b>ill</b>"], ...lines].join("\n"));
    write("labels.csv", "Column;Label;Unit\nRISK;Body mass;kg/m²\n");
    expect(
      islet("train odd.csv --target <b>ill</b> --folds 3 --subgroup kind --labels labels.csv").status,
    ).toBe(0);
    expect(islet("calculator islet-out/model.onnx").status).toBe(0);
    write("one.csv", `${NAMES}\n31,,75,31.5,__proto__`);
    [expected] = JSON.parse(islet("predict islet-out/model.onnx one.csv --json").stdout).risks;
  }, 180_000);

  const fromDisk = (name, use) => inPage(pathToFileURL(path(name)).href, use);

  async function checkCalculator(page) {
    const status = () => page.textContent("#status");
    await page.getByLabel(SCRIPT).fill("31");
    await page.getByLabel("Body mass (kg/m²)").fill("31,5");
    await expect.poll(status, { timeout: 60_000 }).toBe("Fill in at least 3 of the 5 fields.");
    expect(await page.getAttribute("#risk", "data-risk")).toBeNull();

    await page.getByLabel("kind").selectOption("__proto__");
    await page.locator("#field-2").fill("75");
    const risk = async () => Number(await page.getAttribute("#risk", "data-risk"));
    await expect.poll(risk, { timeout: 60_000 }).toBeCloseTo(expected, 6);
    expect(await page.textContent("#blanks")).toMatch(/^=1\+1 is blank/);
    expect(await page.locator("#drivers li").count()).toBeGreaterThan(0);
    expect(await page.innerText("body")).toMatch(/research tool and not a medical device/);
  }

  test("the calculator runs from disk, and gives predict's risk", () =>
    fromDisk("calculator.html", checkCalculator));

  test("so does the calculator that the service sends", async () => {
    const service = await serve(path("islet-out/model.onnx"), { port: 0 });
    await inPage(service.url, checkCalculator).finally(service.close);
  });

  test("the report draws its figures, keeps names as text, and has a working slider", () =>
    fromDisk("islet-out/report.html", async (page) => {
      const text = await page.innerText("body");
      const { metrics } = JSON.parse(read("islet-out/evaluation.json")).models[0];
      for (const part of [
        SCRIPT,
        CATEGORIES[0],
        "<b>ill</b>",
        "Body mass",
        "TRIPOD+AI",
        metrics.auc.value.toFixed(3),
      ])
        expect(text).toContain(part);
      expect(await page.locator("figure > svg").count()).toBe(await page.locator("figure").count());
      const saved = decodeURIComponent(await page.getAttribute('a[download="Decision curve.svg"]', "href"));
      expect(saved).toMatch(/^data:image\/svg\+xml,<svg .*Decision curve.*treat none.*Net benefit/s);
      expect(saved).not.toMatch(/<style|style=|class=|currentColor/);

      const cutOff = await page.evaluate(() =>
        [
          ...[...document.querySelectorAll(".scroll")].filter((box) => box.scrollWidth > box.clientWidth),
          ...[...document.querySelectorAll("svg text")].filter((label) => {
            const [own, frame] = [label, label.closest("svg")].map((part) => part.getBoundingClientRect());
            return (
              label.textContent.includes("…") || own.left < frame.left - 1 || own.right > frame.right + 1
            );
          }),
        ].map(({ textContent }) => textContent),
      );
      expect(cutOff).toEqual([]);

      const before = await page.innerText(".live");
      await page.locator("input[type=range]").fill("0");
      expect(await page.innerText(".live")).not.toBe(before);
    }));

  test.each([
    [
      "evaluate odd.csv --target <b>ill</b> --model gru,tree --set epochs=3 --select anova --folds 3",
      /stab/i,
    ],
    ["validate islet-out/model.onnx odd.csv", /Calibration/],
    ["audit odd.csv --target <b>ill</b> --model logistic --folds 3", /leak/i],
  ])("%s writes a report", async (line, heading) => {
    const [command] = line.split(" ");
    expect(islet(`${line} --out ${command}`)).toMatchObject({ status: 0 });
    await fromDisk(`${command}/report.html`, async (page) => {
      expect(await page.innerText("body")).toMatch(heading);
      expect(await page.locator("figure > svg").count()).toBeGreaterThan(0);
    });
  });
});
