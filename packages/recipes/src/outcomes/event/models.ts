import { InputError, pipeline } from "@islet/core";
import { checkSpec, takesOutcome } from "@islet/core/specs";
import { logSkewed, standardize } from "@islet/data-prep";
import { cox, forFollowUp, hazards, meanIncidence } from "@islet/survival";
import type { ModelMethods } from "../methods.ts";

export const eventModels: ModelMethods = {
  regression: "cox",
  reduce: forFollowUp,

  // Classes and their risks belong to periods, so balancing and recalibrating go inside the hazards.
  prepare(learner, { steps, sampler, corrected }) {
    const inner = corrected(sampler ? pipeline([sampler], learner) : learner, sampler !== undefined);
    if (inner === learner) return pipeline(steps, learner);
    if (!takesOutcome(learner, "binary"))
      throw new InputError(
        `${learner.kind} has no classes to balance or risks to recalibrate. Leave out resample and calibrate.`,
      );
    return pipeline(steps, hazards({ learner: inner }));
  },

  // Patient-periods let every member bend with time, and Cox's model uses the exact times. The periods give a blend several
  // rows for each patient, and it then gains little from more members.
  auto({ effort, networks, onSummaries }) {
    const blended = hazards({
      learner: { kind: "auto", effort: effort === "best" ? "normal" : "fast" },
      periods: effort === "best" ? 8 : 4,
    });
    const smooth = pipeline([logSkewed(), standardize()], cox({ knots: 3 }));
    return meanIncidence({
      members: [
        { learner: onSummaries(blended), weight: 0.8 },
        { learner: onSummaries(smooth), weight: 0.2 },
        ...networks.map(({ learner }) => ({
          learner: forFollowUp(checkSpec(learner, "learner")),
          weight: 0.15,
        })),
      ],
    });
  },
};
