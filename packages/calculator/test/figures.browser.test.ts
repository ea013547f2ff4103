// Each figure of the calculator, read by the words beside it, against one that is worked out here.
import { describe, expect, test } from "vitest";
import { CHROMIUM } from "../../../test/browsers.ts";
import { dice, followedPatients, patientsWith } from "../../../test/patients.ts";
import { calculators, modelOf, percent, spanText } from "./page.ts";

const flagsOf = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`sign ${at + 10}`, make(at)]));

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const open = calculators();

  test("the range for blanks is that of all the ways to fill them in, and every blank is named", async () => {
    // Those whose first sign was not recorded are far more often ill.
    const rows = patientsWith(
      ({ pick, outcome }, { age }, row) => ({
        ...flagsOf(14, (at) => (at === 0 && row % 4 === 0 ? null : pick(0, 1))),
        y: outcome((age - 60) / 20 + (row % 4 === 0 ? 1.5 : -2)),
      }),
      1200,
    );
    const model = await modelOf(rows);
    const patient = { age: 60, sbp: 130, bmi: 27, ...flagsOf(14, (at) => (at < 8 ? null : 0)) };
    const blanks = Object.keys(flagsOf(8, String));
    const fillings = Array.from({ length: 2 ** 8 }, (_, bits) => ({
      ...patient,
      ...flagsOf(8, (at) => (bits >> at) & 1),
    }));
    const { risks } = await model.predict(fillings);
    const { risk } = await model.score(patient);
    expect(risk).toBeGreaterThan(Math.max(...risks));
    await open(model, async ({ enter, shows, showsRisk, records }) => {
      await enter(patient);
      await showsRisk(risk);
      await shows(`Blank: ${blanks.join(", ")}. With all 8 filled in, the risk could be ${spanText(risks)}.`);
      await shows("Being blank itself raises the risk");
      expect((await records()).copied).toContain(blanks.join(", "));

      await enter({ ...fillings[0], "sign 11": null });
      await shows(`Over its choices, the risk would be ${spanText([risks[0], risks[2]])}.`);
    });
  });

  test("the threshold, and what moved the risk, are the model's", async () => {
    const rows = patientsWith().map(({ age, y }) => ({ age, y }));
    const model = await modelOf(rows);
    const prevalence = rows.filter(({ y }) => y).length / rows.length;
    const { risks } = await model.predict(rows);
    await open(model, async ({ enter, shows, showsRisk, result }) => {
      for (const [age, side] of [
        [85, "at or above"],
        [40, "below"],
      ]) {
        const { risk } = await model.score({ age });
        await enter({ age });
        await showsRisk(risk);
        await shows(`That is ${side} the model's threshold of ${percent(prevalence)}.`);
        const [, base, sign, size] =
          /from the ([\d.]+)% of typical patients:\s+age: \d+\s+. (.)([\d.]+) points/.exec(await result());
        expect(Math.abs(base / 100 - risks.reduce((a, b) => a + b) / rows.length)).toBeLessThan(0.03);
        // With one predictor, its share is the whole difference. Both figures are rounded.
        expect(Math.abs(Number(base) + (sign === "+" ? 1 : -1) * size - 100 * risk)).toBeLessThan(0.11);
      }
    });
  });

  const { rows, options } = followedPatients(900);
  const { pick } = dice(5);
  const followed = rows.map(({ years, ...row }) => ({
    ...row,
    futime: years,
    ...flagsOf(20, () => pick(0, 1)),
  }));
  const timed = { ...options, followUp: "futime", horizon: [2, 5, 8], bootstrap: 20 };

  test("with follow-up, each horizon has its risk and interval, and one page holds it all", async () => {
    const model = await modelOf(followed, { ...timed, model: "cox" });
    const patient = { age: 70, marker: 1, noise: null, ...flagsOf(20, (at) => (at < 7 ? null : 0)) };
    const { risk, low, high, horizons } = await model.score(patient);
    await open(
      model,
      async ({ page, enter, showsRisk, result, records }) => {
        await enter(patient);
        await showsRisk(risk);
        for (const text of [await result(), ...Object.values(await records())]) {
          for (const own of horizons)
            expect(text).toContain(
              `By ${own.horizon} years: ${percent(own.risk)} (95% interval ${spanText([own.low, own.high])})`,
            );
          expect(text).toContain(`95% interval ${spanText([low, high])}, from refitting`);
          expect(text).toMatch(/Time is in years.*Competing event: died/);
        }
        const drawn = await page.getByRole("img", { name: "The risk over time" }).evaluate((figure) => {
          const heights = (shape, name) =>
            Array.from(figure.querySelectorAll(shape), (own) => Number(own.getAttribute(name)));
          const [zero, , top] = heights("line", "y1");
          const most = Number.parseFloat(figure.querySelectorAll("text")[2].textContent) / 100;
          return heights("circle", "cy").map((y) => (most * (zero - y)) / (zero - top));
        });
        expect(drawn).toEqual(horizons.map((own) => expect.closeTo(own.risk, 5)));
      },
      { labels: { futime: { unit: "years" } } },
    );
  });

  test("a points score has its points on the screen, in the copy and on one page", async () => {
    const model = await modelOf(followed, { ...timed, model: "points" });
    const patient = { age: 72, marker: 1.2, noise: 0, ...flagsOf(20, () => 1) };
    const { items } = model.metadata.evaluation.card;
    const points = items.map(
      ({ column, cuts, points: own }) => own[cuts.filter((cut) => patient[column] >= cut).length],
    );
    await open(model, async ({ enter, showsRisk, result, records }) => {
      await enter(Object.fromEntries(items.map(({ column }) => [column, patient[column]])));
      await showsRisk((await model.score(patient)).risk);
      for (const text of [await result(), ...Object.values(await records())]) {
        expect(text).toContain(`Total points: ${points.reduce((a, b) => a + b)}`);
        expect(text).toContain('Time is in the unit of the column "futime"');
        for (const [at, { column }] of items.entries())
          expect(text).toMatch(new RegExp(`${column}: \\S+\\s+\\(?${points[at]} point`));
      }
    });
  });
});
