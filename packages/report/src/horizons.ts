// With follow-up, the sections on performance are repeated for each horizon, as if it were a binary outcome.
import { timeText } from "@islet/pages";
import type { ModelResult, Validated } from "@islet/recipes";

export interface HorizonView {
  readonly horizon?: number;
  /** " by 5 years", to end a heading. It is empty for a binary outcome. */
  readonly by: string;
  readonly threshold: number;
  readonly models: readonly (ModelResult & { readonly meanRisk?: number })[];
}

export function atEachHorizon({
  models,
  threshold,
  outcome,
}: Pick<Validated, "threshold" | "outcome"> & { models: readonly ModelResult[] }): HorizonView[] {
  return (
    models[0].horizons?.map((own, at) => ({
      horizon: own.horizon,
      by: ` by ${timeText(own.horizon, outcome)}`,
      threshold: own.threshold,
      models: models.map((model) => ({ ...model, ...model.horizons?.[at] })),
    })) ?? [{ by: "", threshold, models }]
  );
}
