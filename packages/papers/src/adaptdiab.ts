import { listOf } from "@islet/core/errors";
import { checkSpec } from "@islet/core/specs";
import { impute, removeOutliers, smote, standardize } from "@islet/data-prep";
import { selectedNames, selectionStability } from "@islet/feature-selection";
import { buildSpecs } from "@islet/recipes";
import { withLeaks } from "@islet/recipes/experiments";
import { withMissing } from "./datasets.ts";
import { compare, crossValidation, leakFreeScore, type Paper, specOf } from "./paper.ts";

const SELECTORS = ["adaptdiab", "anova", "fisher", "variance", "point-biserial"] as const;
const CLASSIFIERS = ["naive-bayes", "logistic", "random-forest", "gradient-boosting", "mlp"];
const PROTOCOL = "outliers removed, SMOTE and selection before the split";

export const adaptdiabPaper: Paper = {
  title: "An adaptive ensemble feature selection technique for model-agnostic diabetes prediction",
  datasets: ["pima"],
  async run([table], bench) {
    const dataset = table.name;
    const data = withMissing(table);
    const scoring = crossValidation(bench, 10, bench.full ? 10 : 1);
    const filled = impute({ strategy: "mean", indicators: false });
    for (const select of SELECTORS) {
      const selector = checkSpec(select, "transform");
      const setting = bench.context(select);
      const cleaning = [filled, removeOutliers(), standardize(), smote()];
      const leaky = await withLeaks(data, [cleaning, [selector]], setting);
      for (const classifier of CLASSIFIERS) {
        const model = `${select}, ${classifier}`;
        const context = bench.context(model);
        const [spec] = buildSpecs([classifier], { impute: "mean", indicators: false }, { select });
        const replicated = await leaky.score(specOf(classifier), scoring, context);
        const leakFree = await leakFreeScore(spec, data, scoring.plan(data), context);
        compare(bench, ["accuracy", "auc"], { dataset, model, replicated, leakFree, protocol: PROTOCOL });
      }
      const { features, stability } = await selectionStability([filled, selector], data, 10, setting);
      const published = select === "adaptdiab" && dataset === "pima" ? 1 : null;
      bench.rows.push({
        dataset,
        model: select,
        metric: "stability",
        published,
        replicated: null,
        leakFree: stability,
      });
      bench.notes.push(`On all rows, ${select} picks ${listOf(selectedNames(features))}.`);
    }
    bench.notes.push(
      "The paper's text does not give the values of its table of classifiers, so only its stability is compared.",
    );
  },
};
