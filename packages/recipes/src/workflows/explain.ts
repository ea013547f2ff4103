import { readLabelledPatients } from "@islet/cohort";
import { type ModelMetadata, openModel, type Table } from "@islet/core";
import { InputError, printable } from "@islet/core/errors";
import { lastViewOf } from "@islet/core/fitting";
import { predictorFieldsOf, predictorsFrom } from "@islet/core/formulas";
import { layoutOf } from "@islet/core/outcomes";
import type { OutcomeCoding } from "@islet/core/schema";
import { type Labels, labelsOf } from "@islet/core/schema";
import { checkOptions } from "@islet/core/specs";
import { permutationImportance, shapImportance, sobol } from "@islet/explain";
import { type Estimate, sumOf } from "@islet/numeric";
import type { Development } from "@islet/runtime";
import { chosenOutputs } from "@islet/runtime";
import { type DataSource, readAllPatients, readBytes } from "@islet/tables";
import { methodsOfModel } from "../outcomes/registry.ts";
import { type Explainer, withExplainer } from "./explainer.ts";
import { type Given, type Settled, WORKFLOW_OPTIONS } from "./options.ts";

export type ExplainOptions = Given<"explain">;
type Options = Settled<"explain"> & { readonly report: (done: number) => void };

export interface Importance extends Partial<Omit<Estimate, "value">> {
  readonly feature: string;
  /** The mean absolute SHAP value, the total Sobol index, or the rise in log loss. */
  readonly value: number;
  /** Sobol's. */
  readonly firstOrder?: Estimate;
  /** Permutation's fall in AUC. */
  readonly auc?: number;
}

export interface PatientExplanation {
  /** The row's number in the file. */
  readonly row: number;
  readonly kept: readonly unknown[];
  readonly risk: number;
  /** In the order of `features`. With the base they add up to the risk. */
  readonly contributions: readonly number[];
}

export interface Explanation {
  readonly method: Settled<"explain">["method"];
  readonly horizon?: number;
  /** With levels: its `cut` is the one that is explained. */
  readonly outcome?: OutcomeCoding;
  readonly rows: number;
  readonly features: readonly string[];
  readonly labels: Labels;
  /** Largest first. */
  readonly importance: readonly Importance[];
  /** SHAP's: the background's mean risk, and the typical standard error of a value, which is 0 if exact. */
  readonly base?: number;
  readonly standardError?: number;
  readonly patients?: readonly PatientExplanation[];
}

type Findings = Omit<Explanation, "method" | "features" | "importance" | "labels"> & {
  readonly byField: Omit<Importance, "feature">[];
};

interface Explained {
  readonly metadata: ModelMetadata;
  on<Result>(table: Table, use: (explainer: Explainer) => Promise<Result>): Promise<Result>;
}

const METHODS: Record<
  Explanation["method"],
  (model: Explained, source: DataSource, options: Options) => Promise<Findings>
> = {
  async shap({ on, metadata }, source, options) {
    const { table: inputs, kept, rowNumbers } = await readAllPatients(source, metadata.schema, options);
    const table = predictorsFrom(metadata.schema, inputs, rowNumbers);
    const { samples: rounds, seed, report } = options;
    const { base, risks, values, errors, rows, importances } = await on(table, ({ shap }) =>
      shapImportance(
        (patients, background, weights) => shap({ patients, background, weights, rounds, seed }, report),
        table,
        { ...options, patients: options.patients === "all" ? table.rows : options.patients },
      ),
    );
    const meanSquare =
      sumOf(errors.map((ofColumn) => sumOf(ofColumn.map((error) => error * error)))) /
      (errors.length * rows.length);
    return {
      rows: rows.length,
      base,
      standardError: Math.sqrt(meanSquare),
      byField: [...importances],
      patients: Array.from(rows, (row, at) => ({
        row: rowNumbers[row],
        kept: kept[row],
        risk: risks[at],
        contributions: values.map((ofColumn) => ofColumn[at]),
      })),
    };
  },

  async sobol({ on, metadata }, source, options) {
    const { table: inputs, rowNumbers } = await readAllPatients(source, metadata.schema, options);
    const table = predictorsFrom(metadata.schema, inputs, rowNumbers);
    const indices = await on(table, ({ predict }) =>
      sobol(predict, table, { ...options, onProgress: options.report }),
    );
    return { rows: table.rows, byField: indices.map(({ total, firstOrder }) => ({ ...total, firstOrder })) };
  },

  async permutation({ on, metadata }, source, options) {
    const horizons = metadata.horizons?.filter(({ horizon }) => horizon === options.horizon);
    const trainingWeights = (metadata.evaluation as Development | undefined)?.weightColumn;
    const { data, inputs, rowNumbers } = await readLabelledPatients(
      source,
      metadata.schema,
      metadata.outcome,
      {
        ...options,
        horizons,
        trainingWeights,
      },
    );
    const table = predictorsFrom(metadata.schema, inputs, rowNumbers);
    const [{ labels, weights }, { samples, seed, report }] = [lastViewOf(data), options];
    const rises = await on(table, ({ predict }) =>
      permutationImportance(predict, table, labels, {
        weights,
        repeats: samples,
        seed,
        onProgress: report,
      }),
    );
    return { rows: table.rows, byField: rises.map(({ logLoss, auc }) => ({ ...logLoss, auc })) };
  },
};

/** What drives a saved model, in the user's own columns. */
export async function explain(
  file: string | Uint8Array,
  source: DataSource,
  given: ExplainOptions = {},
): Promise<Explanation> {
  const options = checkOptions(WORKFLOW_OPTIONS.explain, given, "explain");
  const { method, onProgress } = options;
  // Opening the whole file shows whether it is damaged.
  const bytes = await readBytes(file);
  const { metadata, close } = await openModel(bytes, typeof file === "string" ? printable(file) : undefined);
  await close();
  const started = performance.now();
  const report = (done: number): void =>
    onProgress?.({ label: method, done, expectedSeconds: (performance.now() - started) / 1000 / done });
  const chosen = chosenOutputs(metadata, options.horizon, false);
  const [{ horizon, position: last }] = layoutOf({ ...metadata, ...chosen }).outputs.slice(-1);
  const { position = last, outcome } = methodsOfModel(metadata).explained?.(metadata, options.cut) ?? {};
  if (options.cut !== undefined && !outcome)
    throw new InputError("The model's outcome has no levels. Leave out `cut`.");
  const on: Explained["on"] = (table, use) => withExplainer({ bytes, table, position }, options.jobs, use);
  const { byField, ...findings } = await METHODS[method]({ metadata, on }, source, {
    ...options,
    horizon,
    report,
  });
  if (metadata.schema.equation && byField.some(({ value }) => Number.isNaN(value)))
    throw new InputError(
      "An explanation mixes the values of different patients, and the equation gives no risk for some of those mixtures. Bound the part that fails with min() or max().",
    );
  const inputs = [...predictorFieldsOf(metadata.schema), ...(metadata.schema.visits?.series ?? [])];
  const features = inputs.map(({ name }) => name);
  const importance = byField
    .map((found, at) => ({ feature: features[at], ...found }))
    .sort((a, b) => b.value - a.value);
  return { method, horizon, outcome, features, labels: labelsOf(inputs), importance, ...findings };
}
