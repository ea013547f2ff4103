import type { Dataset } from "@islet/core";
import { type OutcomeType, outcomeTypeOf } from "@islet/core/outcomes";
import { binary } from "./binary/methods.ts";
import { eventModels } from "./event/models.ts";
import { eventResults } from "./event/results.ts";
import { eventWorkflows } from "./event/workflows.ts";
import type { OutcomeMethods } from "./methods.ts";

const OUTCOME_METHODS: Readonly<Record<OutcomeType, OutcomeMethods>> = {
  binary,
  event: { ...eventModels, ...eventResults, ...eventWorkflows },
};

export function methodsOf({ outcome }: Dataset): OutcomeMethods {
  return OUTCOME_METHODS[outcome.type];
}

/** For a plan's options, or a model's metadata. */
export function methodsFor(about: Parameters<typeof outcomeTypeOf>[0]): OutcomeMethods {
  return OUTCOME_METHODS[outcomeTypeOf(about)];
}
