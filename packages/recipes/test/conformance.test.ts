import { registeredKinds } from "@islet/core";
import { conformanceChecks } from "@islet/core/conformance";
import { buildSpecs, MODEL_NAMES } from "@islet/recipes";
import { describe, expect, test } from "vitest";

const network = { epochs: 6, units: 8, learningRate: 0.02 };
const ensemble = { ...network, members: 2, folds: 2 };
const sequences = (options) => [options, { ...options, sequence: "features" }];

/** Options to try for each kind, small enough to be quick. A kind that is not here is tried with its defaults. */
const EXAMPLES = {
  pipeline: [{ steps: ["standardize", "smote"], learner: "logistic" }],
  logistic: [{}, { penalty: "lasso" }, { penalty: "none" }],
  lstm: sequences(network),
  bilstm: sequences(network),
  gru: sequences(network),
  "rf-lstm": sequences(ensemble),
  "rf-bilstm": [ensemble],
  "rf-gru": [{ ...ensemble, baseRisks: "in-sample" }],
  stacking: [{ members: ["logistic", { kind: "gru", ...network }], stacker: "logistic" }],
  calibrated: [{ learner: "logistic" }, { learner: { kind: "lstm", ...network }, method: "isotonic" }],
  impute: [{}, { strategy: "mean" }],
  "remove-outliers": [{}, { rule: "sigma", factor: 2 }],
};

function check(spec, contents) {
  test.each(conformanceChecks(spec, contents))("$name", ({ run }) => expect(run()).resolves.toBeUndefined());
}

for (const { role, definition } of registeredKinds().filter(({ definition }) => definition.module)) {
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

describe.each(MODEL_NAMES)("the model %s, with MICE and SMOTE", (name) => {
  const [options = {}] = EXAMPLES[name] ?? [];
  check(
    buildSpecs([{ kind: name, ...options }], { impute: "mice", resample: "smote", "calibrated.folds": 2 })[0],
    "anything",
  );
});
