// The outcome of a saved model, in a table that may name or code it in its own way.

import { asking, listOf, quote } from "@islet/core/errors";
import { isCoded, type OutcomeCoding } from "@islet/core/schema";
import { columnFinder } from "@islet/tables/cells";
import type { Profile } from "../profile.ts";
import type { ClassOptions } from "./classes.ts";
import type { Labelled, NewOutcomeOptions, OutcomeReader } from "./reader.ts";

const MOST_CHOICES = 30;

const ROLES = { target: "the outcome", followUp: "the follow-up" };

/** This table's name for the column that training called `trained`. */
export function nameNow(
  option: keyof typeof ROLES,
  trained: string,
  names: readonly string[],
  options: NewOutcomeOptions,
  saved: OutcomeCoding,
): string {
  if (options[option] !== undefined || columnFinder(names)(trained) >= 0) return options[option] ?? trained;
  const others = names.filter(Boolean);
  throw asking(
    [trained],
    `${isCoded(saved) ? `There is no column ${quote(trained)}, which held ${ROLES[option]} in training.` : `Which column holds ${ROLES[option]}?`} Name the one that does with \`${option}\`. The columns are ${listOf(others.map(quote), MOST_CHOICES)}.`,
    others.slice(-MOST_CHOICES).map((name) => ({ text: name, change: { [option]: name } })),
  );
}

/** Labels by the user's coding if there is one, and otherwise by the model's. */
export function labelForModel(
  saved: OutcomeCoding,
  options: ClassOptions,
  byOptions: (target: Profile, options: ClassOptions, numeric?: boolean) => Labelled,
  asTrained: (target: Profile, saved: OutcomeCoding, numeric?: boolean) => Labelled,
): OutcomeReader["label"] {
  const { positive, negative, competing, positiveAbove } = options;
  if (isCoded(saved) && [positive, negative, competing, positiveAbove].every((given) => given === undefined))
    return (target, numeric) => ({ ...asTrained(target, saved, numeric), coding: saved, isSaved: true });
  return (target, numeric) => {
    const labelled = byOptions(target, options, numeric);
    return { ...labelled, coding: { ...labelled.coding, label: saved.label } };
  };
}
