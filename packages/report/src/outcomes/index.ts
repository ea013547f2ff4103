import type { Evaluation } from "@islet/recipes";
import { binary } from "./binary/index.ts";
import { event } from "./event/index.ts";
import type { OutcomeKind } from "./outcome-kind.ts";

export function outcomeKindOf({ followUp }: Pick<Evaluation, "followUp" | "outcome">): OutcomeKind {
  return followUp ? event : binary;
}
