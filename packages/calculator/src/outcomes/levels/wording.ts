import type { OutcomeCoding } from "@islet/core/schema";
import { cutText, levelNames } from "@islet/pages";
import type { OutcomeWording } from "../outcome-wording.ts";

export function levelsWording(outcome: OutcomeCoding): OutcomeWording {
  const names = levelNames({ outcome });
  return {
    by: cutText(outcome),
    note: `The levels' risks add up to 100%. The large figure, the threshold and all that follows are for ${names.cut(names.chosen)}.`,
    horizons: [],
    levels: names.all,
  };
}
