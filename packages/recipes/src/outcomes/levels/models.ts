import { type Dataset, InputError, type LearnerSpec, pipeline } from "@islet/core";
import { levelsOf } from "@islet/core/outcomes";
import { innerLearner, takesOutcome } from "@islet/core/specs";
import { logSkewed, standardize } from "@islet/data-prep";
import { blendOptions } from "@islet/ensembles";
import { byLevel, forLevels, multinomial, ordinal } from "@islet/levels";
import { binary } from "../binary/methods.ts";
import type { ModelMethods } from "../methods.ts";
import { levelBlend } from "./blend.ts";

/** Past so many coefficients, a multinomial regression costs more than a regression for each class. */
const MOST_COEFFICIENTS = 150;

/** A regression of all the levels at once, in which a rare level borrows from the others. */
function jointRegression(data: Dataset): LearnerSpec | undefined {
  const { ordered, names } = levelsOf(data);
  if (ordered) return ordinal({ folds: 3 });
  return (names.length - 1) * data.table.columns.length <= MOST_COEFFICIENTS
    ? multinomial({ folds: 3 })
    : undefined;
}

export const levelModels: Omit<ModelMethods, "regression"> = {
  reduce: forLevels,

  // Balancing and recalibrating are for a yes or no, so they go inside the reduction.
  prepare(learner, { steps, sampler, corrected }) {
    const inner = corrected(sampler ? pipeline([sampler], learner) : learner, sampler !== undefined);
    if (inner === learner) return pipeline(steps, learner);
    if (!takesOutcome(learner, "binary"))
      throw new InputError(
        `${learner.kind} has no yes or no to balance or recalibrate. Leave out resample and calibrate.`,
      );
    return pipeline(steps, byLevel({ learner: inner }));
  },

  auto({ data, blend, onSummaries }) {
    // Steps that each obey a sign give cuts that do. A blend of log risks need not.
    if (data.directions) return byLevel({ learner: blend() });
    const { members, ...settings } = blendOptions.parse(blend());
    const reduced = members.map((member) => ({ ...member, learner: forLevels(member.learner) }));
    const joint = jointRegression(data);
    if (!joint) return levelBlend({ ...settings, members: reduced });
    // It takes the place of a plain regression for each level.
    const others = reduced.filter(({ learner }) => innerLearner(learner).kind !== binary.regression);
    const learner = onSummaries(pipeline([logSkewed(), standardize()], joint));
    return levelBlend({ ...settings, members: [...others, { name: `${joint.kind} regression`, learner }] });
  },
};
