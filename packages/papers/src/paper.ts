import type { Dataset, FitContext, LearnerSpec } from "@islet/core";
import { crossValidate, type MetricName, type Metrics, type Plan, planFolds } from "@islet/evaluation";
import { buildSpecs, type LossCurve, type ModelChoice, type Settings } from "@islet/recipes";
import type { WrongScoring } from "@islet/recipes/experiments";
import type { DatasetName, PaperTable } from "./datasets.ts";

export interface ReproducedRow {
  readonly dataset: DatasetName;
  readonly model: string;
  readonly metric: string;
  readonly published: number | null;
  /** Under the protocol that comes nearest to the published figure, which may leak. */
  readonly replicated: number | null;
  readonly leakFree: number | null;
  /** What the replicated figure did, where that is not leak-free. */
  readonly protocol?: string;
}

/** What an experiment may use, and where it puts its results. */
export interface Bench {
  /** Whether to use the paper's own counts of folds, runs and members. */
  readonly full: boolean;
  readonly rows: ReproducedRow[];
  readonly notes: string[];
  readonly lossCurves: LossCurve[];
  context(label: string): FitContext;
}

export interface Paper {
  readonly title: string;
  readonly datasets: readonly Exclude<DatasetName, "simulated">[];
  run(tables: readonly PaperTable[], bench: Bench): Promise<void>;
}

/** The papers call a patient positive from this risk. */
export const THRESHOLD = 0.5;

/** What a paper says of the Pima table does not hold for the simulated cohort that may take its place. */
export function onPima<Fact>(dataset: DatasetName, fact: Fact): Fact | undefined {
  return dataset === "pima" ? fact : undefined;
}

export function specOf(model: ModelChoice, settings?: Settings): LearnerSpec {
  return buildSpecs([model], settings)[0];
}

export function crossValidation(bench: Bench, folds: number, repeats = 1): WrongScoring {
  return { plan: (data) => planFolds(data, { folds, repeats }, bench.context("")), threshold: THRESHOLD };
}

export async function leakFreeScore(
  spec: LearnerSpec,
  data: Dataset,
  plan: Plan,
  context: FitContext,
): Promise<Metrics> {
  return (await crossValidate(spec, data, { plan, threshold: THRESHOLD }, context)).metrics;
}

export interface Comparison extends Pick<ReproducedRow, "dataset" | "model" | "protocol"> {
  /** In the order of the metrics, as the paper prints them: in percent, but for the Brier score. */
  readonly published?: readonly (number | null)[];
  readonly replicated?: Metrics;
  readonly leakFree?: Metrics;
}

/** Adds one row for each metric. */
export function compare(bench: Bench, metrics: readonly MetricName[], comparison: Comparison): void {
  const { published = [], replicated, leakFree, ...about } = comparison;
  for (const [at, metric] of metrics.entries()) {
    const printed = published[at] ?? null;
    bench.rows.push({
      ...about,
      metric,
      published: printed === null || metric === "brier" ? printed : Number((printed / 100).toFixed(6)),
      replicated: replicated?.[metric].value ?? null,
      leakFree: leakFree?.[metric].value ?? null,
    });
  }
}
