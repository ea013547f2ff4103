// The calculator at a bedside: wrong values, blanks, the keyboard, paper, and a service that fails.
import { setTimeout as sleep } from "node:timers/promises";
import { loadModel, train } from "@islet/recipes";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { browsing } from "../../../test/browser.ts";
import { CHROMIUM } from "../../../test/browsers.ts";
import { patientsWith } from "../../../test/patients.ts";
import { serve } from "../../../test/serving.ts";

const rows = patientsWith(({ pick, normal }, { sbp }, row) => ({
  albumin: row === 3 ? 29 : normal(3.5, 0.5, 1),
  sbp: row % 10 === 0 ? null : sbp,
  glucose: normal(110, 25),
  smoker: pick(0, 1),
  pain: pick("No", "Yes", "Nocturnal"),
}));
const PATIENT = { age: 70, sbp: 150, bmi: 30, albumin: 3.5, glucose: 120 };
const WAIT = { timeout: 30_000 };

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const inPage = browsing();
  const modelOf = async (own) => (await train(own, { target: "y", model: "logistic", evaluate: false })).onnx;
  let file: Uint8Array;
  let service: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    file = await modelOf(rows);
    service = await serve(file, { port: 0 });
  });
  afterAll(() => service.close());

  const withPatient = (use, { url } = service) =>
    inPage(url, async (page) => {
      const type = (name, value) => page.getByLabel(name, { exact: true }).fill(String(value));
      const risk = () => page.getAttribute("#risk", "data-risk");
      const status = () => page.textContent("#status");
      for (const [name, value] of Object.entries(PATIENT)) await type(name, value);
      await expect.poll(risk, WAIT).not.toBeNull();
      await use({ page, type, risk, status });
    });

  test("an impossible or far-off value gets no risk at first, and is named beside the result", () =>
    withPatient(async ({ page, type, risk, status }) => {
      for (const [name, value] of [
        ["age", -58],
        ["age", 1968],
        ["glucose", 5],
        ["bmi", "3o"],
        ["albumin", 35],
      ]) {
        await type(name, value);
        expect([await risk(), await status()]).toEqual([
          null,
          expect.stringContaining(`No risk is given. ${name}:`),
        ]);
        await type(name, PATIENT[name]);
      }
      expect(await page.innerText("form")).toMatch(/glucose\s+Typically 1\d\d;/);
    }));

  test("it works by keyboard, and typing No chooses No", () =>
    withPatient(async ({ page, risk }) => {
      for (const keys of ["No", "No"]) {
        await page.keyboard.press("Tab");
        await page.keyboard.type(keys);
      }
      expect(await page.locator("option:checked").allTextContents()).toEqual(["No", "No"]);
      const expected = await (await loadModel(file)).score({ ...PATIENT, smoker: 0, pain: "No" });
      await expect.poll(async () => Number(await risk()), WAIT).toBeCloseTo(expected.risk, 6);
      expect(await page.textContent("#drivers li")).toMatch(/^age: 70/);
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      expect([await risk(), await page.inputValue("#field-0")]).toEqual([null, ""]);
    }));

  test("a blank shows what was filled in, and how far the risk could move", () =>
    withPatient(async ({ page, type }) => {
      await page.getByLabel("smoker").selectOption("Yes");
      await type("sbp", "");
      await expect
        .poll(() => page.textContent("#blanks"), WAIT)
        .toMatch(
          /sbp is blank, and was filled in as 1[23]\d\. From \d+ to \d+, the risk would be [\d.]+% to [\d.]+%/,
        );
    }));

  test("the copy and the printout hold the inputs, the risk, the date and the fingerprint, on one page", () =>
    withPatient(async ({ page }) => {
      const { fingerprint } = await loadModel(file);
      const shown = await page.textContent("#risk");
      await page.context().grantPermissions(["clipboard-read"]);
      await page.getByRole("button", { name: "Copy" }).click();
      const copied = await page.evaluate("navigator.clipboard.readText()");
      await page.emulateMedia({ media: "print" });
      for (const text of [copied, await page.innerText("body")])
        expect(text).toMatch(
          new RegExp(`${shown}.*glucose: 120.*20\\d\\d-\\d\\d-\\d\\d.*${fingerprint.slice(0, 16)}`, "s"),
        );
      expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    }));

  test("an edit removes the risk at once, posts little, and a late answer is dropped", () =>
    withPatient(async ({ page, type, risk }) => {
      const held = [];
      await page.route("**/predict", (route) => held.push(route));
      await type("age", 30);
      expect(await risk()).toBeNull();
      await type("age", 90);
      await expect.poll(() => held.length).toBe(2);
      expect(held[1].request().postData().length).toBeLessThan(400);
      await held[1].continue();
      await expect.poll(risk, WAIT).not.toBeNull();
      const latest = await risk();
      await held[0].continue();
      await sleep(300);
      expect([await risk(), latest > 0.7]).toEqual([latest, true]);
    }));

  test("a hung service is said to be lost, and is tried again", () =>
    withPatient(async ({ page, type, risk, status }) => {
      await page.route("**/predict", () => {}, { times: 1 });
      await type("age", 30);
      await expect.poll(status, WAIT).toMatch(/does not answer/);
      await expect.poll(risk, WAIT).not.toBeNull();
    }));

  test("another model's risks are never shown", async () => {
    let own = await serve(file, { port: 0 });
    const other = await modelOf(rows.slice(100));
    await withPatient(async ({ type, risk, status }) => {
      await own.close();
      await type("age", 30);
      await expect.poll(status, WAIT).toMatch(/does not answer/);
      own = await serve(other, { port: Number(new URL(own.url).port) });
      await expect.poll(status, WAIT).toMatch(/runs another model/);
      expect(await risk()).toBeNull();
    }, own).finally(() => own.close());
  });
});
