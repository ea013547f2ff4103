import {
  childContext,
  childSeed,
  type Dataset,
  defineLearner,
  expectedSeconds,
  type FitContext,
  type FittedLearner,
  fitAll,
  fitLearner,
  type LearnerSpec,
  numberColumn,
  type OutOfFold,
  outOfFold,
  predictRisks,
  range,
  riskGraph,
  specOption,
  stratifiedFolds,
  sumOf,
  type Table,
} from "@islet/core";
import { z } from "zod";

export const stackingOptions = z.object({
  members: z.array(specOption("learner")).min(1).describe("The base learners"),
  stacker: specOption("learner").describe("The learner that combines their risks"),
  passColumns: z.boolean().default(false).describe("Give the stacker the columns too"),
  baseRisks: z
    .enum(["out-of-fold", "in-sample"])
    .default("out-of-fold")
    .describe("Which risks of the base learners the stacker learns from"),
  folds: z.int().min(2).default(5).describe("Inner folds for out-of-fold risks"),
});

export interface StackingState {
  readonly members: readonly FittedLearner[];
  readonly stacker: FittedLearner;
  readonly passColumns: boolean;
}

function stackedTable(table: Table, risks: readonly Float64Array[], passColumns: boolean): Table {
  const added = risks.map((values, member) => numberColumn(`risk from member ${member + 1}`, values));
  return { rows: table.rows, columns: passColumns ? [...table.columns, ...added] : added };
}

async function inSample(
  members: readonly LearnerSpec[],
  data: Dataset,
  context: FitContext,
): Promise<OutOfFold[]> {
  const test = range(data.table.rows);
  const tasks = members.map((spec, at) => ({
    spec,
    data,
    test,
    keep: true,
    seed: childSeed(context.seed, "member", at),
  }));
  return (await fitAll(tasks, context)) as OutOfFold[];
}

export const stacking = defineLearner({
  kind: "stacking",
  module: import.meta.url,
  summary: "One learner combines the risks of others",
  options: stackingOptions,
  takes: "anything",
  splitsRows: true,

  seconds: ({ members, stacker, baseRisks, folds }, size) =>
    sumOf(members.map((member) => expectedSeconds(member, size))) * (baseRisks === "in-sample" ? 1 : folds) +
    expectedSeconds(stacker, { ...size, columns: size.columns + members.length }),

  async fit({ members, stacker, passColumns, baseRisks, folds }, data, context): Promise<StackingState> {
    const base =
      baseRisks === "in-sample"
        ? await inSample(members, data, context)
        : await outOfFold(
            members,
            data,
            stratifiedFolds(data, folds, childSeed(context.seed, "folds")),
            context,
          );
    const table = stackedTable(
      data.table,
      base.map(({ risks }) => risks),
      passColumns,
    );
    return {
      members: base.map(({ fitted }) => fitted),
      stacker: await fitLearner(stacker, { ...data, table }, childContext(context, "stacker")),
      passColumns,
    };
  },

  async predict({ members, stacker, passColumns }, table) {
    const risks = await Promise.all(members.map((member) => predictRisks(member, table)));
    return predictRisks(stacker, stackedTable(table, risks, passColumns));
  },

  toGraph({ members, stacker, passColumns }, table) {
    const added = members.map((member) => riskGraph(member, table, "float32"));
    return riskGraph(
      stacker,
      { ...table, columns: passColumns ? [...table.columns, ...added] : added },
      "float64",
    );
  },
});
