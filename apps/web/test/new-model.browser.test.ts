import { setTimeout as sleep } from "node:timers/promises";
import { train } from "@islet/recipes";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { CHROMIUM } from "../../../test/browsers.ts";
import { followedPatients, latePatients, patientsWith } from "../../../test/patients.ts";
import { csvOf, WAIT, workbenches } from "./page.ts";

const rows = patientsWith((_, { y, sbp, bmi }, row) => ({
  sbp: row % 40 === 0 ? 999 : sbp,
  bmi: row % 50 === 0 ? 44.4 : bmi,
  TenYearCHD: y,
})).map(({ y, ...row }) => row);

function sizeText(own) {
  const ill = own.filter(({ TenYearCHD }) => TenYearCHD).length;
  return `${own.length} rows, of which ${ill} (${((100 * ill) / own.length).toFixed(1)}%) have the outcome`;
}

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const open = workbenches();
  const withTable = (table, use) =>
    open(async (bench) => {
      await bench.upload("Choose a CSV", "patients.csv", csvOf(table));
      await use(bench);
    });

  test("typing in the list of outcomes keeps the focus, and the counts and ranges follow the settings", () =>
    withTable(rows, async ({ page, field, shows, unfold, press }) => {
      await field("Outcome").focus();
      for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
      await page.keyboard.type("TenYear", { delay: 30 });
      expect(await page.evaluate("document.activeElement.value")).toBe("TenYearCHD");
      await shows(sizeText(rows));

      const rangeOf = (name, code) => {
        const values = rows.map((row) => row[name]).filter((value) => value !== code);
        return new RegExp(
          `${rows.length - values.length} missing\\s+${Math.min(...values)} to ${Math.max(...values)}\\s`,
        );
      };
      const lineOf = (name) =>
        page
          .getByRole("row")
          .filter({ has: field(`Use ${name}`) })
          .innerText();
      expect(await lineOf("sbp")).toMatch(rangeOf("sbp", 999));
      await field("Codes for missing in bmi").pressSequentially("44.4");
      await expect.poll(() => lineOf("bmi"), WAIT).toMatch(rangeOf("bmi", 44.4));

      await unfold("Model, rows");
      await field("Only the rows where").fill("age > 55");
      await shows(sizeText(rows.filter(({ age }) => age > 55)));
      await field("Only the rows where").fill("aeg > 55");
      await unfold("Model, rows");
      await press("Go to it");
      const beside = await page.evaluate("document.activeElement.parentElement.innerText");
      expect(beside).toMatch(/^Only the rows where.*"aeg"/s);
      expect(beside).not.toContain("--");
    }));

  test("Train starts straight after typing, and runs show their figures and how they differ", () =>
    withTable(rows, async ({ page, field, shows, unfold, press, runs }) => {
      await field("Outcome").selectOption("TenYearCHD");
      await unfold("Model, rows");
      await field("Model").selectOption("logistic");
      await shows("3 predictors");
      await field("Codes for missing in bmi").pressSequentially("44.4");
      // By the mouse, since a locator would wait for the button to be enabled.
      const button = page.getByRole("button", { name: "Train" });
      await button.scrollIntoViewIfNeeded();
      const { x, y } = await button.boundingBox();
      await page.mouse.click(x + 10, y + 10);
      await shows("Download the model");
      await field("Role of age").selectOption("Leave out");
      await press("Train");
      await expect.poll(runs, WAIT).toHaveLength(2);
      for (const [at, run] of (await runs()).entries()) {
        const options = {
          target: "TenYearCHD",
          model: "logistic",
          missing: ["bmi=44.4"],
          drop: at ? ["age"] : [],
        };
        const { metrics } = (await train(rows, options)).evaluation.models[0];
        expect(run).toMatchObject({ Rows: "400", "Differs in": at ? "Left out: age" : "–" });
        for (const [heading, name, digits] of [
          ["AUC", "auc", 3],
          ["Brier score", "brier", 3],
          ["Calibration slope", "calibrationSlope", 2],
        ])
          expect(
            run[heading]
              .replaceAll("−", "-")
              .match(/-?[\d.]+/g)
              .map(Number),
          ).toEqual(
            ["value", "low", "high"].map((part) => expect.closeTo(metrics[name][part], digits - 0.1)),
          );
      }
    }));

  test("a study is sized, and a run gives a manuscript", () =>
    withTable(rows, async ({ page, field, press, shows, downloaded }) => {
      await press("Size a study");
      await field("Prevalence").fill("0.174");
      await field("Parameters").fill("24");
      await field("Cox-Snell R²").fill("0.288");
      const answer = page.frameLocator('iframe[title="The size that is needed"]').locator(".lead");
      await expect.poll(() => answer.innerText(), WAIT).toContain("at least 662 patients");
      await press("Make a model");
      await field("Outcome").selectOption("TenYearCHD");
      await shows(sizeText(rows));
      await press("Train");
      const files = unzipSync(await downloaded("Download the manuscript"));
      expect(strFromU8(files["word/document.xml"])).toContain("prediction model for TenYearCHD");
    }));

  test("leaving during the first run asks, and another table ends the run", () =>
    withTable(rows, async ({ field, press, upload, hold, calls, asksBeforeLeaving, shows }) => {
      await field("Outcome").selectOption("TenYearCHD");
      await hold("train");
      expect(await asksBeforeLeaving()).toBe(false);
      await press("Train");
      await expect.poll(() => calls("count"), WAIT).toBe(1);
      expect([await asksBeforeLeaving(), await calls("ended")]).toEqual([true, 0]);
      await upload("Choose a CSV", "others.csv", csvOf(rows.slice(100)));
      await shows("300 rows");
      expect(await calls("ended")).toBeGreaterThan(0);
      expect(await asksBeforeLeaving()).toBe(false);
    }));

  test("many columns are chosen at once, and outdated checks never run", () => {
    const wide = patientsWith(({ normal }) =>
      Object.fromEntries(Array.from({ length: 70 }, (_, at) => [`test ${at}`, normal(50, 9, 1)])),
    );
    return withTable(wide, async ({ field, press, shows, hold, calls, release }) => {
      await field("Outcome").selectOption("y");
      await shows("73 predictors");
      await hold("propose");
      await press("Use none");
      for (const name of ["age", "sbp", "bmi"]) {
        // Longer than the pause that typing gets.
        await sleep(300);
        await field(`Use ${name}`).check();
      }
      await field("Find columns").fill("test 6");
      await press("Use all of these");
      await release();
      await shows("14 predictors");
      expect(await calls("count")).toBe(2);
    });
  });

  const followed = followedPatients(500).rows;

  test("a horizon that is no time gets plain words beside its box", () =>
    withTable(
      followed.filter(({ status }) => status !== "died"),
      async ({ page, field, press, shows, text }) => {
        await field("Outcome").selectOption("status");
        await field("Follow-up time").selectOption("years");
        await press(/^ill\b/);
        await field("Risk by these times").fill("soon");
        await shows("It must be a time above 0");
        expect(await page.evaluate("document.activeElement.parentElement.innerText")).toContain(
          "It must be a time above 0",
        );
        expect(await text()).not.toMatch(/option "/);
        await field("Risk by these times").fill("2 5");
        await shows("by 2 years and by 5 years");
      },
    ));

  test("late entry has a control, and then so has the time that risks count from", () =>
    withTable(latePatients(500, "age as the time scale").rows, async ({ field, shows }) => {
      await field("Outcome").selectOption("ill");
      await field("Follow-up time").selectOption("exit");
      await field("Late entry").selectOption("entry");
      await field("Risk from this time").fill("50");
      await field("Risk by these times").fill("70");
      await shows("between time 50 and time 70");
    }));

  test("every answer is shown and can be taken back, and none outlives the follow-up that it was about", () =>
    withTable(followed, async ({ field, press, shows, text }) => {
      const counted = `500 rows, of which ${followed.filter(({ status }) => status === "ill").length} `;
      await field("Outcome").selectOption("status");
      await press(/^ill\b/);
      await press("It is known when");
      await shows("You answered: It is known when the prediction is made");
      await shows(counted);
      await field("Follow-up time").selectOption("years");
      await press(/^censored\b/);
      await shows("You answered: censored");
      await field("Follow-up time").selectOption("(none)");
      await press("Leave out years");
      await shows(counted);
      expect((await text()).match(/You answered: \w+/g)).toEqual([
        "You answered: ill",
        "You answered: Leave",
      ]);
      await press("Take back");
      await expect.poll(text, WAIT).toMatch(/First answer the question/);
      expect((await text()).match(/You answered: \w+/g)).toEqual(["You answered: Leave"]);
    }));
});
