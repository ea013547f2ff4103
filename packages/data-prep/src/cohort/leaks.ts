import { quote } from "@islet/core/errors";
import type { Predictor } from "./roles/assign-roles.ts";
import type { Profile } from "./roles/profile.ts";
import { rowValues } from "./roles/profile.ts";
import { targetCopies } from "./roles/target-copies.ts";

/** A predictor that gives the outcome away. */
export interface Leak {
  readonly name: string;
  readonly kind: "copy" | "follow-up";
}

export function leaksIn(predictors: readonly Predictor[], target: Profile, labels: Uint8Array): Leak[] {
  const columns = predictors.map(({ column }) => column);
  const copies = targetCopies(columns, labels, rowValues(target), target.raw.cells.length);
  return predictors.flatMap(({ column, followUp }): Leak[] =>
    copies.includes(column)
      ? [{ name: column.name, kind: "copy" }]
      : followUp
        ? [{ name: column.name, kind: "follow-up" }]
        : [],
  );
}

export function refusalOf({ name, kind }: Leak): string {
  return kind === "copy"
    ? `Column ${quote(name)} is a copy or recoding of the outcome, so any score would be meaningless. Leave it out with --drop.`
    : `Is ${quote(name)} a follow-up time? It runs from near zero, and goes with the outcome as one does, so it would give the outcome away. ` +
        `To model risk by a given time, add --follow-up ${quote(name)}. Or leave it out with --drop ${quote(name)}. If it is known when the prediction is made, name it with the other predictors in --features.`;
}
