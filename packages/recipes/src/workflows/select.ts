import type { LearnerSpec, StepSpec } from "@islet/core";
import { type Stability, selectionStability } from "@islet/feature-selection";
import type { DataSource } from "@islet/tables";
import { buildSpecs } from "../catalogue/build-specs.ts";
import type { CohortSummary } from "../results/cohort-summary.ts";
import { type Given, type Planned, settledOptions } from "./options.ts";
import { withRun } from "./run.ts";
import { openStudy } from "./study.ts";

export type SelectOptions = Given<"select">;

export interface Selected extends Omit<CohortSummary, "features"> {
  readonly method: string;
  readonly selected: readonly string[];
  readonly features: Stability["features"];
  readonly stability: Stability["stability"];
  readonly resamples: number;
  readonly notices: readonly string[];
}

/** Selects features on all rows, and says how stable that choice is. */
export async function select(source: DataSource, given: Planned<SelectOptions>): Promise<Selected> {
  const options = await settledOptions("select", source, given);
  const { method, resamples } = options;
  const nothing: LearnerSpec = { kind: "prevalence" };
  const [{ steps }] = buildSpecs([nothing], { ...options.set, calibrate: "none" }, { select: method });
  const { cohort, summary } = await openStudy(source, options, { steps: false });

  return withRun(options, async (run) => {
    const { features: judged, stability } = await selectionStability(
      steps as StepSpec[],
      cohort.data,
      resamples,
      run.context(method),
    );
    // A constant column is dropped before the selector sees it.
    const constant = summary.features.filter((name) => !judged.some((feature) => feature.name === name));
    const status = method === "boruta" ? ("rejected" as const) : undefined;
    const features = [
      ...judged,
      ...constant.map((name) => ({ name, selected: false, score: 0, frequency: 0, status })),
    ];
    const selected = features.filter((feature) => feature.selected).map(({ name }) => name);
    return { ...summary, method, selected, features, stability, resamples, notices: await run.notices() };
  });
}
