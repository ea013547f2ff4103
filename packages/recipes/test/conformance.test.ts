import { defineTransform, numberColumn } from "@islet/core";
import { conformanceChecks } from "@islet/core/conformance";
import { registeredKinds } from "@islet/core/specs";
import { sub } from "@islet/core/tensor";
import { momentsOf } from "@islet/numeric";
import { buildSpecs, MODEL_NAMES } from "@islet/recipes";
import { describe, expect, test } from "vitest";
import { z } from "zod";

const network = { epochs: 6, units: 8, learningRate: 0.02 };
const ensemble = { ...network, members: 2, folds: 2 };
const transformer = { epochs: 4, width: 8, heads: 2, learningRate: 0.02 };
const forest = { trees: 20 };
const mixed = ["logistic", "naive-bayes", { kind: "random-forest", ...forest }];
const sequences = (options) => [options, { ...options, sequence: "features" }];

/** Options to try for each kind, small enough to be quick. A kind that is not here is tried with its defaults. */
const EXAMPLES = {
  pipeline: [{ steps: ["standardize", "smote"], learner: "logistic" }],
  "multiply-imputed": [{ learner: "logistic", imputations: 2 }],
  "over-series": [{ learner: "logistic" }],
  logistic: [{}, { penalty: "lasso" }, { penalty: "none" }],
  lstm: sequences(network),
  bilstm: sequences(network),
  gru: sequences(network),
  "rf-lstm": sequences(ensemble),
  "rf-bilstm": [ensemble],
  "rf-gru": [{ ...ensemble, baseRisks: "in-sample" }],
  stacking: [{ members: ["logistic", { kind: "gru", ...network }], stacker: "logistic" }],
  calibrated: [{ learner: "logistic" }, { learner: { kind: "lstm", ...network }, method: "isotonic" }],
  knn: [{}, { weighting: "distance" }],
  svm: [{}, { kernel: "linear" }, { cost: "auto", gamma: "auto", folds: 2 }],
  "random-forest": [forest],
  "extra-trees": [forest],
  "gradient-boosting": [{ trees: 30 }, { trees: 20, rowShare: 0.6, columnShare: 0.5, earlyStopping: false }],
  adaboost: [{ members: 10 }],
  mlp: [
    { epochs: 6, learningRate: 0.02 },
    { epochs: 6, hidden: [8, 4], activation: "tanh", optimizer: "sgd", learningRate: 0.05 },
  ],
  bagging: [{ members: 5 }, { members: 3, learner: "knn" }],
  boosting: [{ members: 5 }, { members: 3, learner: "logistic" }],
  voting: [{ members: mixed }, { members: mixed, weights: [1, 2, 3], votes: "hard" }],
  blend: [{}, { repeats: 2 }, { once: true }].map((options) => ({
    ...options,
    folds: 2,
    members: mixed.map((learner, at) => ({ name: `${at}`, learner, bagged: at > 0 })),
  })),
  auto: [{ effort: "fast" }, {}],
  cascading: [{ layers: [mixed, ["logistic", "tree"], ["logistic", "naive-bayes"]], folds: 2 }],
  tuned: ["grid", "genetic", "swarm"].map((method) => ({
    learner: "logistic",
    method,
    population: 4,
    generations: 2,
  })),
  "grnn-oracle": [{ members: mixed }, { members: [], candidates: mixed, keep: 2 }],
  "r-grnn-oracle": [{ members: mixed, partners: ["svm"], folds: 2, iterations: 4 }],
  boruta: [{ trees: 20, rounds: 15, keepTentative: true }],
  genetic: [{ population: 6, generations: 3 }],
  "nn-ensemble": [{ members: 3, epochs: 6, learningRate: 0.02, batchSize: 32 }],
  "nn-cascade": [{ members: 4, folds: 2, superHidden: [8, 4], epochs: 6, learningRate: 0.02, batchSize: 32 }],
  tabm: [{ epochs: 6, heads: 3, hidden: [8, 8], learningRate: 0.02 }],
  "ft-transformer": [transformer, { ...transformer, positions: true, head: "gelu" }],
  "isa-ft": [
    {
      ...transformer,
      recalibrate: false,
      selector: { kind: "boruta", trees: 20, rounds: 15, keepTentative: true },
    },
  ],
  cox: [{}, { penalty: "lasso" }, { penalty: "none" }, { knots: 3 }],
  ordinal: [{}, { penalty: "lasso" }, { penalty: "none" }, { knots: 3 }],
  multinomial: [{}, { penalty: "lasso" }, { penalty: "none" }, { knots: 3 }],
  "by-level": [{ learner: "logistic" }, { learner: "naive-bayes", useOrder: false }],
  "level-blend": [
    {
      folds: 2,
      members: [
        { name: "ordinal", learner: "ordinal" },
        { name: "tree", learner: { kind: "by-level", learner: "tree" }, bagged: true },
      ],
    },
  ],
  hazards: [{ learner: "logistic" }, { learner: { kind: "random-forest", ...forest }, periods: 3 }],
  "mean-incidence": [
    {
      members: [
        { learner: "cox-regression", weight: 1 },
        { learner: "prevalence", weight: 2 },
      ],
    },
  ],
  interactions: [
    {
      pairs: [
        ["first", "flag"],
        ["second", "count"],
      ],
    },
  ],
  impute: [{}, { strategy: "mean" }],
  "remove-outliers": [{}, { rule: "sigma", factor: 2 }],
};

function check(spec, contents, type) {
  for (const { name, run } of conformanceChecks(spec, contents, type))
    test(name, () => expect(run()).resolves.toBeUndefined());
}

// The last columns of an update's table must be a saved model's risks, so study.test.ts checks that kind.
for (const { role, definition } of registeredKinds().filter(
  ({ definition }) => definition.module && definition.kind !== "updated",
)) {
  describe.each(EXAMPLES[definition.kind] ?? [{}])(`${definition.kind} %j`, (options) => {
    // An ensemble takes only what its members take.
    const contents =
      role === "sampler"
        ? "anything"
        : role === "learner" && definition.takes === "anything"
          ? "numbers"
          : undefined;
    check({ kind: definition.kind, ...options }, contents);
  });
}

describe.each(
  MODEL_NAMES.filter((name) => !["cox", "fine-gray", "ordinal", "multinomial", "points"].includes(name)),
)("the model %s, with MICE and SMOTE", (name) => {
  const [options = {}] = EXAMPLES[name] ?? [];
  check(
    buildSpecs([{ kind: name, ...options }], {
      impute: "mice",
      resample: "smote",
      "calibrated.folds": 2,
    })[0],
    "anything",
  );
});

describe.each(MODEL_NAMES.filter((name) => !["ordinal", "multinomial"].includes(name)))(
  "the model %s, with follow-up",
  (name) => {
    const [spec] = buildSpecs([{ kind: name, ...EXAMPLES[name]?.[0] }], {}, { followUp: "years" });
    // The other checks are of the learner inside, and of hazards.
    for (const own of conformanceChecks(spec, "anything", "event").filter(({ name }) =>
      /ONNX|held-out/.test(name),
    ))
      test(own.name, () => expect(own.run()).resolves.toBeUndefined());
  },
);

describe.each(MODEL_NAMES.filter((name) => !["auto", "cox", "fine-gray", "points"].includes(name)))(
  "the model %s, with grades",
  (name) => {
    const [spec] = buildSpecs(
      [{ kind: name, ...EXAMPLES[name]?.[0] }],
      {},
      { ordered: ["low", "middle", "high"] },
    );
    // The other checks are of the learner inside, and of by-level.
    for (const own of conformanceChecks(spec, "anything", "levels").filter(({ name }) => /ONNX/.test(name)))
      test(own.name, () => expect(own.run()).resolves.toBeUndefined());
  },
);

test("a transform that ignores weights does not conform", async () => {
  const careless = defineTransform({
    kind: "careless",
    summary: "Takes away the first column's unweighted mean",
    options: z.object({}),
    fit: (_options, { table }) => momentsOf(table.columns[0].values).mean,
    apply: (mean, table) => ({
      ...table,
      columns: [
        numberColumn(
          "x",
          table.columns[0].values.map((value) => value - mean),
        ),
      ],
    }),
    toGraph: (mean, [x]) => [sub(x, mean)],
  });
  const { run } = conformanceChecks(careless()).find(({ name }) => name.startsWith("a weight of 2"));
  await expect(run()).rejects.toThrow("the risks differ");
});
