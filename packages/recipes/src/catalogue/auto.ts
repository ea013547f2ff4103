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
import { isStep } from "@islet/core/histories";
import { canSplit } from "@islet/core/resampling";
import type { TableSize } from "@islet/core/specs";
import { logSkewed, standardize } from "@islet/data-prep";
import { histories } from "@islet/data-prep/steps";
import { type BlendMember, blend } from "@islet/ensembles";
import {
  additive,
  extraTrees,
  gradientBoosting,
  logistic,
  randomForest,
  splineLogistic,
} from "@islet/learners";
import { tabm } from "@islet/neural";
import { sumOf } from "@islet/numeric";
import { EFFORTS } from "@islet/plan";
import { gru } from "@islet/recurrent-ensembles";
import { z } from "zod";
import { methodsOf } from "../outcomes/registry.ts";
import { SEQUENCE_MODELS } from "./sequence-models.ts";
import { ignoresSigns } from "./signs.ts";

type Effort = (typeof EFFORTS)[number];

/** From here on, folds differ little, and larger trees have the rows to fill their leaves. */
const MANY_ROWS = 10_000;
/** So many held-out rows settle the weights. */
const ENOUGH_TO_WEIGH = 10_000;
/** Below this, the luck of one repeat of the folds shows in the weights. */
const FEW_ROWS = 500;

/** Past this, a lasso's path is slow to follow, and a ridge suits the many weak signals better. */
const MANY_COLUMNS = 100;
/** From the first of these, the additive model serves alone on a wide table. From the second, three folds do. */
const [MANY_CELLS, VERY_MANY_CELLS] = [1e6, 3e6];
/** Among many weak columns the held-out loss wanders, so that stopping on it comes too soon. */
const FIXED_ROUNDS = { earlyStopping: false, trees: 160, learningRate: 0.05 };

function membersFor(effort: Effort, { rows, columns }: TableSize): BlendMember[] {
  const [isLarge, isWide] = [rows >= MANY_ROWS, columns > MANY_COLUMNS];
  // Many columns with many rows hold interactions, which deeper trees on fewer columns each find at the same cost.
  const isWideAndLong = isWide && !isLarge && rows * columns >= MANY_CELLS;
  const logged = (learner: LearnerSpec): LearnerSpec => pipeline([logSkewed(), standardize()], learner);
  const boosted = (leaves: number, columnShare: number): LearnerSpec =>
    gradientBoosting({
      leaves,
      columnShare: Math.min(columnShare, 4 / Math.sqrt(columns)),
      rowShare: 0.7,
      ridge: 3,
      refit: false,
      patience: 20,
      learningRate: isLarge ? 0.1 : 0.07,
      leastLeafRows: isLarge ? 50 : 10,
      ...(isWideAndLong && { columnShare: 2 / Math.sqrt(columns), ...FIXED_ROUNDS }),
    });
  const trees = { fast: 20, normal: rows < FEW_ROWS ? 50 : 30, best: 100 }[effort];

  const fast: BlendMember[] = [
    { name: "additive logistic", learner: additive() },
    { name: "extra trees", learner: extraTrees({ trees }), bagged: true },
    { name: "shallow boosting", learner: boosted(isLarge || isWideAndLong ? 12 : 4, 0.5), bagged: true },
  ];
  const normal: BlendMember[] = !isWide
    ? [{ name: "lasso logistic", learner: logged(logistic({ penalty: "lasso", folds: 3 })) }]
    : rows * columns < MANY_CELLS
      ? [{ name: "ridge logistic", learner: logged(logistic({ folds: 3 })) }]
      : [];
  const best: BlendMember[] = [
    { name: "spline logistic", learner: logged(splineLogistic({ folds: 3 })) },
    {
      name: "random forest",
      learner: randomForest({ trees, leastLeafRows: Math.max(3, Math.ceil(rows / 1000)) }),
      bagged: true,
    },
    { name: "deeper boosting", learner: boosted(isLarge ? 48 : 16, 0.3), bagged: true },
    {
      name: "TabM",
      learner: logged(tabm({ heads: 4, hidden: [32], patience: 8, epochs: 50, learningRate: 0.008 })),
      bagged: true,
    },
  ];
  return [fast, normal, best].slice(0, EFFORTS.indexOf(effort) + 1).flat();
}

function blendOf(members: BlendMember[], effort: Effort, { rows, columns }: TableSize): LearnerSpec {
  const isLarge = rows >= MANY_ROWS || rows * columns >= VERY_MANY_CELLS;
  const once = rows >= 5 * ENOUGH_TO_WEIGH && effort !== "best";
  return blend({
    members,
    once,
    folds: once ? Math.round(rows / ENOUGH_TO_WEIGH) : isLarge && effort !== "best" ? 3 : 5,
    repeats: { fast: 1, normal: rows < FEW_ROWS && !isLarge ? 2 : 1, best: isLarge ? 1 : 3 }[effort],
  });
}

/** From so many patients, and so many of the rarer outcome, a recurrent network adds to the summaries. */
const [ENOUGH_FOR_STEPS, ENOUGH_EVENTS] = [1000, 100];

function sequenceMembers({ table, labels }: Dataset, effort: Effort): BlendMember[] {
  const events = Math.min(sumOf(labels), table.rows - sumOf(labels));
  if (
    effort === "fast" ||
    !table.columns.some(isStep) ||
    table.rows < ENOUGH_FOR_STEPS ||
    events < ENOUGH_EVENTS
  )
    return [];
  return [
    {
      name: "GRU",
      learner: pipeline([histories({ form: "steps" }), standardize()], gru(SEQUENCE_MODELS.get("gru"))),
      bagged: true,
    },
  ];
}

export const auto = defineLearner({
  kind: "auto",
  module: import.meta.url,
  monotone: true,
  series: "arranges",
  summary: "A blend of logistic models, forests and boosting, sized to the table",
  options: z.object({
    effort: z.enum(EFFORTS).default("normal").describe("How many members, trees and repeats"),
  }),
  space: { effort: { choices: ["fast", "normal"] } },
  outcomes: "any",
  seconds: ({ effort }, size) => expectedSeconds(blendOf(membersFor(effort, size), effort, size), size),

  async fit({ effort }, data, context): Promise<{ learner: FittedLearner }> {
    const { rows, columns } = data.table;
    const size = { rows, columns: columns.filter((column) => !isStep(column)).length };
    const hasHistories = columns.some(isStep);
    const onSummaries = (learner: LearnerSpec): LearnerSpec =>
      hasHistories ? pipeline([histories()], learner) : learner;
    // Networks cannot obey signs.
    const canServe = ({ learner }: BlendMember): boolean => !data.directions || !ignoresSigns(learner);
    const members = membersFor(effort, size)
      .filter(canServe)
      .map((member) => ({
        ...member,
        learner: onSummaries(member.learner as LearnerSpec),
      }));
    const networks = sequenceMembers(data, effort).filter(canServe);
    const methods = methodsOf(data);
    // With one patient of an outcome there is nothing to weigh the members on.
    const spec = canSplit(data)
      ? methods.auto({
          data,
          effort,
          networks,
          onSummaries,
          blend: () => blendOf([...members, ...networks], effort, size),
        })
      : onSummaries(pipeline([standardize()], { kind: methods.regression }));
    return { learner: await fitLearner(spec, data, context) };
  },
  children: ({ learner }) => [learner],
  predict: ({ learner }, table) => predictRisks(learner, table),
  toGraph: ({ learner }, table) => riskGraph(learner, table, "float64"),
});
