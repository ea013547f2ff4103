// Which models get multiple imputation.

import { InputError, type LearnerSpec } from "@islet/core";
import { checkSpec, innerLearner } from "@islet/core/specs";
import { canPool, multiplyImputed } from "@islet/data-prep";

type Settings = Readonly<Record<string, unknown>>;

const PENALTY = /(^|\.)(penalty|strength|l1Ratio)$/;

/** Imputations are asked for the sake of intervals, so a named regression then has no penalty unless one is set. */
export function unpenalised(learner: LearnerSpec, choice: unknown, settings: Settings): LearnerSpec {
  const isSet = typeof choice !== "string" || Object.keys(settings).some((key) => PENALTY.test(key));
  return isSet || !canPool(learner) ? learner : checkSpec({ ...learner, penalty: "none" }, "learner");
}

interface Asked {
  readonly imputations?: number;
  readonly settings: Settings;
  /** True for a spec that came with its own pipeline. */
  readonly isOwn: boolean;
  readonly isTuned: boolean;
}

/** A regression that would have intervals is pooled unasked. Any other model is left as it is. */
export function withImputation(
  spec: LearnerSpec,
  { imputations, settings, isOwn, isTuned }: Asked,
): LearnerSpec {
  if (imputations === 1)
    throw new InputError(
      "Rubin's rules need 2 `imputations` or more, such as 20. With 0, values are filled once.",
    );
  const learner = innerLearner(spec);
  if (imputations === 0 || !canPool(learner)) return spec;
  const obstacle = isOwn
    ? "a spec that has its own pipeline"
    : isTuned
      ? "`tune`"
      : settings.indicators === true
        ? "indicators=true"
        : canPool(spec)
          ? undefined
          : "`select`, `maxFeatures`, resample, calibrate or dropping outliers";
  if (imputations && obstacle)
    throw new InputError(
      `\`imputations\` pools one set of terms, and cannot go with ${obstacle}. Leave out one or the other. To choose predictors, name them with \`features\`, or use \`set\` penalty=lasso.`,
    );
  const hasNoPenalty = (settings[`${learner.kind}.penalty`] ?? learner.penalty) === "none";
  return obstacle || !(imputations || hasNoPenalty) ? spec : multiplyImputed({ learner: spec, imputations });
}

/** `evaluate` has no comparator to give the imputations to. */
export function checkImputed(specs: readonly LearnerSpec[], imputations: number | undefined): void {
  if (imputations && !specs.map(innerLearner).some(canPool))
    throw new InputError(
      "`imputations` pools a regression's coefficients. Add logistic or cox to `models`, or leave it out.",
    );
}
