// The two regressions of an outcome with several levels.

import {
  type Dataset,
  defineComposite,
  defineLearner,
  type GraphTable,
  InputError,
  type LearnerSpec,
  linearGraph,
  numbersOf,
  pipeline,
  type Table,
} from "@islet/core";
import { type Form, type LinearPart, meanLinearPart } from "@islet/core/fitting";
import { type Levels, levelsOf, withCuts, withCutsGraph } from "@islet/core/outcomes";
import { add, concat, div, exp, maximum, mul, sigmoid, sub, type Tensor } from "@islet/core/tensor";
import { splines } from "@islet/data-prep/steps";
import { z } from "zod";
import { fitSums, penaltyOptions } from "./fit.ts";
import type { Family } from "./likelihood.ts";
import { proportionalOdds } from "./proportional-odds.ts";
import { softmaxFamily } from "./softmax.ts";

interface State {
  readonly levels: Levels;
  /** For each level but the first: the log odds of it or a higher one or, if multinomial, of it against the first. */
  readonly sums: readonly LinearPart[];
}

export const ORDINAL_NEEDS_GRADES =
  "The model ordinal needs grades, and `classes` have no order. Use `model` multinomial, or list the levels from the lowest with `ordered`.";

function levelsIn(data: Dataset): Levels {
  const { names, ordered, cut } = levelsOf(data);
  return { names, ordered, cut };
}

const sharedBy = (family: Family, parallel: boolean) =>
  ({
    module: import.meta.url,
    options: penaltyOptions,
    outcomes: ["levels"],
    form: ({ sums }: State, inputs: Form): Form => ({ ...inputs, joint: { sums, parallel } }),
    pool: (states: readonly State[]): State => ({
      levels: states[0].levels,
      sums: states[0].sums.map((_, at) => meanLinearPart(states.map(({ sums }) => sums[at]))),
    }),
    predict: ({ levels, sums }: State, table: Table): Float64Array =>
      withCuts(levels, family.risks(sums, numbersOf(table), table.rows)),
  }) as const;

const ordinalRegression = defineLearner({
  kind: "ordinal-regression",
  summary: "Proportional odds regression on the columns as they are",
  monotone: true,
  ...sharedBy(proportionalOdds, true),
  seconds: (_options, { rows, columns }) => rows * columns * (5e-8 + Math.min(columns, 600) * 1e-9),

  fit(options, data, context, resampling): State {
    const levels = levelsIn(data);
    if (!levels.ordered) throw new InputError(ORDINAL_NEEDS_GRADES);
    const folds = () => resampling.folds(options.folds);
    return { levels, sums: fitSums(proportionalOdds, options, data, context, folds) };
  },

  toGraph({ levels, sums }: State, table: GraphTable): Tensor {
    const score = linearGraph({ ...sums[0], intercept: 0 }, table);
    const reached = sums.map(({ intercept }) => sigmoid(add(score, intercept)));
    const risks = reached.map((chance, cut) => sub(reached[cut - 1] ?? 1, chance));
    return withCutsGraph(levels, maximum(concat([...risks, reached[sums.length - 1]], 1), 0));
  },
});

const multinomialRegression = defineLearner({
  kind: "multinomial-regression",
  summary: "Multinomial regression on the columns as they are",
  ...sharedBy(softmaxFamily, false),
  seconds: (_options, { rows, columns }) => rows * columns * (1e-7 + Math.min(columns, 600) * 4e-9),

  fit: (options, data, context, resampling): State => ({
    levels: levelsIn(data),
    sums: fitSums(softmaxFamily, options, data, context, () => resampling.folds(options.folds)),
  }),

  toGraph({ levels, sums }: State, table: GraphTable): Tensor {
    const scores = sums.map((sum) => linearGraph(sum, table));
    const most = scores.reduce((greatest, score) => maximum(greatest, score), maximum(scores[0], 0));
    const odds = [mul(most, -1), ...scores.map((score) => sub(score, most))].map((score) => exp(score));
    return withCutsGraph(levels, div(concat(odds, 1), odds.reduce(add)));
  },
});

const named = {
  module: import.meta.url,
  outcomes: ["levels"],
  options: z.object({
    ...penaltyOptions.shape,
    knots: z.int().min(3).max(12).optional().describe("Knots of a spline for each measurement"),
  }),
  space: { penalty: { choices: ["ridge", "lasso"] }, knots: { type: "integer", low: 3, high: 5 } },
} as const;

const withSplines = (knots: number | undefined, learner: LearnerSpec): LearnerSpec =>
  knots === undefined ? learner : pipeline([splines({ knots })], learner);

export const ordinal = defineComposite({
  kind: "ordinal",
  summary: "Proportional odds regression for grades, with its penalty chosen inside the fit",
  ...named,
  expand: ({ knots, ...settings }) => withSplines(knots, ordinalRegression(settings)),
});

export const multinomial = defineComposite({
  kind: "multinomial",
  summary: "Multinomial regression for classes or grades, with its penalty chosen inside the fit",
  ...named,
  expand: ({ knots, ...settings }) => withSplines(knots, multinomialRegression(settings)),
});
