import type { Dataset } from "@islet/core";
import type { SavedOutputs } from "@islet/core/outcomes";
import { type OutcomeType, outcomeTypeOf } from "@islet/core/outcomes";
import type { Plan } from "@islet/plan";
import { binary } from "./binary/methods.ts";
import { eventModels } from "./event/models.ts";
import { eventResults } from "./event/results.ts";
import { eventWorkflows } from "./event/workflows.ts";
import { classes, grades } from "./levels/methods.ts";
import type { OutcomeMethods } from "./methods.ts";

const OUTCOME_METHODS: Readonly<Record<OutcomeType, OutcomeMethods>> = {
  binary,
  event: { ...eventModels, ...eventResults, ...eventWorkflows },
  levels: classes,
};

export function methodsOf({ outcome }: Dataset): OutcomeMethods {
  return "ordered" in outcome && outcome.ordered ? grades : OUTCOME_METHODS[outcome.type];
}

/** The options of a plan that say what type its outcome has. */
export type OutcomeOptions = Pick<Plan, "followUp" | "ordered" | "classes">;

export function methodsOfModel(metadata: SavedOutputs): OutcomeMethods {
  return OUTCOME_METHODS[outcomeTypeOf(metadata)];
}

export function methodsFor(options: OutcomeOptions): OutcomeMethods {
  return options.ordered === undefined ? OUTCOME_METHODS[outcomeTypeOf(options)] : grades;
}
