// The outcome of a saved model, in a table that may name or code it in its own way.
import { asking, InputError, listOf, quote } from "@islet/core/errors";
import type { Outcome } from "@islet/core/schema";
import { columnFinder } from "@islet/tables/cells";
import { outcomeOptionsOf, type TableOptions } from "./options.ts";
import { type Labelled, readKnownOutcome, readOutcome } from "./outcome.ts";
import type { Profile } from "./roles/profile.ts";

/** Each takes the place of what the model remembers. */
export type NewOutcomeOptions = Partial<
  Pick<
    TableOptions,
    "target" | "positive" | "negative" | "positiveAbove" | "competing" | "followUp" | "start"
  >
>;

const MOST_CHOICES = 30;

/** The model's outcome, under this table's names. */
export function renamedOutcome(
  outcome: Outcome,
  names: readonly string[],
  options: NewOutcomeOptions,
): Outcome {
  const idle = (["followUp", "start", "competing"] as const).find((key) => options[key] !== undefined);
  if (idle && !outcome.followUp)
    throw new InputError(
      "This model's outcome is a yes or no, so it takes no --follow-up, --start or --competing.",
    );
  function nameOf(option: "target" | "followUp", flag: string, trained: string, role: string): string {
    if (options[option] !== undefined || columnFinder(names)(trained) >= 0) return options[option] ?? trained;
    const others = names.filter(Boolean);
    throw asking(
      [trained],
      `There is no column ${quote(trained)}, which held ${role} in training. Name the one that does with ${flag}. The columns are ${listOf(others.map(quote), MOST_CHOICES)}.`,
      others.slice(-MOST_CHOICES).map((name) => ({ text: name, change: { [option]: name } })),
    );
  }
  const { followUp } = outcome;
  return {
    ...outcome,
    name: nameOf("target", "--target", outcome.name, "the outcome"),
    followUp: followUp && {
      ...followUp,
      name: nameOf("followUp", "--follow-up", followUp.name, "the follow-up"),
      start:
        options.start ??
        (options.followUp === undefined || columnFinder(names)(followUp.start ?? "") >= 0
          ? followUp.start
          : undefined),
    },
  };
}

/** By the user's coding if there is one, and otherwise by the model's. The result says which. */
export function readNewOutcome(
  target: Profile,
  outcome: Outcome,
  options: NewOutcomeOptions,
  numeric?: boolean,
): Labelled {
  const { positive, negative, competing, positiveAbove } = options;
  if ([positive, negative, competing, positiveAbove].every((own) => own === undefined))
    return { ...readKnownOutcome(target, outcome, numeric), outcome };
  const { name, label, followUp } = outcome;
  const read = readOutcome(target, {
    ...outcomeOptionsOf({ ...options, target: name, followUp: followUp?.name }),
    numeric,
  });
  return {
    ...read,
    outcome: {
      ...read.outcome,
      label,
      followUp: followUp && { ...followUp, competing: [...(read.competing ?? [])] },
    },
  };
}
