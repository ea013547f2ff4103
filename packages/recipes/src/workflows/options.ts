// A workflow's options: those of its command, those that only a program can give, and those of a plan.

import type { Executor } from "@islet/core/executor";
import type { Progress } from "@islet/core/fitting";
import { checkOptions } from "@islet/core/specs";
import { COMMAND_OPTIONS, ORIGIN, overridden, type Plan } from "@islet/plan";
import { type DataSource, visitsSource } from "@islet/tables";
import { z } from "zod";
import type { ModelChoice } from "../catalogue/build-specs.ts";
import type { CohortSummary } from "../results/cohort-summary.ts";
import { changesSince, readPlan } from "./plan-file.ts";

const callback = <Callback>(): z.ZodOptional<z.ZodType<Callback, Callback>> =>
  z.custom<Callback>((value) => typeof value === "function").optional();

const onProgress = callback<(progress: Progress & { readonly label: string }) => void>();
/** Somewhere of your own to run fits, such as Web Workers. It is left open. */
const executor = z.custom<Executor>().optional();
/** Hears what was decided about the table, and what the checks found, before any fit starts. */
const onCohort = callback<(summary: CohortSummary) => void>();
const visits = visitsSource;
const IN_PROGRAM = { visits, executor, onProgress, onCohort };

const modelChoice = z.custom<ModelChoice>();
const { train, evaluate, audit, select, validate, validateRisk, update, explain, reproduce } =
  COMMAND_OPTIONS;

export const WORKFLOW_OPTIONS = {
  train: z.strictObject({
    ...train,
    ...IN_PROGRAM,
    model: modelChoice.default(train.model.def.defaultValue),
    /** Adds a quick SHAP ranking and each predictor's effect to the evaluation, for its report. */
    explain: z.boolean().default(false),
  }),
  evaluate: z.strictObject({
    ...evaluate,
    ...IN_PROGRAM,
    models: z.array(modelChoice).min(1).default(evaluate.models.def.defaultValue),
  }),
  audit: z.strictObject({
    ...audit,
    ...IN_PROGRAM,
    model: modelChoice.default(audit.model.def.defaultValue),
  }),
  define: z.strictObject(COMMAND_OPTIONS.define),
  select: z.strictObject({ ...select, ...IN_PROGRAM }),
  validate: z.strictObject({ ...validate, visits }),
  validateRisk: z.strictObject({ ...validateRisk, visits }),
  update: z.strictObject({ ...update, ...IN_PROGRAM }),
  explain: z.strictObject({ ...explain, visits, onProgress }),
  size: z.strictObject(COMMAND_OPTIONS.size),
  reproduce: z.strictObject({ ...reproduce, executor, onProgress }),
};

type Workflow = keyof typeof WORKFLOW_OPTIONS;
/** As a caller gives them, and with their defaults filled in. */
export type Given<Name extends Workflow> = z.input<(typeof WORKFLOW_OPTIONS)[Name]>;
export type Settled<Name extends Workflow> = z.output<(typeof WORKFLOW_OPTIONS)[Name]>;

/** With a plan, or its file's path, any option may be left to it. */
export type Planned<Options> = Options | (Partial<Options> & { readonly plan: Plan | string });

/** The options of a run that learns from a table, and what the user should know of its plan. */
export async function settledOptions<Name extends "train" | "evaluate" | "audit" | "select">(
  name: Name,
  source: DataSource,
  { plan: named, ...given }: { readonly plan?: Plan | string; readonly visits?: DataSource } & object,
): Promise<Settled<Name> & { notices: readonly string[]; statesEveryColumn: boolean }> {
  const schema = WORKFLOW_OPTIONS[name];
  const plan = named === undefined ? {} : await readPlan(named);
  // Each workflow has its own use for a model and its settings.
  const planned = Object.entries({ ...plan, models: plan.model && [plan.model] }).filter(
    ([key]) => key in schema.shape && !(key in ORIGIN) && !(name === "select" && key === "set"),
  );
  const options = checkOptions(schema, overridden(Object.fromEntries(planned), given), name) as Settled<Name>;
  const notices = await changesSince(plan, { data: source, visits: given.visits ?? plan.visits });
  return {
    ...options,
    notices,
    statesEveryColumn: plan.islet !== undefined && options.columns !== undefined,
  };
}
