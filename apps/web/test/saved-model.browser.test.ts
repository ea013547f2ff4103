import { gzipSync } from "node:zlib";
import { utils, write } from "@e965/xlsx";
import { loadModel, train } from "@islet/recipes";
import { beforeAll, describe, expect, test } from "vitest";
import { CHROMIUM } from "../../../test/browsers.ts";
import { patientsWith } from "../../../test/patients.ts";
import { csvOf, WAIT, workbenches } from "./page.ts";

const all = patientsWith(undefined, 700);
const [rows, north, south] = [all.slice(0, 400), all.slice(400, 570), all.slice(570)];

/** The share of pairs, one with the outcome and one without, that the risks put in order. */
function aucOf(own, risks) {
  const [ill, well] = [1, 0].map((label) => risks.filter((_, row) => own[row].y === label));
  return (
    ill.flatMap((a) => well.map((b) => (Math.sign(a - b) + 1) / 2)).reduce((a, b) => a + b) /
    (ill.length * well.length)
  );
}

function expectRisks(csv, risks) {
  const [head, ...lines] = String(csv)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  expect(lines.map((cells) => Number(cells[head.indexOf("risk")]))).toEqual(
    risks.map((risk) => expect.closeTo(risk, 5)),
  );
}

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const open = workbenches();
  let [onnx, model] = [];
  beforeAll(async () => {
    ({ onnx } = await train(rows, { target: "y", model: "logistic", evaluate: false }));
    model = await loadModel(onnx);
  });
  const withModel = (name, content, use) =>
    open(async (bench) => {
      await bench.press("Use a saved model");
      await bench.upload("Choose a model", "model.onnx", onnx);
      await bench.upload("Choose the new patients", name, content);
      async function predicts(own) {
        await bench.press("Predict");
        await bench.shows(`${own.length} risks`);
        expectRisks(await bench.downloaded("Download the risks"), (await model.predict(own)).risks);
      }
      await use({ ...bench, predicts });
    });

  test("a workbook that is opened again asks again for its sheet, and so does taking the answer back", () => {
    const book = utils.book_new(utils.json_to_sheet(north), "North");
    utils.book_append_sheet(book, utils.json_to_sheet(south), "South");
    const bytes = write(book, { type: "buffer" });
    return withModel("sites.xlsx", bytes, async ({ press, upload, predicts }) => {
      await press("North");
      await predicts(north);
      await upload("Choose the new patients", "sites.xlsx", bytes);
      await press("South");
      await predicts(south);
      await press("Take back");
      await press("North");
      await predicts(north);
    });
  });

  test("a Cox model gives its risks by a horizon that it was not trained for", async () => {
    const followed = rows.map((row, at) => ({ ...row, years: 1 + ((at * 37) % 90) / 10 }));
    const cox = await train(followed, {
      target: "y",
      followUp: "years",
      horizon: 3,
      model: "cox",
      evaluate: false,
    });
    const { risks } = await (await loadModel(cox.onnx)).predict(north, { horizon: 7 });
    await open(async ({ press, upload, field, shows, downloaded }) => {
      await press("Use a saved model");
      await upload("Choose a model", "model.onnx", cox.onnx);
      await upload("Choose the new patients", "north.csv", csvOf(north));
      await field("Risk by these times").fill("7");
      await press("Predict");
      await shows(`${north.length} risks`);
      expectRisks(String(await downloaded("Download the risks")).replace("risk_7", "risk"), risks);
    });
  });

  test("a gzip file of several members is read to its end", () => {
    const text = csvOf(north);
    const members = [text.slice(0, 1000), text.slice(1000)].map((part) => gzipSync(part));
    return withModel("north.csv.gz", Buffer.concat(members), ({ predicts }) => predicts(north));
  });

  test("risks belong to the condition and the codes on the screen", () => {
    const coded = north.map((row, at) => ({ ...row, sbp: at % 10 ? row.sbp : 333 }));
    return withModel(
      "new.csv",
      csvOf(coded),
      async ({ field, press, hold, calls, release, text, predicts }) => {
        await field("Codes for missing").fill("sbp=333");
        await field("Only the rows where").fill("aeg > 60");
        await press("Predict");
        await expect.poll(text, WAIT).toMatch(/Only the rows where\s+[^\n]*"aeg".*needs mending first/s);
        await field("Only the rows where").clear();
        await hold("predict");
        await press("Predict");
        await expect.poll(() => calls("count"), WAIT).toBe(1);
        await field("Only the rows where").fill("age > 60");
        await expect.poll(() => calls("ended"), WAIT).toBeGreaterThan(0);
        await release();
        expect(await text()).not.toContain("Download the risks");
        await predicts(
          coded
            .filter(({ age }) => age > 60)
            .map((row) => ({ ...row, sbp: row.sbp === 333 ? null : row.sbp })),
        );
      },
    );
  });

  test("a model of histories reads them up to the moment of prediction that is typed", async () => {
    const patients = rows.map(({ y }, id) => ({ id, y }));
    const visits = rows.flatMap(({ age, sbp }, id) => [
      { id, seen: "2020-03-01", marker: age },
      { id, seen: "2021-03-01", marker: sbp / 2 },
    ]);
    const options = { target: "y", key: "id", visitTime: "seen", asOf: "2020-06-01", visits };
    const trained = await train(patients, { ...options, model: "logistic", evaluate: false });
    const own = await loadModel(trained.onnx);
    const [then, later] = await Promise.all(
      ["2020-06-01", "2021-06-01"].map((asOf) => own.predict(patients, { visits, asOf })),
    );
    expect(later.risks).not.toEqual(then.risks);
    await open(async ({ press, upload, field, downloaded }) => {
      await press("Use a saved model");
      await upload("Choose a model", "model.onnx", trained.onnx);
      await upload("Choose the new patients", "new.csv", csvOf(patients));
      await upload("Choose their visits", "visits.csv", csvOf(visits));
      await field("Moment of prediction").fill("2021-06-01");
      await press("Predict");
      expectRisks(await downloaded("Download the risks"), later.risks);
    });
  });

  test("an outcome of another name and coding is validated, by questions or by its fields", () => {
    const renamed = north.map(({ y, ...row }) => ({ ...row, fate: y ? "B" : "A" }));
    return withModel("new.csv", csvOf(renamed), async ({ page, field, press, unfold, shows, runs }) => {
      await press("Validate");
      await press("fate");
      await press("Validate");
      await press("B is the outcome");
      await press("Validate");
      await shows("Download the report");
      await unfold("Another name or coding");
      expect(await field("Outcome in this table").inputValue()).toBe("fate");
      await page.getByRole("checkbox", { name: "B", exact: true }).uncheck();
      await page.getByRole("checkbox", { name: "A", exact: true }).check();
      await press("Validate");
      await expect.poll(runs, WAIT).toHaveLength(2);
      const auc = aucOf(north, (await model.predict(north)).risks);
      expect((await runs()).map((run) => [run["Differs in"], run.Rows, run.AUC.slice(0, 5)])).toEqual([
        ["Values that mean it happened: B", "170", auc.toFixed(3)],
        ["Values that mean it happened: A", "170", (1 - auc).toFixed(3)],
      ]);
    });
  });
});
