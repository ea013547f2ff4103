import { applyTransform, createDataset, fitTransform, numberColumn, pipeline } from "@islet/core";
import { crossValidate, planFolds } from "@islet/evaluation";
import { createRandom, randomNormal, range, sumOf } from "@islet/numeric";
import {
  anova,
  buildSpecs,
  evaluate,
  explain,
  loadModel,
  MODEL_NAMES,
  select,
  simulate,
  stacking,
  train,
  tuned,
} from "@islet/recipes";
import { expect, test } from "vitest";
import { realTable, realTest, TABLES } from "../../../test/real-tables.ts";

test("on pure noise, selecting, tuning and stacking inside the folds finds nothing, and selecting first seems to", async () => {
  const stack = stacking({
    members: [{ kind: "logistic", strength: 1 }, "naive-bayes"],
    stacker: { kind: "logistic", strength: 1 },
    folds: 3,
  });
  const honest = tuned({
    learner: pipeline([anova()], stack),
    space: { k: { choices: [10, 30] } },
    folds: 2,
  });
  const [inside, before] = [[], []];
  for (let seed = 0; seed < 20; seed++) {
    const random = createRandom(seed);
    const columns = Array.from({ length: 2000 }, (_, at) =>
      numberColumn(
        `x${at}`,
        new Float32Array(100).map(() => randomNormal(random)),
      ),
    );
    const data = createDataset(
      { rows: 100, columns },
      range(100).map((row) => row % 2),
    );
    const aucOf = async (spec, rows) =>
      (await crossValidate(spec, rows, { plan: planFolds(rows, { folds: 5 }) })).metrics.auc.value;
    inside.push(await aucOf(honest, data));
    before.push(
      await aucOf(stack, {
        ...data,
        table: applyTransform(await fitTransform(anova({ k: 20 }), data), data.table),
      }),
    );
  }
  expect(Math.abs(sumOf(inside) / 20 - 0.5)).toBeLessThan(0.06);
  expect(sumOf(before) / 20).toBeGreaterThan(0.8);
});

test.each(MODEL_NAMES.filter((name) => name !== "points"))("%s takes a selector", (model) => {
  expect(JSON.stringify(buildSpecs([model], { "fisher.k": 3 }, { select: "fisher" }))).toContain(
    '{"kind":"fisher","k":3}',
  );
});

test("when nothing is selected, the model gives the prevalence and says so, and the counts add up", async () => {
  const noise = simulate({ rows: 200 }).map(({ insulin, pregnancies }, row) => ({
    insulin,
    pregnancies,
    site: 1,
    y: Number(row % 4 === 0),
  }));
  const { onnx, evaluation } = await train(noise, {
    target: "y",
    model: "logistic",
    select: "boruta",
    evaluate: false,
  });
  expect([evaluation.models[0].selected, evaluation.notices]).toEqual([
    [],
    [expect.stringContaining("prevalence")],
  ]);
  expect(new Set((await (await loadModel(onnx)).predict(noise)).risks)).toEqual(new Set([0.25]));
  const { selected, features, stability } = await select(noise, { target: "y", resamples: 2 });
  expect([selected, features.filter(({ status }) => status !== "confirmed").length, stability]).toEqual([
    [],
    3,
    1,
  ]);
});

test.each(["logistic", "gradient-boosting", "gru"])(
  "for a saved %s, SHAP speaks of raw columns and adds up to predict's risk",
  async (model) => {
    const rows = simulate({ rows: 200 }).map(({ glucose, bmi, diabetes }, row) => ({
      glucose,
      bmi: row % 9 ? bmi : null,
      ward: diabetes && row % 2 ? "A" : "BCD"[row % 3],
      diabetes,
    }));
    const { onnx } = await train(rows, { target: "diabetes", known: ["ward"], model, evaluate: false });
    const { features, base, patients } = await explain(onnx, rows);
    expect(features).toEqual(["glucose", "bmi", "ward"]);
    const { risks } = await (await loadModel(onnx)).predict(rows);
    expect(patients.map(({ contributions }) => base + sumOf(contributions))).toEqual(
      risks.map((risk) => expect.closeTo(risk, 6)),
    );
  },
);

realTest(
  "Boruta confirms at most two of India's columns, and a model after selection scores chance",
  async () => {
    const options = TABLES["india.csv"];
    const { selected, features } = await select(realTable("india.csv"), { ...options, resamples: 0 });
    expect(selected.length).toBeLessThanOrEqual(2);
    expect(features).toHaveLength(26);
    const { evaluation } = await evaluate(realTable("india.csv"), {
      ...options,
      models: ["logistic"],
      select: "adaptdiab",
    });
    expect(Math.abs(evaluation.models[0].metrics.auc.value - 0.5)).toBeLessThan(0.03);
  },
);
