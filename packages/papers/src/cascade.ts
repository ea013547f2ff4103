import { type Dataset, fitLearner, type LearnerSpec, predictRisks, takeRows } from "@islet/core";
import { stacking, voting } from "@islet/ensembles";
import { sobol } from "@islet/explain";
import { mlp } from "@islet/neural";
import { NETWORKS, type WrongScoring, withLeaks } from "@islet/recipes/experiments";
import { type PaperTable, withMissing } from "./datasets.ts";
import { paperSplit } from "./numpy-split.ts";
import {
  type Bench,
  compare,
  crossValidation,
  leakFreeScore,
  onPima,
  type Paper,
  specOf,
  THRESHOLD,
} from "./paper.ts";

const ONE_SPLIT: WrongScoring = { plan: ({ table }) => [[paperSplit(table.rows)]], threshold: THRESHOLD };

const tree = { kind: "tree", depth: 3, leastLeafRows: 1 };
/** A vote of one to one goes to the negative class, as in scikit-learn. */
const knn = { kind: "voting", members: [{ kind: "knn", neighbours: 2 }], votes: "hard" };
const svm = { kind: "svm", gamma: 0.07 };
const boosted = (trees: number, learningRate: number, leaves: number, more = {}): LearnerSpec => ({
  kind: "gradient-boosting",
  ...{ trees, learningRate, leaves, leastLeafRows: 1, earlyStopping: false, ...more },
});

/** Sections 3.2 and 3.3, and Table 4. Trees here split by Gini, and a limit on depth is the nearest limit on leaves. */
const CLASSICAL: readonly [model: string, spec: LearnerSpec, published: number | null][] = [
  ["tree, depth 3", tree, 72.89],
  ["random forest, 20 trees", { kind: "random-forest", trees: 20, depth: 3 }, 75.27],
  ["gradient boosting, 20 trees", boosted(20, 0.1, 8), 75.27],
  ["2-NN", knn, 68.33],
  ["SVM, gamma 0.07", svm, 64.43],
  ["stacking", stacking({ members: [tree, knn, svm], stacker: boosted(20, 0.1, 8) }), 71.59],
  [
    "cascading",
    stacking({ members: [tree, knn, svm], stacker: boosted(20, 0.1, 8), passColumns: true }),
    76.14,
  ],
  ["tuned XGBoost", boosted(180, 0.5, 32, { leastLeafRows: 4 }), 74.8],
  ["tuned gradient boosting 1", boosted(200, 0.1, 16, { rowShare: 0.9, columnShare: 0.75 }), 75.9],
  ["tuned gradient boosting 2", boosted(180, 1, 8), 75.9],
  ["tuned tree", { kind: "extra-trees", trees: 1, leastLeafRows: 4, columnShare: 1 }, 68.3],
  ["tuned AdaBoost", { kind: "adaboost", members: 180, depth: 6 }, 75.7],
  ["tuned SGD", { kind: "sgd" }, 41.8],
  ["tuned logistic", { kind: "logistic", strength: 0.001 }, 76.5],
  ["tuned k-NN", { kind: "knn", neighbours: 5 }, 71.5],
  ["tuned SVM", { kind: "svm", gamma: 0.0001 }, 75],
  ["tuned random forest", { kind: "random-forest", trees: 130, depth: 11, leastLeafRows: 2 }, 76.7],
];

/** Tables 6 and 8, after filling by outcome. */
const REPORT = ["accuracy", "ppv", "sensitivity", "f1", "npv", "specificity", "f1Negative"] as const;
const REPORTS = { ensemble: [84.6, 76, 88, 82, 93, 85, 89], cascade: [91.5, 88, 87, 88, 93, 94, 93] };
/** Table 10: first-order and total indices. */
const SOBOL: Readonly<Record<string, readonly number[]>> = {
  Pregnancies: [0.0439, 0.043],
  Glucose: [0.0479, 0.0497],
  BloodPressure: [0.1177, 0.1175],
  SkinThickness: [0.3944, 0.3948],
  Insulin: [0.0912, 0.0934],
  BMI: [0.1045, 0.1029],
  DiabetesPedigreeFunction: [0.1756, 0.1733],
  Age: [0.0247, 0.0251],
};

/** The paper's networks see unscaled columns, for 100 epochs of one batch, and vote. */
const AS_PUBLISHED = { epochs: 100, batchSize: 100_000, learningRate: 0.01, earlyStopping: false };

async function compareNetworks(table: PaperTable, bench: Bench): Promise<void> {
  const { name: dataset, data } = table;
  const count = bench.full ? 100 : 30;
  const membersOf = (network: keyof typeof NETWORKS): LearnerSpec[] =>
    Array(count).fill(mlp({ ...NETWORKS[network], ...AS_PUBLISHED }));
  const members = membersOf("improved");
  const ensemble = voting({ members, votes: "hard" });
  const stacker = voting({
    members: Array(3).fill(mlp({ hidden: [200, 100, 50, 25], ...AS_PUBLISHED, learningRate: 0.001 })),
  });
  const votes = members.map((member) => voting({ members: [member], votes: "hard" }));
  const cascade = stacking({ members: votes, stacker, baseRisks: "in-sample" });
  const onTestRows = { members, stacker, hard: true, passColumns: false };

  const context = bench.context("networks");
  const folds = crossValidation(bench, bench.full ? 10 : 5).plan(data);
  const honest = (model: string, settings: object, rows: Dataset = data): ReturnType<typeof leakFreeScore> =>
    leakFreeScore(specOf(model, { members: count, ...settings }), rows, folds, bench.context(model));
  const raw = await withLeaks(data, [], context);
  const filled = await withLeaks(withMissing(table), ["filled by outcome"], context);
  const FILLED = "missing values filled by outcome";
  const TESTED = "SuperNets fitted on the test rows";
  const comparisons = [
    {
      model: "plain ensemble",
      published: onPima(dataset, [71.1]),
      replicated: await raw.score(voting({ members: membersOf("plain"), votes: "hard" }), ONE_SPLIT, context),
      leakFree: await honest("nn-ensemble", { network: "plain", earlyStopping: true }),
    },
    {
      model: "ensemble",
      published: onPima(dataset, [71.6]),
      replicated: await raw.score(ensemble, ONE_SPLIT, context),
      leakFree: await honest("nn-ensemble", {}),
    },
    {
      model: "cascade",
      published: onPima(dataset, [82.6]),
      replicated: await raw.scoreStackedOnTestRows(onTestRows, ONE_SPLIT, context),
      leakFree: await honest("nn-cascade", { passColumns: false }),
      protocol: TESTED,
    },
    {
      model: "cascade, SuperNets on training rows",
      replicated: await raw.score(cascade, ONE_SPLIT, context),
    },
  ];
  for (const comparison of comparisons) compare(bench, ["accuracy", "auc"], { dataset, ...comparison });
  const reports = [
    {
      model: "ensemble, missing values filled",
      published: onPima(dataset, REPORTS.ensemble),
      replicated: await filled.score(ensemble, ONE_SPLIT, context),
      leakFree: await honest("nn-ensemble", {}, withMissing(table)),
      protocol: FILLED,
    },
    {
      model: "cascade, missing values filled",
      published: onPima(dataset, REPORTS.cascade),
      replicated: await filled.scoreStackedOnTestRows(onTestRows, ONE_SPLIT, context),
      leakFree: await honest("nn-cascade", { passColumns: false }, withMissing(table)),
      protocol: `${FILLED}, and ${TESTED}`,
    },
    {
      model: "cascade, missing values filled, SuperNets on training rows",
      replicated: await filled.score(cascade, ONE_SPLIT, context),
      protocol: FILLED,
    },
  ];
  for (const report of reports) compare(bench, REPORT, { dataset, ...report });

  // The paper analyses one network of the first stage.
  const training = takeRows(data, paperSplit(data.table.rows).train);
  const indicesOf = async (spec: LearnerSpec): ReturnType<typeof sobol> => {
    const fitted = await fitLearner(spec, training, context);
    return sobol((rows) => predictRisks(fitted, rows), data.table, { seed: context.seed });
  };
  const single = await indicesOf(members[0]);
  const whole = await indicesOf(specOf("nn-ensemble", { members: count }));
  data.table.columns.forEach(({ name }, at) => {
    for (const [order, key] of (["firstOrder", "total"] as const).entries()) {
      bench.rows.push({
        dataset,
        model: `Sobol index of ${name}`,
        metric: key,
        published: SOBOL[name]?.[order] ?? null,
        replicated: single[at][key].value,
        leakFree: whole[at][key].value,
      });
    }
  });
}

export const cascadePaper: Paper = {
  title: "Cascading and Ensemble Techniques in Deep Learning",
  datasets: ["pima"],
  async run([table], bench) {
    const { name: dataset, data } = table;

    const folds = crossValidation(bench, 10).plan(data);
    for (const [model, spec, accuracy] of CLASSICAL) {
      const context = bench.context(model);
      const replicated = await leakFreeScore(spec, data, ONE_SPLIT.plan(data), context);
      const prepared = specOf(spec, model.includes("SVM") ? { gamma: "scale" } : {});
      const leakFree = await leakFreeScore(prepared, data, folds, context);
      compare(bench, ["accuracy"], {
        dataset,
        model,
        published: onPima(dataset, [accuracy]),
        replicated,
        leakFree,
      });
    }
    await compareNetworks(table, bench);
    bench.notes.push(
      "Replicated figures use unscaled columns and the paper's one split, with 60% of the rows tested. Leak-free ones use Islet's preparation and cross-validation.",
    );
  },
};
