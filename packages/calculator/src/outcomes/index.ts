import type { ModelMetadata } from "@islet/core";
import { BINARY_WORDING } from "./binary/wording.ts";
import { eventWording } from "./event/wording.ts";
import { levelsWording } from "./levels/wording.ts";
import type { OutcomeWording } from "./outcome-wording.ts";

export function wordingOf({ outcome, horizons }: ModelMetadata): OutcomeWording {
  if (outcome?.levels) return levelsWording(outcome);
  return horizons ? eventWording(horizons, outcome) : BINARY_WORDING;
}
