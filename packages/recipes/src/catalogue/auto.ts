import type { Dataset } from "@islet/core";
import {
  defineLearner,
  expectedSeconds,
  type FittedLearner,
  fitLearner,
  type LearnerSpec,
  pipeline,
  predictRisks,
  riskGraph,
} from "@islet/core";
import { sizeOfTable } from "@islet/core/fitting";
import { isStep } from "@islet/core/histories";
import { canSplit } from "@islet/core/resampling";
import type { TableSize } from "@islet/core/specs";
import { checkSpec } from "@islet/core/specs";
import { logSkewed, standardize } from "@islet/data-prep";
import { histories } from "@islet/data-prep/steps";
import { type BlendMember, blend } from "@islet/ensembles";
import { extraTrees, gradientBoosting, logistic, randomForest, splineLogistic } from "@islet/learners";
import { tabm } from "@islet/neural";
import { sumOf } from "@islet/numeric";
import { gru } from "@islet/recurrent-ensembles";
import { cox, hazards, meanIncidence } from "@islet/survival";
import { z } from "zod";

export const EFFORTS = ["fast", "normal", "best"] as const;
type Effort = (typeof EFFORTS)[number];

/** From here on, folds differ little, and larger trees have the rows to fill their leaves. */
const MANY_ROWS = 10_000;
/** So many held-out rows settle the weights. */
const ENOUGH_TO_WEIGH = 10_000;
/** Below this, the luck of one repeat of the folds shows in the weights. */
const FEW_ROWS = 500;

function blendFor(effort: Effort, { rows }: TableSize): LearnerSpec {
  const isLarge = rows >= MANY_ROWS;
  const once = rows >= 5 * ENOUGH_TO_WEIGH && effort !== "best";
  const logged = (learner: LearnerSpec): LearnerSpec => pipeline([logSkewed(), standardize()], learner);
  const boosted = (leaves: number, columnShare: number): LearnerSpec =>
    gradientBoosting({
      leaves,
      columnShare,
      rowShare: 0.7,
      ridge: 3,
      refit: false,
      ...(isLarge ? { learningRate: 0.1, leastLeafRows: 50 } : { leastLeafRows: 10 }),
    });
  const trees = { fast: 25, normal: 50, best: 100 }[effort];

  const fast: BlendMember[] = [
    { name: "spline logistic", learner: logged(splineLogistic({ folds: 3 })) },
    { name: "extra trees", learner: extraTrees({ trees }), bagged: true },
    { name: "shallow boosting", learner: boosted(isLarge ? 12 : 4, 0.5), bagged: true },
  ];
  const normal: BlendMember[] = [
    { name: "ridge logistic", learner: pipeline([standardize()], logistic({ folds: 3 })) },
    {
      name: "lasso logistic",
      learner: logged(logistic({ penalty: "lasso", folds: 3 })),
    },
    {
      name: "random forest",
      learner: randomForest({ trees, leastLeafRows: Math.max(3, Math.ceil(rows / 1000)) }),
      bagged: true,
    },
  ];
  const best: BlendMember[] = [
    { name: "deeper boosting", learner: boosted(isLarge ? 48 : 16, 0.3), bagged: true },
    {
      name: "TabM",
      learner: logged(tabm({ heads: 4, hidden: [32], patience: 8, epochs: 50, learningRate: 0.008 })),
      bagged: true,
    },
  ];
  return blend({
    members: [fast, normal, best].slice(0, EFFORTS.indexOf(effort) + 1).flat(),
    once,
    folds: once ? Math.round(rows / ENOUGH_TO_WEIGH) : isLarge && effort !== "best" ? 3 : 5,
    repeats: { fast: 1, normal: rows < FEW_ROWS ? 2 : 1, best: isLarge ? 1 : 3 }[effort],
  });
}

/**
 * Patient-periods let every member bend with time, and Cox's model uses the exact times. The periods give a blend several
 * rows for each patient, and it then gains little from more members.
 */
function meanFor(effort: Effort): LearnerSpec {
  const blended = hazards({
    learner: auto({ effort: effort === "best" ? "normal" : "fast" }),
    periods: effort === "best" ? 8 : 4,
  });
  const smooth = pipeline([logSkewed(), standardize()], cox({ knots: 3 }));
  return meanIncidence({
    members: [
      { learner: blended, weight: 0.8 },
      { learner: smooth, weight: 0.2 },
    ],
  });
}

/** From so many patients, and so many of the rarer outcome, a recurrent network adds to the summaries. */
const [ENOUGH_FOR_STEPS, ENOUGH_EVENTS] = [1000, 100];

/** Each member reads the form of the histories that suits it. */
function withHistories(
  members: readonly BlendMember[],
  { table, labels }: Dataset,
  effort: Effort,
): BlendMember[] {
  const onSummaries = members.map((member) => ({
    ...member,
    learner: pipeline([histories()], checkSpec(member.learner, "learner")),
  }));
  const events = Math.min(sumOf(labels), table.rows - sumOf(labels));
  if (
    effort === "fast" ||
    !table.columns.some(isStep) ||
    table.rows < ENOUGH_FOR_STEPS ||
    events < ENOUGH_EVENTS
  )
    return onSummaries;
  const network = gru({ units: 32, batchSize: 64, learningRate: 3e-3, patience: 3 });
  return [
    ...onSummaries,
    { name: "GRU", learner: pipeline([histories({ form: "steps" }), standardize()], network), bagged: true },
  ];
}

export const auto = defineLearner({
  kind: "auto",
  module: import.meta.url,
  summary: "A blend of logistic models, forests and boosting, sized to the table",
  options: z.object({
    effort: z.enum(EFFORTS).default("normal").describe("How many members, trees and repeats"),
  }),
  space: { effort: { choices: ["fast", "normal"] } },
  followUp: "too",
  seconds: ({ effort }, size) => expectedSeconds(blendFor(effort, size), size),

  async fit({ effort }, data, context): Promise<{ learner: FittedLearner }> {
    // With one patient of an outcome there is nothing to weigh the members on.
    const plain = pipeline([standardize()], data.followUp ? cox() : logistic());
    const spec = !canSplit(data)
      ? plain
      : data.followUp
        ? meanFor(effort)
        : blendFor(effort, sizeOfTable(data.table));
    return { learner: await fitLearner(spec, data, context) };
  },
  children: ({ learner }) => [learner],
  predict: ({ learner }, table) => predictRisks(learner, table),
  toGraph: ({ learner }, table) => riskGraph(learner, table, "float64"),
});
