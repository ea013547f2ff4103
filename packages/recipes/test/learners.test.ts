import { createDataset, fitLearner, numberColumn, numbersOf, predictRisks } from "@islet/core";
import { conformanceCohort, onnxDifference } from "@islet/core/conformance";
import { partsOf } from "@islet/core/fitting";
import { floatsOf, NODE_WORDS } from "@islet/learners";
import { range } from "@islet/numeric";
import { buildSpecs, evaluate, loadModel, MODEL_NAMES, simulate, train } from "@islet/recipes";
import { describe, expect, test } from "vitest";

const patients = simulate({ rows: 150 });
const options = { target: "diabetes", evaluate: false, jobs: 1 };

describe.each(MODEL_NAMES.filter((name) => !["cox", "fine-gray", "ordinal", "multinomial"].includes(name)))(
  "%s, by its name alone",
  (model) => {
    const risksOn = async (rows, known) => {
      const { onnx } = await train(rows, { ...options, model, known, allowPatientRows: true });
      return (await (await loadModel(onnx)).predict(rows)).risks;
    };

    test("gives finite risks with a constant column and classes that separate", async () => {
      const rows = patients.map(({ glucose, bmi }) => ({
        glucose,
        bmi,
        site: 1,
        diabetes: Number(glucose > 120),
      }));
      const risks = await risksOn(rows, ["glucose"]);
      expect(risks.every((risk) => risk >= 0 && risk <= 1)).toBe(true);
      const meanOf = (label) =>
        risks
          .filter((_, row) => rows[row].diabetes === label)
          .reduce((total, risk, _, own) => total + risk / own.length, 0);
      expect(meanOf(1)).toBeGreaterThan(meanOf(0));
    });

    test("gives the prevalence when every column is constant", async () => {
      const risks = await risksOn(
        patients.slice(0, 60).map((_, row) => ({ site: 1, diabetes: Number(row % 4 === 0) })),
      );
      expect(risks).toEqual(Array(60).fill(expect.closeTo(0.25, 1)));
    });

    test("has a default space to tune", () => {
      expect(Object.keys(buildSpecs([model], {}, { tune: "grid" })[0].space).length).toBeGreaterThan(0);
    });
  },
);

test.each(["tree", "random-forest", "extra-trees", "gradient-boosting"])(
  "in %s, a value on a threshold or a hair off takes one branch in process and in ONNX",
  async (kind) => {
    const data = conformanceCohort("numbers-with-gaps", 600, 1);
    const fitted = await fitLearner({ kind, ...(kind === "tree" ? {} : { trees: 3 }) }, data);
    const edges = fitted.state.trees.flatMap((tree) =>
      Array.from(range(tree.length / NODE_WORDS), (node) => [
        tree[node * NODE_WORDS],
        floatsOf(tree)[node * NODE_WORDS + 1],
      ]).filter(([column]) => column >= 0),
    );
    const cases = edges.flatMap(([column, threshold]) =>
      [1, 1 + 1e-12, 1 - 1e-12, 1 + 1e-7, 1 - 1e-7].map((factor) => [
        column,
        Math.min(threshold * factor, 1e38),
      ]),
    );
    for (const shift of range(20)) {
      const columns = numbersOf(data.table).map((values, own) =>
        numberColumn(
          `x${own}`,
          cases.map(([column, value], row) => (column === own ? value : values[(row + 29 * shift) % 600])),
        ),
      );
      expect(await onnxDifference(fitted, { rows: cases.length, columns })).toBeLessThan(1e-6);
    }
  },
);

test("a tree separates neighbouring float32 values, and missing values from values", async () => {
  for (const other of [1 + 2 ** -23, Number.NaN]) {
    const labels = range(40).map((row) => row % 2);
    const table = {
      rows: 40,
      columns: [
        numberColumn(
          "x",
          Array.from(labels, (label) => (label ? other : 1)),
        ),
      ],
    };
    const fitted = await fitLearner({ kind: "tree" }, createDataset(table, labels));
    expect([...(await predictRisks(fitted, table))]).toEqual([...labels]);
    expect(await onnxDifference(fitted, table)).toBe(0);
  }
});

test("a saved model holds its imputer and its calibration, but not its sampler", async () => {
  const { fitted } = await train(patients, {
    ...options,
    model: "logistic",
    set: { impute: "mice", resample: "smote" },
  });
  const kinds = [...partsOf(fitted)].map(({ kind }) => kind);
  expect(kinds).toEqual([
    "calibrated",
    "pipeline",
    "one-hot",
    "mice",
    "drop-constant",
    "standardize",
    "logistic",
  ]);
});

describe("patient rows", () => {
  const deep = {
    kind: "stacking",
    members: ["logistic", { kind: "bagging", learner: { kind: "calibrated", learner: "pnn" } }],
  };

  test.each(["knn", "svm", "pnn", "grnn-oracle", "r-grnn-oracle", deep])(
    "%j is refused, even where the table cannot be read",
    async (model) => {
      await expect(train("no-such-file.csv", { ...options, model })).rejects.toThrow("`allowPatientRows`");
    },
  );

  test("a model that only tuning turns into one is refused too", async () => {
    const model = {
      kind: "tuned",
      learner: { kind: "svm", kernel: "linear" },
      space: { kernel: { choices: ["rbf"] } },
    };
    await expect(train(patients, { ...options, model })).rejects.toThrow("`allowPatientRows`");
  });

  test("scoring one needs no flag, and nor does the linear SVM", async () => {
    expect(
      (await evaluate(patients, { target: "diabetes", models: ["knn"] })).evaluation.models[0].metrics.auc
        .value,
    ).toBeGreaterThan(0.5);
    expect(
      (await train(patients, { ...options, model: "svm", set: { kernel: "linear" } })).onnx.length,
    ).toBeLessThan(10_000);
  });
});

test.each(["svm", "pnn", "knn", "grnn-oracle"])(
  "%s refuses a table that it could not finish",
  async (kind) => {
    const rows = 600_000;
    const data = createDataset(
      { rows, columns: [numberColumn("x", range(rows))] },
      range(rows).map((row) => row % 2),
    );
    await expect(fitLearner({ kind }, data)).rejects.toThrow(
      /could not finish on 600,000 rows.*gradient-boosting/,
    );
  },
);

test("tuning repeats the preparation in its inner folds, leaves a set option alone, and reports its choice", async () => {
  const { evaluation } = await train(patients, {
    ...options,
    model: "tree",
    tune: "grid",
    set: { depth: 2 },
  });
  const [{ spec, tuned }] = evaluation.models;
  expect([spec.kind, spec.learner.kind, Object.keys(tuned)]).toEqual([
    "tuned",
    "pipeline",
    ["tree.leastLeafRows"],
  ]);
});
