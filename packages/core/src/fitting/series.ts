// Series become plain columns inside the fit, so that held-out patients' visits have no say in how.

import { z } from "zod";
import { commonestOf, timingOf } from "../histories/choice.ts";
import type { SeriesTensor } from "../histories/graph.ts";
import { stepColumns, stepNames } from "../histories/steps.ts";
import { SUMMARIES, summaryColumns, summaryNames, type Timing } from "../histories/summaries.ts";
import { defineLearner, defineTransform } from "../specs/define.ts";
import type { FittedLearner } from "../specs/kind.ts";
import { specOption, traitsOf } from "../specs/spec.ts";
import { rawTerm } from "../specs/terms.ts";
import type { Column, RowSeries, Table } from "../table.ts";
import type { Tensor } from "../tensor/tensor.ts";
import { expectedSeconds, fitLearner, fitTransform } from "./fit.ts";
import { applyTransform } from "./fitted.ts";
import { type PipelineState, pipelineParts } from "./pipeline.ts";

interface SummariseState extends Timing {
  /** For each column that is a series, the names of those that it becomes. One that is not kept has none. */
  readonly names: readonly (readonly string[] | undefined)[];
}

const seriesOf = (column: Column): RowSeries | undefined =>
  column.type === "number" ? column.series : undefined;
const isSeries = (tensor: Tensor): tensor is SeriesTensor => "columnsBy" in tensor;

export const summarise = defineTransform({
  kind: "summarise",
  module: import.meta.url,
  monotone: true,
  summary: "Keeps the commonest series, chooses their window, and turns each into its summaries and steps",
  options: z.object({}),
  takes: "anything",
  fit(_options, { table: { columns } }): SummariseState {
    const kept = commonestOf(columns.flatMap((column) => seriesOf(column) ?? []));
    const timing = timingOf(kept.map(({ histories }) => histories));
    const names = columns.map((column) => {
      const series = seriesOf(column);
      if (!series || !kept.includes(series)) return series && [];
      return [...summaryNames(column.source), ...(series.steps > 0 ? stepNames(column.source, timing) : [])];
    });
    return { ...timing, names };
  },
  apply: ({ names, ...timing }, { rows, columns }) => ({
    rows,
    columns: columns.flatMap((column, at): Column | Column[] => {
      const { histories } = seriesOf(column) ?? {};
      const count = names[at]?.length ?? 0;
      if (!histories) return column;
      return [
        ...(count > 0 ? summaryColumns(column.source, histories, timing) : []),
        ...(count > SUMMARIES.length ? stepColumns(column.source, histories, timing) : []),
      ];
    }),
  }),
  terms: ({ names }, inputs) =>
    inputs.flatMap(
      (term, at) => names[at]?.map((name) => rawTerm(name, { type: "column", column: name })) ?? term,
    ),
  toGraph: ({ names, ...timing }, columns) =>
    columns.flatMap((column, at) =>
      isSeries(column) ? column.columnsBy(timing).slice(0, names[at]?.length) : column,
    ),
});

export const overSeries = defineLearner({
  kind: "over-series",
  module: import.meta.url,
  monotone: true,
  summary: "Summarises each series, and then fits a learner with the seed that it would have had alone",
  options: z.object({
    learner: specOption("learner").describe("The learner that gets the summaries"),
  }),
  takes: "anything",
  wraps: true,
  series: "summarises",
  outcomes: "inner",
  seconds: ({ learner }, size) => expectedSeconds(learner, size),
  async fit({ learner }, data, context): Promise<PipelineState> {
    const step = await fitTransform(summarise(), data, context);
    const table = applyTransform(step, data.table);
    return { transforms: [step], learner: await fitLearner(learner, { ...data, table }, context) };
  },
  ...pipelineParts,
});

/** A fit and a table as they are once any series are summarised, for work that predicts from the same rows many times. */
export function summarised(fitted: FittedLearner, table: Table): [FittedLearner, Table] {
  if (traitsOf(fitted).series !== "summarises") return [fitted, table];
  const { transforms, learner } = fitted.state as PipelineState;
  return [learner, applyTransform(transforms[0], table)];
}
