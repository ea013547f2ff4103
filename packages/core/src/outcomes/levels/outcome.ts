import { z } from "zod";

export const MOST_LEVELS = 20;

export const levelsSchema = z.object({
  names: z.array(z.string()).min(2).max(MOST_LEVELS).readonly(),
  /** True for grades, which come from the lowest. */
  ordered: z.boolean(),
  /** The level that thresholds are for, by its position. With grades, it stands for itself and all higher. */
  cut: z.int().min(0),
});
export type Levels = z.infer<typeof levelsSchema>;

/** One of several grades or classes for each row. */
export interface LevelsOutcome extends Levels {
  readonly type: "levels";
  readonly level: Uint8Array;
  /** The views that are wanted, where those are not one for each cut or class. */
  readonly views?: "last" | "every";
}

/** For code that serves only this type of outcome, such as the proportional odds model. */
export function levelsOf({
  outcome,
}: {
  readonly outcome: LevelsOutcome | { readonly type: string };
}): LevelsOutcome {
  if (!("level" in outcome)) throw new Error(`A ${outcome.type} outcome has no levels`);
  return outcome;
}
