import { createDataset, fitLearner, InputError, numberColumn } from "@islet/core";
import { logistic } from "@islet/learners";
import { auc, logLoss } from "@islet/numeric";
import { loadModel, train, update, validate } from "@islet/recipes";
import { expect, test } from "vitest";
import { dice, followedPatients } from "../../../test/patients.ts";
import { realTable, realTest } from "../../../test/real-tables.ts";

const quick = { folds: 3, jobs: 1 };
const risksOf = async (onnx, rows) => (await (await loadModel(onnx)).predict(rows)).risks;

test("a fit that does not converge is refused with a message", async () => {
  const data = createDataset({ rows: 4, columns: [numberColumn("x", [1, 2, Infinity, 3])] }, [0, 1, 0, 1]);
  const fit = fitLearner(logistic({ strength: 1 }), data);
  await expect(fit).rejects.toThrow(InputError);
  await expect(fit).rejects.toThrow(/logistic did not converge/);
});

/** `link` is how far c follows the other two. */
function cohort(seed, count, logit, link = 0) {
  const { normal, outcome } = dice(seed);
  return Array.from({ length: count }, () => {
    const patient = { a: normal(0, 1, 2), b: normal(0, 1, 2), c: normal(0, 1, 2) };
    patient.c += link * (patient.a + patient.b / 2);
    return { ...patient, y: outcome(logit(patient)) };
  });
}
const usual = ({ a, b }) => a + b / 2 - 2;
const old = train(cohort(1, 3000, usual), { target: "y", model: "logistic", evaluate: false });

test("a refit that reverses the old model still gives sound risks", async () => {
  // The old model still ranks these patients, but beside c its best slope is below 0.
  const changed = ({ a, b, c }) => 2 * c - a - b / 2 - 1;
  const { onnx } = await update((await old).onnx, cohort(2, 1500, changed, 1), { ...quick, method: "refit" });
  const fresh = cohort(3, 2000, changed, 1);
  const labels = Uint8Array.from(fresh, ({ y }) => y);
  const best = logLoss(
    labels,
    fresh.map((row) => 1 / (1 + Math.exp(-changed(row)))),
  );
  expect(logLoss(labels, await risksOf(onnx, fresh))).toBeLessThan(best + 0.01);
});

realTest("a refit of Framingham's young for its old is as good as the old model", async () => {
  const table = realTable("framingham.csv");
  const { onnx } = await train(table, {
    target: "TenYearCHD",
    model: "logistic",
    where: "age < 52",
    evaluate: false,
  });
  const updated = await update(onnx, table, { where: "age >= 52", method: "refit", jobs: 1 });
  const saved = await validate(updated.onnx, table, { where: "age >= 52" });
  for (const { metrics } of [updated.evaluation.models[0], saved.models[0]])
    expect(metrics.logLoss.value).toBeLessThan(0.515);
});

test.each(["auto", "slope", "refit"])(
  "an update by %s on 5 events keeps the old model's ranking",
  async (method) => {
    // By bad luck, the five are patients of rather low risk.
    const few = cohort(4, 60, usual)
      .sort((one, other) => usual(one) - usual(other))
      .map((row, at) => ({ ...row, y: Number([12, 18, 24, 30, 36].includes(at)) }));
    const { onnx, evaluation } = await update((await old).onnx, few, { ...quick, method });
    const fresh = cohort(5, 1000, usual);
    const aucOf = async (model) =>
      auc(
        Uint8Array.from(fresh, ({ y }) => y),
        Float64Array.from(await risksOf(model, fresh)),
        new Float64Array(1000).fill(1),
      );
    expect(await aucOf(onnx)).toBeCloseTo(await aucOf((await old).onnx), 4);
    expect(evaluation.notices.join().includes("only the intercept was changed")).toBe(method !== "auto");
  },
);

test.each([
  ["cox", [3]],
  ["cox", [2, 3.5]],
  ["points", [3]],
])("%s is updated for the horizons %j of a shorter follow-up", async (model, horizon) => {
  const { rows, options } = followedPatients(900);
  const { onnx: before } = await train(rows, { ...options, model, evaluate: false, jobs: 1 });
  const shorter = followedPatients(900, 5).rows.map((row) =>
    row.years > 8 ? { ...row, years: 4, status: "censored" } : { ...row, years: row.years / 2 },
  );
  await expect(update(before, shorter, quick)).rejects.toThrow(/Choose a `horizon` below/);
  await expect(update(before, shorter, { ...quick, horizon: 9 })).rejects.toThrow(/at most 8/);
  const { onnx, evaluation } = await update(before, shorter, { ...quick, horizon, method: "intercept" });
  const { metadata } = await loadModel(onnx);
  expect(metadata.horizons.map((own) => own.horizon)).toEqual(horizon);
  expect(metadata.threshold).toBe(metadata.horizons.at(-1).threshold);
  for (const { meanRisk, metrics } of (await validate(onnx, shorter)).models[0].horizons)
    expect(Math.abs(meanRisk - metrics.observed.value)).toBeLessThan(0.005);
  if (model !== "points") return;
  const printed = evaluation.models[0].card.risks.flat();
  for (const risk of await risksOf(onnx, shorter.slice(0, 20)))
    expect(printed).toContainEqual(expect.closeTo(risk, 4));
});
