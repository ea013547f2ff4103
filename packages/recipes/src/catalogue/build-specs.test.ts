import { buildSpecs, logistic, mice, pipeline, standardize } from "@islet/recipes";
import { expect, test } from "vitest";

test("settings reach the models that have them, and a misspelt one lists the choices", () => {
  const [plain, network] = buildSpecs(["logistic", "LSTM"], {
    epochs: 7,
    resample: "smote",
    "smote.neighbours": 2,
  });
  expect(plain.learner.steps.at(-1)).toMatchObject({ kind: "smote", neighbours: 2 });
  expect(network.learner.learner).toMatchObject({ kind: "lstm", epochs: 7 });
  expect(() => buildSpecs(["logistic"], { epochs: 7 })).toThrow(/"epochs". Choose from: penalty, .*impute/);
  expect(() => buildSpecs(["lstm"], { impute: "knn" })).toThrow(/"impute".*median.*mice/);
  const own = pipeline([mice(), standardize()], logistic());
  expect(buildSpecs([own])).toEqual([own]);
});
