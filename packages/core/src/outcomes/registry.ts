import { type BinaryOutcome, binary } from "./binary/kind.ts";
import { event } from "./event/kind.ts";
import type { EventOutcome } from "./event/outcome.ts";
import type { Layout, OutcomeKind, SavedOutputs } from "./kind.ts";
import { levels } from "./levels/kind.ts";
import type { LevelsOutcome } from "./levels/outcome.ts";

export type Outcome = BinaryOutcome | EventOutcome | LevelsOutcome;
export type OutcomeType = Outcome["type"];

export const OUTCOME_KINDS: Readonly<Record<OutcomeType, OutcomeKind<Outcome>>> = { binary, event, levels };

export function kindOf({ type }: Outcome): OutcomeKind<Outcome> {
  return OUTCOME_KINDS[type];
}

/** The type that a plan's options, a cohort or a model's metadata stand for. None of them has a tag. */
export function outcomeTypeOf(about: {
  readonly followUp?: unknown;
  readonly horizons?: unknown;
  readonly levels?: unknown;
  readonly ordered?: unknown;
  readonly classes?: unknown;
}): OutcomeType {
  if ((about.levels ?? about.ordered ?? about.classes) !== undefined) return "levels";
  return about.followUp === undefined && about.horizons === undefined ? "binary" : "event";
}

export function layoutOf(saved: SavedOutputs): Layout {
  return OUTCOME_KINDS[outcomeTypeOf(saved)].layout(saved);
}
