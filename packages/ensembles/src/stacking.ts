import {
  childContext,
  type Dataset,
  defineLearner,
  expectedSeconds,
  type FitContext,
  type FittedLearner,
  fitAll,
  fitLearner,
  numberColumn,
  outOfFold,
  predictRisks,
  riskGraph,
  specOption,
  type Table,
} from "@islet/core";
import { asMembers, type OutOfFold } from "@islet/core/executor";
import { innerSplits } from "@islet/core/resampling";
import { range, sumOf } from "@islet/numeric";
import { z } from "zod";
import { membersOption } from "./members.ts";
import { averageOf } from "./voting.ts";

export const stackingOptions = z.object({
  members: membersOption(["spline-logistic", "random-forest", "gradient-boosting"]),
  stacker: specOption("learner").prefault("logistic").describe("The learner that combines their risks"),
  passColumns: z
    .union([z.boolean(), z.literal("original")])
    .default(false)
    .describe("Give the stacker the columns too; original leaves out the risks of an earlier layer"),
  baseRisks: z
    .enum(["out-of-fold", "in-sample"])
    .default("out-of-fold")
    .describe("Which risks of the base learners the stacker learns from"),
  folds: z.int().min(2).default(5).describe("Inner folds for out-of-fold risks"),
  refit: z
    .boolean()
    .default(true)
    .describe("Refit each member on all rows; otherwise its fold models are averaged"),
});

export interface StackingState {
  readonly members: readonly FittedLearner[];
  readonly stacker: FittedLearner;
  /** The positions of the columns that the stacker sees before the risks. */
  readonly passed: readonly number[];
}

/** No user's column has a name that starts with a space. */
const RISK_SOURCE = " member ";

function stackedTable(table: Table, risks: readonly Float64Array[], passed: readonly number[]): Table {
  const added = risks.map((values, member) => ({
    ...numberColumn(`risk from member ${member + 1}`, values),
    source: `${RISK_SOURCE}${member}`,
  }));
  return { rows: table.rows, columns: [...passed.map((at) => table.columns[at]), ...added] };
}

/** Each member's fits, and the risks from them that the stacker learns from. */
async function fitMembers(
  options: z.output<typeof stackingOptions>,
  data: Dataset,
  context: FitContext,
): Promise<OutOfFold[]> {
  const members = asMembers(options.members, data, context);
  if (options.baseRisks === "out-of-fold")
    return outOfFold(
      members,
      innerSplits(data, options.folds, context),
      options.refit ? "refit" : "folds",
      context,
    );
  const test = range(data.table.rows);
  const tasks = members.map((member) => ({ ...member, test, keep: true }));
  const results = await fitAll(tasks, context);
  return results.flatMap(({ risks, fitted }) => (risks && fitted ? { risks, fits: [fitted] } : []));
}

export const stacking = defineLearner({
  kind: "stacking",
  sklearn: { members: "estimators", stacker: "final_estimator", passColumns: "passthrough", folds: "cv" },
  module: import.meta.url,
  summary: "One learner combines the risks of others",
  options: stackingOptions,
  space: { passColumns: { choices: [false, true] } },
  takes: "anything",

  seconds: ({ members, stacker, baseRisks, folds }, size) =>
    sumOf(members.map((member) => expectedSeconds(member, size))) * (baseRisks === "in-sample" ? 1 : folds) +
    expectedSeconds(stacker, { ...size, columns: size.columns + members.length }),

  async fit(options, data, context): Promise<StackingState> {
    const { stacker, passColumns } = options;
    const base = await fitMembers(options, data, context);
    const { columns } = data.table;
    const passed = [...columns.keys()].filter((at) =>
      passColumns === "original" ? !columns[at].source.startsWith(RISK_SOURCE) : passColumns,
    );
    const risks = base.map((member) => member.risks);
    const table = stackedTable(data.table, risks, passed);
    return {
      members: base.map(({ fits }) => averageOf(fits)),
      stacker: await fitLearner(stacker, { ...data, table }, childContext(context, "stacker")),
      passed,
    };
  },

  children: ({ members, stacker }) => [...members, stacker],

  async predict({ members, stacker, passed }, table) {
    const risks = await Promise.all(members.map((member) => predictRisks(member, table)));
    return predictRisks(stacker, stackedTable(table, risks, passed));
  },

  toGraph({ members, stacker, passed }, table) {
    const added = members.map((member) => riskGraph(member, table, "float32"));
    const columns = [...passed.map((at) => table.columns[at]), ...added];
    return riskGraph(stacker, { ...table, columns }, "float64");
  },
});
