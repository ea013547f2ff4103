import {
  childContext,
  defineLearner,
  expectedSeconds,
  type FittedLearner,
  fitLearner,
  InputError,
  type LearnerSpec,
  predictRisks,
  riskGraph,
  specOption,
} from "@islet/core";
import { quote } from "@islet/core/errors";
import { formOf } from "@islet/core/fitting";
import { innerSplits } from "@islet/core/resampling";
import { checkSpec, type Dimension, innerLearner, kindNamed, withOption } from "@islet/core/specs";
import { childSeed, createRandom, SCORES } from "@islet/numeric";
import { SEARCH_METHODS } from "@islet/plan";
import { z } from "zod";
import { trialLosses } from "./objective.ts";
import { geneticSearch, gridPoints, swarmSearch } from "./searches.ts";
import { dimensionSchema, type Objective, type Point, valueAt, valueCount } from "./space.ts";

export type Space = Readonly<Record<string, Dimension>>;
type Choice = Readonly<Record<string, unknown>>;

/** The default space of the learner inside any wrappers, with its options named by kind. */
export function defaultSpace(spec: LearnerSpec): Space {
  const { kind, space = {} } = kindNamed(innerLearner(spec).kind, "learner").definition;
  return Object.fromEntries(
    Object.entries(space).map(([option, dimension]) => [`${kind}.${option}`, dimension as Dimension]),
  );
}

export function withChoice(learner: LearnerSpec, choice: Choice): LearnerSpec {
  const changed = Object.entries(choice).reduce<unknown>((spec, [key, value]) => {
    const after = withOption(spec, key, value);
    if (after === spec)
      throw new InputError(`tuned cannot search ${quote(key)}: its learner has no such option.`);
    return after;
  }, learner);
  return checkSpec(changed, "learner");
}

const options = z
  .object({
    learner: specOption("learner").describe("The learner to tune"),
    method: z.enum(SEARCH_METHODS).default("grid").describe("How the space is searched"),
    space: z
      .record(z.string(), dimensionSchema)
      .optional()
      .describe("The options to search; by default the learner's own space"),
    score: z.enum(SCORES).default("log-loss").describe("What the best candidate is best at"),
    folds: z.int().min(2).default(3).describe("Inner folds"),
    steps: z.int().min(2).default(4).describe("For a grid: values along each range"),
    population: z.int().min(2).default(10).describe("For genetic and swarm: candidates in a generation"),
    generations: z.int().min(1).default(5).describe("For genetic and swarm: generations"),
  })
  .check(({ value: { learner, space = defaultSpace(learner) }, issues }) => {
    if (issues.length > 0) return;
    if (Object.keys(space).length === 0)
      throw new InputError(`There is no option of ${innerLearner(learner).kind} left to tune.`);
    // Both ends of every range must be valid, before any work is done.
    for (const [key, dimension] of Object.entries(space))
      for (const end of [0, 1]) withChoice(learner, { [key]: valueAt(dimension, end) });
  });
type Options = z.output<typeof options>;

function gridOf({ learner, steps, space = defaultSpace(learner) }: Options): Point[] {
  return gridPoints(Object.values(space), steps);
}

export interface TunedState {
  readonly chosen: Choice;
  /** Each distinct candidate, in the order tried. */
  readonly trials: readonly { readonly choice: Choice; readonly loss: number }[];
  readonly learner: FittedLearner;
}

export const tuned = defineLearner({
  kind: "tuned",
  sklearn: { learner: "estimator", space: "param_grid", score: "scoring", folds: "cv" },
  module: import.meta.url,
  monotone: true,
  summary: "Searches another learner's options on inner folds, so that scoring it is nested cross-validation",
  options,
  takes: "anything",
  wraps: true,
  outcomes: "inner",
  seconds: (settings, size) =>
    (settings.method === "grid" ? gridOf(settings).length : settings.population * settings.generations) *
    (settings.folds - 1) *
    expectedSeconds(settings.learner, size),

  async fit(settings, data, context): Promise<TunedState> {
    const { learner, method, space = defaultSpace(learner) } = settings;
    const dimensions = Object.entries(space);
    const lossesOf = trialLosses(innerSplits(data, settings.folds, context), settings.score, context);
    const trials = new Map<string, TunedState["trials"][number]>();
    const objective: Objective = async (points) => {
      const choices = points.map((point) =>
        Object.fromEntries(dimensions.map(([key, dimension], at) => [key, valueAt(dimension, point[at])])),
      );
      const candidates = choices.map((choice) => ({
        key: JSON.stringify(choice),
        spec: withChoice(learner, choice),
        data,
      }));
      const losses = await lossesOf(candidates);
      for (const [at, { key }] of candidates.entries())
        trials.set(key, { choice: choices[at], loss: losses[at] });
      return losses;
    };

    if (method === "grid") await objective(gridOf(settings));
    else {
      const counts = dimensions.map(([, dimension]) => valueCount(dimension));
      const search = method === "genetic" ? geneticSearch : swarmSearch;
      await search(counts, objective, settings, createRandom(childSeed(context.seed, "search")));
    }
    const { choice } = [...trials.values()].reduce((best, next) => (next.loss < best.loss ? next : best));
    const fitted = await fitLearner(withChoice(learner, choice), data, childContext(context, "chosen"));
    return { chosen: choice, trials: [...trials.values()], learner: fitted };
  },
  children: ({ learner }) => [learner],
  describe: ({ chosen }) => ({ chosen }),
  form: ({ learner }, inputs) => formOf(learner, { ...inputs, adapted: true }),
  predict: ({ learner }, table) => predictRisks(learner, table),
  toGraph: ({ learner }, table) => riskGraph(learner, table, "float64"),
});
