import type { ModelMetadata } from "@islet/core";
import { type Labels, labelsOf, type Outcome, withLabels } from "@islet/core/schema";
import { checkOptions } from "@islet/core/specs";
import { readLabelledPatients, tableOptions } from "@islet/data-prep";
import type { FollowUpSummary } from "@islet/evaluation";
import { type Shift, scoreViews, shiftsSince, summarizeFollowUp } from "@islet/evaluation";
import { range } from "@islet/numeric";
import { countUnfamiliar, describeUnfamiliar, noUnfamiliarRows, openModelFile } from "@islet/runtime";
import { checkLabelled, type DataSource, fileOptions, readLabels } from "@islet/tables";
import { z } from "zod";
import { type Counts, countsOf } from "../results/cohort-summary.ts";
import type { ModelResult } from "../results/evaluation.ts";
import { scoresOf } from "../results/scores.ts";
import type { FullDevelopment } from "./train.ts";

const validateOptions = z.strictObject({
  ...fileOptions.shape,
  /** The column that tells patients apart. The default is the one of training, or else is found in the data. */
  group: tableOptions.shape.group,
  numeric: tableOptions.shape.numeric,
  labels: tableOptions.shape.labels,
  /** The column of sampling weights. The default is the one of training, if the table has it. */
  weights: tableOptions.shape.weights,
  subgroup: tableOptions.shape.subgroup,
  /** The default is the model's own. */
  threshold: z.number().gt(0).lt(1).optional(),
});
export type ValidateOptions = z.input<typeof validateOptions>;

export interface Validated extends Counts {
  readonly groupColumn?: string;
  readonly unlabelled: number;
  readonly features: readonly string[];
  readonly outcome?: Outcome;
  /** With the thresholds of development. */
  readonly horizons?: ModelMetadata["horizons"];
  readonly followUp?: FollowUpSummary;
  readonly weightColumn?: string;
  /** Display names, by column. */
  readonly labels: Labels;
  readonly threshold: number;
  readonly models: readonly [ModelResult];
  /** The figures that the model file holds, which are at its own threshold. */
  readonly development?: FullDevelopment & { readonly threshold?: number };
  readonly shifts: readonly Shift[];
  readonly notices: readonly string[];
}

/** The usual least number of each outcome for an external validation. */
const ADVISED_EVENTS = 100;

/** Scores a saved model on new labelled patients. */
export async function validate(
  file: string | Uint8Array,
  source: DataSource,
  settings: ValidateOptions = {},
): Promise<Validated> {
  const options = checkOptions(validateOptions, settings, "validate");
  const model = await openModelFile(file);
  try {
    const { schema, outcome } = model.metadata;
    const development = model.metadata.evaluation as FullDevelopment | undefined;
    const { horizons } = model.metadata;
    const { data, columns, groupColumn, weightColumn, subgroups, unlabelled, readings } =
      await readLabelledPatients(source, schema, outcome, {
        ...options,
        trainingGroup: development?.groupColumn,
        trainingWeights: development?.weightColumn,
        cuts: development?.cuts,
        horizons: horizons?.map(({ horizon }) => horizon),
      });
    const { table } = data;
    const given = await readLabels(options.labels);
    checkLabelled(given, [...columns, ...(schema.unused ?? [])]);
    const named = withLabels(
      [
        ...withLabels(
          columns.map((name) => ({ name })),
          development?.labels ?? {},
        ),
        ...schema.fields,
        ...(outcome ? [outcome] : []),
      ],
      given,
    );
    const started = performance.now();
    const risks = [[{ rows: range(table.rows), risks: new Float64Array(await model.run(table)) }]];
    const views = scoreViews(data, risks, {
      threshold: options.threshold ?? horizons?.map((own) => own.threshold) ?? model.metadata.threshold,
    });
    const { threshold, metrics } = views[views.length - 1];
    const result = {
      name: development?.model ?? "model",
      summary: development?.summary,
      seconds: (performance.now() - started) / 1000,
      ...(await scoresOf(data, risks, views, subgroups)),
    };

    const counts = countsOf(data);
    const unfamiliar = noUnfamiliarRows();
    countUnfamiliar(unfamiliar, schema.fields, table);
    const shifts = shiftsSince(schema.fields, development?.patients ?? development?.rows ?? Infinity, data);
    const sameTable =
      table.rows === development?.rows &&
      counts.positives === development.positives &&
      shifts.every(({ size }) => Math.abs(size) < 1e-2);
    const notices = [
      ...(metrics.auc.high < 0.5
        ? ["The model ranks these patients backwards. Check that the outcome is coded as it was in training."]
        : []),
      ...(sameTable
        ? ["These look like the very rows that the model was trained on, so these figures are too good."]
        : []),
      ...(Math.min(counts.positivePatients, counts.patients - counts.positivePatients) < ADVISED_EVENTS
        ? [`Fewer than ${ADVISED_EVENTS} patients have the rarer outcome, so these figures are rough.`]
        : []),
      ...readings,
      ...describeUnfamiliar(unfamiliar),
    ];
    return {
      ...counts,
      groupColumn,
      unlabelled,
      features: schema.fields.map(({ name }) => name),
      outcome,
      horizons,
      followUp: data.followUp && summarizeFollowUp(data),
      weightColumn,
      labels: labelsOf(named),
      threshold,
      models: [result],
      development: development && { ...development, threshold: model.metadata.threshold },
      shifts,
      notices,
    };
  } finally {
    await model.close();
  }
}
