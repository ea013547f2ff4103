import { fitLearner } from "@islet/core";
import { planHoldout } from "@islet/evaluation";
import { lossCurvesOf, withLeaks } from "@islet/recipes/experiments";
import { type DatasetName, type PaperTable, simulatedTable } from "./datasets.ts";
import {
  type Bench,
  compare,
  crossValidation,
  leakFreeScore,
  type Paper,
  specOf,
  THRESHOLD,
} from "./paper.ts";

const METRICS = ["accuracy", "sensitivity", "specificity", "auc", "brier"] as const;

/** Tables 4 to 6. */
const PUBLISHED: Partial<Record<DatasetName, Record<string, number[]>>> = {
  pima: {
    "rf-lstm": [97.6, 98.6, 96.6, 100, 0.018],
    "rf-bilstm": [99.3, 99, 99.6, 100, 0.006],
    lstm: [72.5, 73, 72, 78.9, 0.19],
    bilstm: [71.4, 73.2, 69.6, 79.6, 0.187],
    elm: [76, 74.4, 77.6, 84.9, 0.163],
    mlp: [81.2, 87.2, 75.2, 81.9, 0.18],
    "random-forest": [86.7, 91.6, 81.8, 95.3, 0.093],
    svm: [71.3, 72.4, 81.9, 82.7, 0.195],
    logistic: [74.8, 71.2, 78.4, 84.6, 0.161],
    "naive-bayes": [72.8, 67, 78.6, 82.7, 0.184],
  },
  debrecen: {
    "rf-lstm": [97.2, 97, 97.4, 99.1, 0.023],
    "rf-bilstm": [97.5, 98.4, 96.6, 99.4, 0.018],
    lstm: [62.3, 41.1, 83.5, 64.7, 0.228],
    bilstm: [64, 50.9, 77.1, 68.2, 0.222],
    elm: [71.2, 61.7, 80.7, 78.1, 0.195],
    mlp: [79.3, 73.7, 84.9, 80.2, 0.2],
    "random-forest": [80.5, 73.5, 87.6, 91.1, 0.13],
    svm: [74.2, 68.7, 79.7, 81.3, 0.177],
    logistic: [75.8, 66.4, 85.1, 82.9, 0.164],
    "naive-bayes": [63.4, 43.2, 83.6, 69.1, 0.331],
  },
  "early-stage": {
    "rf-lstm": [100, 100, 100, 100, 0],
    "rf-bilstm": [100, 100, 100, 100, 0],
    lstm: [83.4, 77.8, 89.1, 89.8, 0.122],
    bilstm: [84.8, 78.4, 91.3, 92, 0.113],
    elm: [91.4, 86.3, 96.6, 97.8, 0.073],
    mlp: [93.6, 90.9, 96.3, 94.7, 0.063],
    "random-forest": [98.1, 98.4, 97.8, 99.8, 0.016],
    svm: [97.3, 97.5, 97.2, 99.6, 0.021],
    logistic: [94.4, 92.5, 96.3, 97.5, 0.055],
    "naive-bayes": [90.3, 92.5, 88.1, 95.9, 0.095],
  },
};

/** Tables 2 and 3: validation accuracy and loss at each eta. */
const ETAS = [0.5, 0.6, 0.7, 0.8, 0.9, 1];
const SWEEP = {
  "rf-lstm": {
    accuracy: [96.7, 96.7, 96.7, 96.7, 76.7, 73.3],
    loss: [0.1495, 0.1199, 0.1184, 0.1216, 0.2535, 0.2972],
  },
  "rf-bilstm": {
    accuracy: [86.7, 93.3, 90, 96.7, 86.7, 83.3],
    loss: [0.3357, 0.1383, 0.2037, 0.0996, 0.2905, 0.3641],
  },
};

/** A step for each column and ten epochs are what give the paper's plain LSTM rows. */
const NETWORK = { sequence: "features", epochs: 10, earlyStopping: false };
const ENSEMBLE = { ...NETWORK, baseRisks: "in-sample" };
const REDRAWN = "smaller class redrawn before the split";
const HEADLINE = `${REDRAWN}, and the outcome among the features`;

async function compareModels({ name: dataset, data }: PaperTable, bench: Bench): Promise<void> {
  const scoring = crossValidation(bench, bench.full ? 10 : 5, bench.full ? 10 : 1);
  const setting = bench.context("");
  const redrawn = await withLeaks(data, ["smaller class redrawn"], setting);
  const withOutcome = await withLeaks(data, ["smaller class redrawn", "outcome among features"], setting);
  for (const model of Object.keys(PUBLISHED.pima ?? {})) {
    const headline = model.startsWith("rf-");
    const spec = specOf(model, {
      impute: "mice",
      ...(headline ? ENSEMBLE : model.endsWith("lstm") ? NETWORK : {}),
    });
    const context = bench.context(`${dataset}, ${model}`);
    const replicated = await (headline ? withOutcome : redrawn).score(spec, scoring, context);
    const leakFree = await leakFreeScore(spec, data, scoring.plan(data), context);
    const [published, protocol] = [PUBLISHED[dataset]?.[model], headline ? HEADLINE : REDRAWN];
    compare(bench, METRICS, { dataset, model, published, replicated, leakFree, protocol });
    if (model !== "rf-lstm") continue;
    const onlyRedrawn = { replicated: await redrawn.score(spec, scoring, context), protocol: REDRAWN };
    compare(bench, METRICS, { dataset, model: "rf-lstm, only redrawn", ...onlyRedrawn });
  }
}

async function sweepEta(bench: Bench): Promise<void> {
  const { data } = await simulatedTable(500);
  const setting = bench.context("");
  const scoring = { plan: (rows: typeof data) => planHoldout(rows, 0.3, 1, setting), threshold: THRESHOLD };
  const withOutcome = await withLeaks(data, ["outcome among features"], setting);
  const epochs = bench.full ? 100 : 15;
  for (const [kind, { accuracy, loss }] of Object.entries(SWEEP)) {
    for (const [at, eta] of ETAS.entries()) {
      const model = `${kind}, eta ${eta}`;
      const context = bench.context(model);
      // Early stopping that never stops, for the sake of its held-out loss at each epoch.
      const spec = specOf(kind, { ...ENSEMBLE, eta, epochs, earlyStopping: true, patience: epochs });
      const replicated = await withOutcome.score(spec, scoring, context);
      const leakFree = await leakFreeScore(spec, data, scoring.plan(data), context);
      const published = [accuracy[at], 100 * loss[at]];
      compare(bench, ["accuracy", "logLoss"], {
        dataset: "simulated",
        model,
        published,
        replicated,
        leakFree,
        protocol: "the outcome among the features",
      });
      const [, stacker] = lossCurvesOf(await fitLearner(spec, data, context));
      bench.lossCurves.push({ ...stacker, label: model });
    }
  }
}

export const rfLstmPaper: Paper = {
  title: "Hybrid Random Feature Selection and Recurrent Neural Network for Diabetes Prediction",
  datasets: ["pima", "debrecen", "early-stage"],
  async run(tables, bench) {
    for (const table of tables) await compareModels(table, bench);
    await sweepEta(bench);
    bench.notes.push(
      "The eta sweep is on the paper's own simulated cohort, where no honest model can reach an accuracy much above 78%.",
    );
  },
};
