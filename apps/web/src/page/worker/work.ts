// All that the page asks of the library.

import { calculatorPage } from "@islet/calculator";
import { InputError, type Question, questionsIn } from "@islet/core/errors";
import { type Executor, runJob } from "@islet/core/executor";
import { provideRuntime } from "@islet/core/onnx";
import { unpacked } from "@islet/pages";
import { withMessages } from "@islet/plan";
import {
  type DefineOptions,
  define,
  describeModel,
  type Evaluation,
  loadModel,
  MODEL_NAMES,
  type ModelMetadata,
  type Planned,
  type Proposal,
  planText,
  propose,
  readPlan,
  type SizeOptions,
  simulate,
  size,
  type TrainOptions,
  train,
  type Updated,
  type UpdateOptions,
  update,
  type Validated,
  type ValidateOptions,
  validate,
  viewColumns,
} from "@islet/recipes";
import { evaluationReport, htmlOf, manuscript, validationReport } from "@islet/report";
import { sizeBlocks } from "@islet/report/documents";
import { type Prediction, type PredictOptions, risksCsv } from "@islet/runtime";
import type { PatientOptions } from "@islet/tables";
import { csvOfRecords } from "@islet/tables/csv";
import { withControls } from "../wording.ts";
import { executorOf } from "./executor.ts";

export interface Asked extends Question {
  /** True if it arises only with the condition on rows. */
  readonly isOfCondition?: boolean;
}

/** An error's class does not survive the trip to the page, so bad input comes back as data. */
export type Answer<Value> =
  | { readonly value: Value; readonly questions?: undefined }
  | { readonly value?: undefined; readonly questions: readonly Asked[] };

export interface Result {
  readonly report: string;
  /** What the JSON and the manuscript are made from. */
  readonly whole: Evaluation | Validated;
  readonly onnx?: Uint8Array;

  readonly headline: Pick<Evaluation, "outcome" | "rows" | "labels"> &
    Pick<Evaluation["models"][number], "name" | "metrics">;
}

type OnProgress = TrainOptions["onProgress"];

let executor: Executor | undefined;

async function answered<Value>(task: () => Promise<Value>): Promise<Answer<Value>> {
  try {
    return { value: await task() };
  } catch (error) {
    if (error instanceof InputError) return { questions: questionsIn(error) };
    throw error;
  }
}

/** A fault in a condition may not mention it, as when it names no column. `read` is quick, and is tried with the condition and without. */
async function withBlame<Value, Options extends { readonly where?: string }>(
  options: Options,
  read: (options: Options) => Promise<unknown>,
  task: () => Promise<Value>,
): Promise<Answer<Value>> {
  const answer = await answered(task);
  const [fault] = answer.questions ?? [];
  if (options.where === undefined || fault?.answers.length !== 0) return answer;
  const recurs = async (where?: string): Promise<boolean> =>
    (await answered(() => read({ ...options, where }))).questions?.[0].text === fault.text;
  return { questions: [{ ...fault, isOfCondition: (await recurs(options.where)) && !(await recurs()) }] };
}

/** Gives the risks, and closes the model. */
async function predicted(
  file: Uint8Array,
  table: Uint8Array,
  options: PatientOptions,
): Promise<{ prediction: Prediction; metadata: ModelMetadata }> {
  const { predict, metadata, close } = await loadModel(file);
  return { prediction: await predict(table, options).finally(close), metadata };
}

function onNewPatients<Value>(
  model: Uint8Array,
  table: Uint8Array,
  options: PatientOptions,
  task: () => Promise<Value>,
): Promise<Answer<Value>> {
  return withBlame(options, (tried) => predicted(model, table, tried), task);
}

function resultOf(whole: Evaluation | Validated, report: string): Result {
  const {
    outcome,
    rows,
    labels,
    models: [{ name, metrics }],
  } = whole;
  return { report, whole, headline: { outcome, rows, labels, name, metrics } };
}

function trainedResult({ evaluation, onnx }: Updated): Result {
  return { ...resultOf(evaluation, evaluationReport(withMessages(evaluation, withControls))), onnx };
}

/** The page's callback is a proxy, whose promise nothing should wait for. */
function running(onProgress: OnProgress): Pick<TrainOptions, "executor" | "onProgress"> {
  return { executor, onProgress: (progress) => void onProgress?.(progress) };
}

export const work = {
  /** `runtime` is ONNX Runtime, packed. */
  start(runtime: string, ports: readonly MessagePort[]): void {
    provideRuntime(() => unpacked(runtime));
    executor = executorOf(ports);
  },
  runJob,
  models: () => MODEL_NAMES.map(describeModel).map(({ name, summary }) => ({ name, summary })),
  simulated: (rows: number) => new TextEncoder().encode([...csvOfRecords(simulate({ rows }))].join("")),
  columns: (table: Uint8Array, options: Parameters<typeof viewColumns>[1]) =>
    answered(() => viewColumns(table, options)),
  propose: (table: Uint8Array, options: Planned<TrainOptions>) =>
    withBlame(
      options,
      (tried) => propose(table, tried),
      () => propose(table, options),
    ),
  readPlan: (file: Uint8Array) => answered(() => readPlan(file)),
  planText: (proposal: Proposal) => planText(proposal),
  manuscript,
  size: (options: SizeOptions) =>
    answered(async () =>
      htmlOf({
        kind: "sample size",
        title: "The patients that are needed",
        opening: sizeBlocks(size(options)),
        sections: [],
      }),
    ),
  define: (options: DefineOptions) => answered(() => define(options)),
  calculator: (model: Uint8Array) => answered(() => calculatorPage(model)),

  train: (table: Uint8Array, options: Planned<TrainOptions>, onProgress: OnProgress) =>
    answered(async () => {
      const trained = await train(table, { ...options, ...running(onProgress), explain: true });
      return { ...trainedResult(trained), proposal: { plan: trained.plan, reasons: trained.reasons } };
    }),

  about: (file: Uint8Array) =>
    answered(async () => {
      const { metadata, close } = await loadModel(file);
      await close();
      return metadata;
    }),

  validate: (model: Uint8Array, table: Uint8Array, options: ValidateOptions) =>
    onNewPatients(model, table, options, async () => {
      const validated = await validate(model, table, options);
      return resultOf(validated, validationReport(withMessages(validated, withControls)));
    }),

  update: (model: Uint8Array, table: Uint8Array, options: UpdateOptions, onProgress: OnProgress) =>
    onNewPatients(model, table, options, async () =>
      trainedResult(await update(model, table, { ...options, ...running(onProgress) })),
    ),

  predict: (file: Uint8Array, table: Uint8Array, options: PredictOptions) =>
    onNewPatients(file, table, options, async () => {
      const { prediction, metadata } = await predicted(file, table, options);
      async function* whole(): AsyncGenerator<typeof prediction> {
        yield prediction;
      }
      let csv = "";
      for await (const lines of risksCsv(
        whole(),
        metadata,
        options.keep ?? [],
        options.where !== undefined,
        options.horizon,
      ))
        csv += lines;
      return { csv, rows: prediction.risks.length, notices: prediction.notices };
    }),
};

export type Work = typeof work;
