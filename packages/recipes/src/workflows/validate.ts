import { type Cohort, readCohort } from "@islet/cohort";
import { createContext } from "@islet/core";
import { kindOf, layoutOf, type SavedOutputs } from "@islet/core/outcomes";
import { checkOptions } from "@islet/core/specs";
import { type CrossValidation, calibrationFaults, type Shift, type ViewOptions } from "@islet/evaluation";
import { range } from "@islet/numeric";
import { openModelFile } from "@islet/runtime";
import type { DataSource } from "@islet/tables";
import { methodsOf } from "../outcomes/registry.ts";
import { type CohortSummary, type Counts, countsOf, summarizeCohort } from "../results/cohort-summary.ts";
import type { Evaluation } from "../results/evaluation.ts";
import type { FullDevelopment } from "../results/model-file.ts";
import type { Comparison, ModelResult, ModelRun } from "../results/models.ts";
import { comparisonsOf, resultOf } from "../results/models.ts";
import { type TableOne, tableOneOf } from "../results/table-one.ts";
import { BACKWARDS, readNewPatients } from "./new-patients.ts";
import { type Given, WORKFLOW_OPTIONS } from "./options.ts";
import { scoreExisting, scoreGiven } from "./rivals.ts";

export type ValidateOptions = Given<"validate">;

export type ValidateRiskOptions = Given<"validateRisk">;

export interface Validated
  extends Counts,
    Pick<
      CohortSummary,
      | "groupColumn"
      | "sampling"
      | "counts"
      | "exclusions"
      | "unlabelled"
      | "chosen"
      | "features"
      | "outcome"
      | "followUp"
      | "levelCounts"
      | "labels"
      | "derived"
    >,
    Pick<Evaluation, "published"> {
  /** With the thresholds of development. */
  readonly horizons?: SavedOutputs["horizons"];
  readonly weightColumn?: string;
  readonly threshold: number;
  /** The model, and then any that `compare` names. */
  readonly models: readonly ModelResult[];
  readonly comparisons: readonly Comparison[];
  /** The figures that the model file holds, which are at its own threshold. */
  readonly development?: FullDevelopment & { readonly threshold?: number };
  readonly tableOne: TableOne;
  readonly shifts: readonly Shift[];
  readonly notices: readonly string[];
}

/** The usual least number of each outcome for an external validation. */
const ADVISED_EVENTS = 100;

/** A `saved` model's risks go before the table's scores. */
async function validated(
  cohort: Cohort,
  options: ViewOptions & { readonly readAs?: readonly string[] },
  saved?: Pick<ModelRun, "name" | "summary"> & { risks: Float64Array },
): Promise<Validated> {
  const { data, weightColumn } = cohort;
  const plan = [[{ train: range(0), test: range(data.table.rows) }]];
  const notices: string[] = [];
  const context = createContext({ onNotice: (notice) => void notices.push(notice) });
  const runs = await scoreExisting(cohort, plan, options, context);
  if (saved)
    runs.unshift({
      name: saved.name,
      summary: saved.summary,
      seconds: 0,
      scored: scoreGiven(data, saved.risks, plan, options),
    });
  const { views, metrics } = runs[0].scored as CrossValidation;
  const { groupColumn, exclusions, unlabelled, chosen, features, outcome, labels } = summarizeCohort(cohort);
  const counts = countsOf(data);
  if (metrics.auc.high < 0.5) notices.push(BACKWARDS);
  else if (saved && views.some((view) => calibrationFaults(view.metrics).length > 0))
    notices.push(
      'Its risks are off for these patients. Updating the model ("islet update") repairs that, with this table and no other.',
    );
  if (
    kindOf(data.outcome).rarer(counts.positivePatients, counts.patients - counts.positivePatients) <
    ADVISED_EVENTS
  )
    notices.push(`Fewer than ${ADVISED_EVENTS} patients have the rarer outcome, so these figures are rough.`);
  return {
    ...counts,
    sampling: cohort.sampling,
    counts: cohort.counts,
    ...{ groupColumn, exclusions, unlabelled, chosen, features, outcome, labels, weightColumn },
    ...methodsOf(data).describe(data),
    threshold: views[views.length - 1].threshold,
    models: await Promise.all(runs.map((run) => resultOf(run, cohort))),
    comparisons: comparisonsOf(runs, plan, data),
    tableOne: tableOneOf(data, cohort.fields),
    shifts: [],
    notices: [...notices, ...cohort.readings],
  };
}

async function validateModel(
  file: string | Uint8Array,
  source: DataSource,
  given: ValidateOptions,
): Promise<Validated> {
  const options = checkOptions(WORKFLOW_OPTIONS.validate, given, "validate");
  const model = await openModelFile(file);
  try {
    const { metadata } = model;
    const { derived, equation } = metadata.schema;
    const development = metadata.evaluation as FullDevelopment | undefined;
    const { cohort, chosen, risks, shifts, notices } = await readNewPatients(model, source, options);
    const result = await validated(
      cohort,
      {
        threshold: options.threshold ?? layoutOf(chosen).thresholds,
        readAs: options.readAs,
      },
      {
        name: development?.model ?? equation?.name ?? "model",
        summary: development?.summary ?? (equation && "A published equation"),
        risks,
      },
    );
    return {
      ...result,
      horizons: chosen.horizons,
      derived: derived?.map(({ name, expression }) => ({ name, expression })),
      published: equation && { name: equation.name, risk: equation.expression },
      development: development && { ...development, threshold: metadata.threshold },
      shifts,
      notices: [...notices, ...result.notices],
    };
  } finally {
    await model.close();
  }
}

async function validateRisk(source: DataSource, given: ValidateRiskOptions): Promise<Validated> {
  const {
    risk,
    threshold,
    compare = [],
    ...table
  } = checkOptions(WORKFLOW_OPTIONS.validateRisk, given, "validate");
  const cohort = await readCohort(
    source,
    { ...table, compare: [risk, ...[compare].flat()], features: [] },
    { scoresOnly: true },
  );
  return validated(cohort, { threshold, readAs: table.readAs });
}

/** Scores a saved model on new labelled patients or, with no model, the risks in one of a table's own columns. */
export function validate(
  file: string | Uint8Array,
  source: DataSource,
  options?: ValidateOptions,
): Promise<Validated>;
export function validate(source: DataSource, options: ValidateRiskOptions): Promise<Validated>;
export function validate(
  first: DataSource,
  second: DataSource | ValidateRiskOptions,
  options: ValidateOptions = {},
): Promise<Validated> {
  return Object.hasOwn(Object(second), "risk")
    ? validateRisk(first, second as ValidateRiskOptions)
    : validateModel(first as string, second as DataSource, options);
}
