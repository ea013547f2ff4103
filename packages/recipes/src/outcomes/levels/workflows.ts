import { cutOf } from "@islet/cohort";
import { InputError } from "@islet/core";
import { kindOf, levelsOf, spansOf } from "@islet/core/outcomes";
import type { WorkflowMethods } from "../methods.ts";
import { updatedLevels } from "./updated.ts";

export const levelWorkflows: Partial<WorkflowMethods> = {
  hasClasses: false,

  // A column of risks says nothing of the other levels.
  forOneRisk: (data) => ({ ...data, outcome: kindOf(data.outcome).withLastOutput(data.outcome) }),
  risksFromOutput(data, risks) {
    const all = new Float64Array(spansOf(levelsOf(data)).length * risks.length).fill(Number.NaN);
    all.set(risks, all.length - risks.length);
    return all;
  },

  // The threshold of development is for its own cut.
  outputsFor({ levels, threshold }, data) {
    const { names, ordered, cut } = levelsOf(data);
    return { levels: { names, ordered, cut }, threshold: cut === levels?.cut ? threshold : undefined };
  },

  explained({ outcome }, wanted) {
    if (!outcome?.levels) throw new InputError("The model does not say what its levels are.");
    const { levels } = outcome;
    const cut = wanted === undefined ? levels.cut : cutOf(levels, wanted);
    const span = String(spansOf({ ...levels, cut }).at(-1));
    return {
      position: spansOf(levels).findLastIndex((own) => String(own) === span),
      outcome: { ...outcome, levels: { ...levels, cut } },
    };
  },

  updating(method, { directions }, model) {
    if (method === "refit")
      throw new InputError(
        "A model of levels is updated by its intercepts and its slope. Choose another `method`, or train a new model on these patients.",
      );
    if (directions && model !== "ordinal")
      throw new InputError(
        "New intercepts could undo this model's `increasing` and `decreasing`, which only `ordinal` is sure to keep. Train a new model on these patients.",
      );
    return updatedLevels({ method });
  },
};
