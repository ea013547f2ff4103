import { InputError, pipeline } from "@islet/core";
import { takesOutcome } from "@islet/core/specs";
import { byLevel, forLevels } from "@islet/levels";
import type { ModelMethods } from "../methods.ts";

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

  auto: ({ blend }) => byLevel({ learner: blend() }),
};
