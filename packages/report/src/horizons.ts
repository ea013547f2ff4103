// With follow-up, the sections on performance are repeated for each horizon, as if it were a binary outcome.
import { timeText } from "@islet/pages";
import type { Evaluation, ModelResult, Validated } from "@islet/recipes";

export interface HorizonView {
  readonly horizon?: number;
  /** " by 5 years", to end a heading. It is empty for a binary outcome. */
  readonly by: string;
  readonly threshold: number;
  /** Why the counts of right and wrong calls are not those of rows, if they are not. */
  readonly weighting?: string;
  readonly models: readonly (ModelResult & { readonly meanRisk?: number })[];
}

export function atEachHorizon({
  models,
  threshold,
  outcome,
  weightColumn,
  weights,
}: Pick<Validated, "threshold" | "outcome" | "labels" | "weightColumn"> &
  Pick<Evaluation, "weights" | "models">): HorizonView[] {
  const weighting = weights || weightColumn !== undefined ? "weighted" : undefined;
  return (
    models[0].horizons?.map((own, at) => ({
      horizon: own.horizon,
      by: ` by ${timeText(own.horizon, outcome)}`,
      threshold: own.threshold,
      weighting: weighting ? "weighted, and allowing for censoring" : "allowing for censoring",
      models: models.map((model) => ({ ...model, ...model.horizons?.[at] })),
    })) ?? [{ by: "", threshold, weighting, models }]
  );
}
