// Predictors that may only raise or only lower the risk. fixtures/signs.R makes the expected values.
import { readFileSync } from "node:fs";
import { createRandom, logistic, randomNormal } from "@islet/numeric";
import { loadModel, train, update } from "@islet/recipes";
import { describe, expect, test } from "vitest";

const RUNS = Number(process.env.ISLET_RUNS ?? 1);
const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url)));
const [R, { whole }] = ["signs", "imputation"].map(fixture);
const table = whole.age.map((_, row) =>
  Object.fromEntries(Object.entries(whole).map(([name, values]) => [name, values[row]])),
);
const quick = { evaluate: false, explain: false, jobs: 1 };
const signed = {
  ...quick,
  features: ["age", "marker", "smoker"],
  increasing: ["age", "smoker"],
  decreasing: ["marker"],
};

describe.each([
  ["logistic", { target: "y" }],
  ["cox", { target: "status", followUp: "time", horizon: 4 }],
])("%s", (model, outcome) => {
  const trained = (set, more) => train(table, { ...signed, ...outcome, model, set, ...more });

  test.each(["none", "ridge", "lasso"])("with the penalty %s is optim's answer", async (penalty) => {
    const { terms } = (await trained({ penalty, strength: 20 })).evaluation.models[0].equation;
    for (const [at, { coefficient }] of terms.entries())
      expect(coefficient.value).toBeCloseTo(R[model][penalty][at], 3);
    expect(terms.map(({ heldAtZero }) => heldAtZero)).toEqual([false, true, false]);
  });

  test("intervals have the errors of the whole model, and end at zero", async () => {
    const { evaluation, plan } = await trained({ penalty: "none" }, { contrast: "marker=2:1" });
    const { terms, contrasts } = evaluation.models[0].equation;
    for (const [at, { coefficient }] of terms.entries())
      expect((coefficient.value - coefficient.low) / 1.96 / R[model].se[at]).toBeCloseTo(1, 2);
    expect(terms[1].coefficient.high).toBe(0);
    expect(contrasts[0].ratio).toMatchObject({ value: 1, low: 1 });
    expect(evaluation.signs).toEqual({ increasing: ["age", "smoker"], decreasing: ["marker"] });
    expect(plan).toMatchObject(evaluation.signs);
  });
});

/** Every sign is wrong somewhere: `up` has a trough and an interaction, `down` a wave, and `flag` protects. Death goes with `up`. */
function simulated(seed) {
  const random = createRandom(seed);
  const unless = (value) => (random() < 0.1 ? "" : Number(value.toFixed(2)));
  return Array.from({ length: 400 }, () => {
    const [up, down, other] = [0, 1, 2].map(() => randomNormal(random));
    const flag = Number(random() < 0.4);
    const score =
      0.5 * up + 0.5 * up * up + up * other + Math.sin(3 * down) - 0.5 * down - flag + other - 0.5;
    const times = [
      1 + 6 * random(),
      ...[score, 2 * up].map((log) => -4 * Math.log(random()) * Math.exp(-log)),
    ];
    const end = Math.min(...times);
    const y = Number(random() < logistic(score));
    return {
      up: unless(up),
      down: unless(down),
      other: unless(other),
      flag,
      y,
      time: 0.01 + Number(end.toFixed(2)),
      status: times.indexOf(end),
    };
  });
}

const COMPETING = { target: "status", positive: 1, competing: 2, followUp: "time", horizon: [1, 3] };
const GRID = Array.from({ length: 33 }, (_, at) => at / 4 - 4);

/** The furthest that a saved model's risk goes the wrong way, and how far it goes the right way. */
async function movesOf(options, seed) {
  const rows = simulated(seed);
  const features = ["up", "down", "other", "flag"];
  const model = await loadModel(
    (await train(rows, { ...quick, target: "y", features, seed, ...options })).onnx,
  );
  let [wrong, right] = [0, 0];
  for (const [column, values] of Object.entries({ up: GRID, down: GRID.toReversed(), flag: [0, 1] })) {
    const varied = rows.slice(0, 30).flatMap((row) => values.map((value) => ({ ...row, [column]: value })));
    const { risks, horizons = [{ risks }] } = await model.predict(varied);
    for (const own of horizons)
      for (let at = 0; at < varied.length; at++) {
        const rise = at % values.length === 0 ? 0 : own.risks[at] - own.risks[at - 1];
        [wrong, right] = [Math.max(wrong, -rise), Math.max(right, rise)];
      }
  }
  return { wrong, right };
}

test.each([
  ...["auto", "logistic", "spline-logistic", "additive", "points", "tree", "gradient-boosting"].map(
    (model) => ({ model }),
  ),
  { model: "random-forest", set: { trees: 10 } },
  { model: "extra-trees", set: { trees: 10, impute: "none" } },
  { model: "logistic", imputations: 2 },
  { model: "logistic", select: "anova", set: { resample: "smote", scale: "quantile", outliers: "clip" } },
  ...["auto", "cox", "fine-gray", "points", "gradient-boosting"].map((model) => ({ model, ...COMPETING })),
  ...(RUNS > 1 ? [{ model: "auto", effort: "best" }, { model: "bagging" }] : []),
])(
  "the saved risk is monotone with %j",
  async (options) => {
    // On some tables a model may rightly be flat, but not on all.
    let furthest = 0;
    for (let seed = 1; seed <= RUNS; seed++) {
      const { wrong, right } = await movesOf(
        { ...options, increasing: ["up", "flag"], decreasing: ["down"] },
        seed,
      );
      expect(wrong).toBeLessThan(1e-6);
      furthest = Math.max(furthest, right);
    }
    expect(furthest).toBeGreaterThan(1e-3);
  },
  600_000,
);

test("without signs, it is not", async () => {
  expect((await movesOf({ model: "gradient-boosting" }, 1)).wrong).toBeGreaterThan(0.05);
});

test("Firth's estimates obey too", async () => {
  const rows = table.map((row, at) => ({ ...row, smoker: Number(row.y === 1 && at < 40) }));
  const options = { ...signed, target: "y", model: "logistic", set: { penalty: "none" } };
  const { firth, terms } = (await train(rows, options)).evaluation.models[0].equation;
  expect([firth, ...terms.map(({ coefficient }) => Math.sign(coefficient.value))]).toEqual([true, 1, 0, 1]);
});

test.each([
  [{ model: "mlp" }, /mlp cannot obey/],
  [{ model: "stacking" }, /stacking cannot obey/],
  [{ set: { impute: "mice" } }, /The step mice/],
  [{ spline: "age" }, /`spline` could turn back/],
  [{ interaction: "age:smoker" }, /`interaction` could reverse/],
  [{ decreasing: ["age"] }, /is both/],
  [{ increasing: ["weight"] }, /not a predictor/],
  [{ features: ["marker", "stage"], increasing: ["stage"] }, /is a category/],
  [{ derive: "squared = age ^ 2", features: [...signed.features, "squared"] }, /by way of "squared"/],
])("%j is refused", async (options, message) => {
  await expect(train(table, { ...signed, target: "y", model: "logistic", ...options })).rejects.toThrow(
    message,
  );
});

test.runIf(RUNS > 1).each([0, 0.1, 0.5])(
  "intervals cover 93 in 100 or more where a true effect is %d",
  async (effect) => {
    const truth = { a: effect, b: 0.5, c: 0 };
    const covered = { a: 0, b: 0, c: 0 };
    const tables = 100 * RUNS;
    for (let seed = 0; seed < tables; seed++) {
      const random = createRandom(seed);
      const rows = Array.from({ length: 300 }, () => {
        const shared = randomNormal(random);
        const [a, b, c] = [0, 1, 2].map(() => 0.8 * shared + 0.6 * randomNormal(random));
        return { a, b, c, y: Number(random() < logistic(truth.a * a + truth.b * b - 0.5)) };
      });
      const options = {
        ...quick,
        target: "y",
        model: "logistic",
        set: { penalty: "none" },
        increasing: ["a", "c"],
      };
      const { terms } = (await train(rows, { ...options, features: Object.keys(truth) })).evaluation.models[0]
        .equation;
      for (const { name, coefficient } of terms)
        covered[name] += Number(coefficient.low <= truth[name] && truth[name] <= coefficient.high) / tables;
    }
    console.log(effect, covered);
    expect(Math.min(...Object.values(covered))).toBeGreaterThan(0.93);
  },
  600_000,
);

test("a refit keeps the directions, even for patients who contradict them", async () => {
  const { onnx } = await train(table, { ...signed, target: "y", model: "logistic" });
  const contrary = table.map((row) => ({ ...row, smoker: 1 - row.smoker }));
  const updated = await update(onnx, contrary, { method: "refit", folds: 2 });
  expect(updated.evaluation.models[0].update.method).toBe("refit");
  const { risks } = await (await loadModel(updated.onnx)).predict(
    [0, 1].map((smoker) => ({ ...table[0], smoker })),
  );
  expect(risks[1]).toBeGreaterThanOrEqual(risks[0]);
});
