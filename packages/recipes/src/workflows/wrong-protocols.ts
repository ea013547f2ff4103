// THE WRONG WAYS TO SCORE A MODEL, for `audit` and `reproduce` to show what each adds. Only figures and specs
// leave `withLeaks`: no fit and no altered table does, so none of it can become a model file.

import {
  childContext,
  type Dataset,
  type FitContext,
  fitAll,
  fitLearner,
  type LearnerSpec,
  levelCounts,
  numberColumn,
  oversampled,
  predictRisks,
  rowsByClass,
  type StepSpec,
  takeRows,
} from "@islet/core";
import { describeFit, runSteps } from "@islet/core/fitting";
import { crossValidate, type Metrics, type Plan, scoreFolds, type TestedFold } from "@islet/evaluation";
import {
  childSeed,
  createRandom,
  drawsBelow,
  joinArrays,
  prevalenceOf,
  quantilesOf,
  range,
  take,
} from "@islet/numeric";
import { withChoice } from "@islet/tuning";

/** Something done to the whole table before it is split. Steps are fitted on every row, the test rows too. */
export type Leak =
  | "copies across folds"
  | "smaller class redrawn"
  | "filled by outcome"
  | "outcome among features"
  | ((data: Dataset) => Dataset)
  | readonly StepSpec[];

/** The smaller class is wholly redrawn, with replacement, to the size of the larger. */
function redrawn(data: Dataset, seed: number): Dataset {
  const [smaller, larger] = rowsByClass(data.labels)
    .reverse()
    .sort((a, b) => a.length - b.length);
  const draws = drawsBelow(createRandom(seed), smaller.length, larger.length);
  return takeRows(data, joinArrays([larger, take(smaller, draws)]));
}

/** Each missing value gets the median, or the commonest category, of the row's own outcome. */
function filledByOutcome(data: Dataset): Dataset {
  const classes = rowsByClass(data.labels);
  const columns = data.table.columns.map((column) => {
    if (column.type === "number") {
      const medians = classes.map((rows) => quantilesOf(take(column.values, rows), [0.5])[0]);
      return {
        ...column,
        values: column.values.map((value, row) => (Number.isNaN(value) ? medians[data.labels[row]] : value)),
      };
    }
    const counts = classes.map((rows) => levelCounts({ ...column, codes: take(column.codes, rows) }));
    const modes = counts.map((byLevel) => byLevel.indexOf(byLevel.reduce((a, b) => Math.max(a, b), 0)));
    return { ...column, codes: column.codes.map((code, row) => (code < 0 ? modes[data.labels[row]] : code)) };
  });
  return { ...data, table: { ...data.table, columns } };
}

export function withFeature(data: Dataset, values: ArrayLike<number>): Dataset {
  return {
    ...data,
    table: { ...data.table, columns: [...data.table.columns, numberColumn(" outcome", values)] },
  };
}

async function leaked(data: Dataset, leak: Leak, context: FitContext): Promise<Dataset> {
  const ungrouped = (rows: Dataset): Dataset => ({
    ...rows,
    groups: range(rows.table.rows),
    hasAddedRows: false,
  });
  if (leak === "copies across folds") return ungrouped(data);
  if (leak === "smaller class redrawn") return ungrouped(redrawn(data, childSeed(context.seed, "redraw")));
  if (leak === "filled by outcome") return filledByOutcome(data);
  if (leak === "outcome among features") return withFeature(data, data.labels);
  if (typeof leak === "function") return leak(data);
  const stepped = (await runSteps(leak, data, context)).data;
  return stepped.oversamplers.length > 0 ? ungrouped(oversampled(stepped, context)) : stepped;
}

export interface WrongScoring {
  /** Splits the table as it is after the leaks. */
  plan(data: Dataset): Plan;
  readonly threshold?: number;
}

export interface StackOnTestRows {
  readonly members: readonly LearnerSpec[];
  readonly stacker: LearnerSpec;
  /** Whether the stacker sees votes and not risks, and whether it sees the columns too. */
  readonly hard: boolean;
  readonly passColumns: boolean;
}

export interface LeakyTable {
  readonly rows: number;
  readonly columns: readonly string[];
  score(spec: LearnerSpec, scoring: WrongScoring, context: FitContext): Promise<Metrics>;
  /** The members are fitted rightly, but the stacker on the very rows that it is scored on. */
  scoreStackedOnTestRows(
    stack: StackOnTestRows,
    scoring: WrongScoring,
    context: FitContext,
  ): Promise<Metrics>;
  /** The spec that a tuner picks when it sees every row. */
  tuneOnAllRows(tuner: LearnerSpec, context: FitContext): Promise<LearnerSpec>;
}

export async function withLeaks(
  clean: Dataset,
  leaks: readonly Leak[],
  setting: FitContext,
): Promise<LeakyTable> {
  let data = clean;
  for (const [at, leak] of leaks.entries())
    data = await leaked(data, leak, childContext(setting, "leak", at));

  async function stackOnFold(
    { members, stacker, hard, passColumns }: StackOnTestRows,
    split: Plan[0][0],
    context: FitContext,
  ): Promise<Float64Array> {
    const results = await fitAll(
      members.map((spec, at) => ({ spec, data, ...split, seed: childSeed(context.seed, "member", at) })),
      context,
    );
    const added = results.map(({ risks = new Float64Array() }, at) =>
      numberColumn(` member ${at}`, hard ? risks.map((risk) => Number(risk > 0.5)) : risks),
    );
    const tested = takeRows(data, split.test);
    const table = { ...tested.table, columns: [...(passColumns ? tested.table.columns : []), ...added] };
    return predictRisks(await fitLearner(stacker, { ...tested, table }, context), table);
  }

  return {
    rows: data.table.rows,
    columns: [...new Set(data.table.columns.map(({ source }) => source))],
    score: async (spec, { plan, threshold }, context) =>
      (await crossValidate(spec, data, { plan: plan(data), threshold }, context)).metrics,
    async scoreStackedOnTestRows(stack, { plan, threshold = prevalenceOf(data) }, context) {
      const folds: TestedFold[] = [];
      for (const split of plan(data)[0])
        folds.push({ rows: split.test, threshold, risks: await stackOnFold(stack, split, context) });
      return scoreFolds(data, [folds]);
    },
    tuneOnAllRows: async (tuner, context) =>
      withChoice(
        tuner.learner as LearnerSpec,
        describeFit(await fitLearner(tuner, data, context))[0].chosen ?? {},
      ),
  };
}
