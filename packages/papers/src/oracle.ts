import type { LearnerSpec } from "@islet/core";
import { listOf } from "@islet/core/errors";
import { innerLearner } from "@islet/core/specs";
import { minMax, removeOutliers } from "@islet/data-prep";
import { genetic } from "@islet/feature-selection";
import { grnnOracle, rGrnnOracle } from "@islet/oracles";
import { buildSpecs } from "@islet/recipes";
import { withLeaks } from "@islet/recipes/experiments";
import { tuned } from "@islet/tuning";
import { compare, crossValidation, leakFreeScore, onPima, type Paper, specOf } from "./paper.ts";

const METRICS = ["accuracy", "auc", "sensitivity", "specificity"] as const;

/** The figures that the paper's text gives. */
const PUBLISHED: Readonly<Record<string, (number | null)[]>> = {
  svm: [79.72, 85.79],
  "naive-bayes": [79.09, 85.56],
  "random-forest": [77.5, 81.15],
  mlp: [null, null, null, 89.71],
  "grnn-oracle": [79.54, 85.16, 59.6, 88.51],
  "r-grnn-oracle": [81.14, 86.03, 63.8, 89.14],
};

/** Only with outliers judged on these does the table come to the paper's 709 rows. */
const JUDGED = ["Glucose", "BloodPressure", "BMI", "DiabetesPedigreeFunction", "Age"];
const PROTOCOL = "outliers removed, and options and features chosen, on all rows before the split";
const SVM_SPACE = {
  cost: { type: "log", low: 0.1, high: 100 },
  gamma: { type: "log", low: 0.01, high: 10 },
} as const;

export const oraclePaper: Paper = {
  title: "The recursive GRNN oracle, on the Pima table",
  datasets: ["pima"],
  async run([{ name: dataset, data }], bench) {
    const evolution = bench.full ? { population: 20, generations: 100 } : { population: 10, generations: 5 };
    const search = { score: "accuracy", folds: 4 } as const;
    const tuners: Record<string, LearnerSpec> = {
      svm: tuned({ learner: "svm", method: "genetic", space: SVM_SPACE, ...search, ...evolution }),
      mlp: tuned({ learner: "mlp", method: "genetic", ...search, ...evolution }),
      knn: tuned({ learner: "knn", ...search }),
      "random-forest": tuned({
        learner: "random-forest",
        space: { trees: { choices: [25, 50, 100, 200] } },
        ...search,
      }),
    };

    const setting = bench.context("searching on all rows");
    const cleaning = [removeOutliers({ rule: "sigma", columns: onPima(dataset, JUDGED) }), minMax()];
    const cleaned = await withLeaks(data, [cleaning], setting);
    const specs: Record<string, LearnerSpec> = {
      "naive-bayes": { kind: "naive-bayes" },
      pnn: { kind: "pnn" },
    };
    for (const [model, tuner] of Object.entries(tuners))
      specs[model] = await cleaned.tuneOnAllRows(tuner, setting);
    const selector = genetic({ learner: specs.svm, ...search, ...evolution });
    const selected = await withLeaks(data, [cleaning, [selector]], setting);
    const members = [specs.svm, specs["naive-bayes"], specs["random-forest"]];
    specs["grnn-oracle"] = grnnOracle({ members });
    specs["r-grnn-oracle"] = rGrnnOracle({ members, partners: [specs.svm] });
    const { cost, gamma } = innerLearner(specs.svm);
    bench.notes.push(
      `Outlier removal left ${cleaned.rows} rows. On all of them the genetic search chose cost ${cost}, gamma ${gamma} and ${listOf(selected.columns)}.`,
    );

    const scoring = crossValidation(bench, 4, bench.full ? 15 : 2);
    for (const [model, spec] of Object.entries(specs)) {
      const context = bench.context(model);
      const replicated = await selected.score(spec, scoring, context);
      // The same searches, inside each fold. The oracles tune their own SVM.
      const nested = specOf(tuners[model] ?? model, { scale: "min-max" });
      const leakFree = await leakFreeScore(nested, data, scoring.plan(data), context);
      const published = onPima(dataset, PUBLISHED[model]);
      compare(bench, METRICS, { dataset, model, published, replicated, leakFree, protocol: PROTOCOL });
    }
    const model = "r-grnn-oracle, features chosen in each fold";
    const [spec] = buildSpecs(
      ["r-grnn-oracle"],
      { "genetic.learner": { kind: "svm", folds: 2 }, "genetic.score": "accuracy", ...evolution },
      { select: "genetic" },
    );
    const leakFree = await leakFreeScore(spec, data, scoring.plan(data), bench.context(model));
    compare(bench, METRICS, { dataset, model, leakFree });
  },
};
