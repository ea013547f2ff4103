import type { Evaluation } from "@islet/recipes";
import { binary } from "./binary/index.ts";
import { event } from "./event/index.ts";
import { classes, grades } from "./levels/index.ts";
import type { OutcomeKind } from "./outcome-kind.ts";

export function outcomeKindOf({ followUp, outcome }: Pick<Evaluation, "followUp" | "outcome">): OutcomeKind {
  if (outcome.levels) return outcome.levels.ordered ? grades : classes;
  return followUp ? event : binary;
}
