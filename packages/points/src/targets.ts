// A score with few predictors, fitted to the outcomes, would follow their noise. So it is fitted to the risks of smooth, shrunk
// models of all the predictors, as in projection predictive selection (Piironen, Paasiniemi and Vehtari, 2020).

import type { Dataset, FitContext, LearnerSpec } from "@islet/core";
import { countedSum, fitLearner, predictRisks } from "@islet/core";
import { everyViewOf, runSteps } from "@islet/core/fitting";
import { kindOf, type OutcomeType } from "@islet/core/outcomes";
import { dropConstant, impute, logSkewed, oneHot, standardize } from "@islet/data-prep/steps";
import { gradientBoosting, logistic as logisticRegression, splineLogistic } from "@islet/learners";
import { cox, hazards } from "@islet/survival";

/** With so many of the rarer outcome, the outcomes themselves count as much as the smooth risks. */
const EVEN_EVENTS = 1500;

const LASSO = { penalty: "lasso", folds: 3 } as const;
const STUMPS = gradientBoosting({
  leaves: 2,
  learningRate: 0.1,
  leastLeafRows: 10,
  columnShare: 0.5,
  rowShare: 0.7,
  ridge: 3,
});

const GUIDES: Partial<Record<OutcomeType, readonly LearnerSpec[]>> = {
  binary: [splineLogistic({ folds: 3 }), logisticRegression(LASSO), STUMPS],
  event: [cox({ knots: 4 }), cox(LASSO), hazards({ learner: STUMPS, periods: 4 })],
};

/** What each row's risk should be, at each of the model's times, and the share of the outcomes' variance that is left in that. */
export async function targetsOf(
  data: Dataset,
  context: FitContext,
): Promise<{ byTime: Float64Array[]; noise: number }> {
  const steps = [oneHot(), impute(), dropConstant(), logSkewed(), standardize()];
  const { data: prepared } = await runSteps(steps, data, context);
  const all = await Promise.all(
    (GUIDES[data.outcome.type] ?? []).map(async (guide) =>
      predictRisks(await fitLearner(guide, prepared, context), prepared.table),
    ),
  );
  const { labels, weights, table } = data;
  const positives = countedSum(data, labels);
  const events = kindOf(data.outcome).rarer(positives, countedSum(data) - positives);
  const trust = events / (events + EVEN_EVENTS);
  const byTime = everyViewOf(data).map((view, time) =>
    weights.map((weight, row) => {
      const risk = all.reduce((total, risks) => total + risks[time * table.rows + row], 0) / all.length;
      return risk + (trust * view.weights[row] * (view.labels[row] - risk)) / weight;
    }),
  );
  return { byTime, noise: trust ** 2 };
}
