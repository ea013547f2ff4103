// The target as a status: the event, a competing event, or censoring.

import { asking, InputError, listOf, quote } from "@islet/core/errors";
import type { OutcomeCoding } from "@islet/core/schema";
import type { Profile } from "../../profile.ts";
import {
  byClasses,
  type Classes,
  type ClassOptions,
  checkFilled,
  classesOf,
  knownClasses,
  levelsNamed,
  MOST_CHOICES,
  unknownLevels,
} from "../classes.ts";
import type { Labelled } from "../reader.ts";

/** Those lost to follow-up are censored, and not unknown. */
const LOST = /lost|ltfu|perdu/i;

function unknownStatuses(target: Profile): string[] {
  return unknownLevels(target).filter((level) => !LOST.test(level));
}

function checkStatus(
  { name }: Profile,
  { positive, negative }: Classes,
  competing: readonly string[],
  unnamed: readonly string[],
): void {
  const both = competing.find((level) => [...positive, ...negative].includes(level));
  if (both !== undefined)
    throw new InputError(`${quote(both)} cannot be a competing event, and also the outcome or censoring.`);
  if (unnamed.length === 0) return;
  throw asking(
    [name],
    `What ${unnamed.length > 1 ? "do" : "does"} ${listOf(unnamed.map(quote))} mean in ${quote(name)}? Name each event after which the outcome cannot happen, such as death, with \`competing\`, ` +
      "and the values for those who were censored with `negative`.",
    [
      ...unnamed.slice(0, MOST_CHOICES).flatMap((level) => [
        { text: `${level} is a competing event`, change: { competing: [...competing, level] } },
        { text: `${level} means censored`, change: { negative: [...negative, level] } },
      ]),
      ...(negative.length > 0 && unnamed.length > 1
        ? [{ text: "All are competing events", change: { competing: [...competing, ...unnamed] } }]
        : []),
    ],
    { several: unnamed.length > 1 },
  );
}

function byStatus(target: Profile, classes: Classes): Labelled {
  if (classes.negative.length > 0 || !target.category().codes.includes(-1))
    return byClasses(target, classes, "event");
  const labelled = byClasses(target, classes, "event", 0);
  const reading = `In ${quote(target.name)}, a blank is read as censored, since no other value means that.`;
  return { ...labelled, readings: [...labelled.readings, reading] };
}

export function labelByOptions(target: Profile, options: ClassOptions): Labelled {
  checkFilled(target);
  if (options.positiveAbove !== undefined)
    throw new InputError("With `followUp`, name the event with `positive`, and not with a cut-off.");
  const competing = levelsNamed(target, options.competing);
  const apart = [...unknownStatuses(target), ...competing];
  const known = target.category().levels.filter((level) => !apart.includes(level));
  const { positive, negative, others } = classesOf(target, known, options, true);
  // With the statuses 0, 1 and 2, and `positive` 1 and `competing` 2, the 0 that is left means censored.
  const unnamed = negative
    ? others.filter((level) => !negative.includes(level))
    : others.length > 1
      ? others
      : [];
  checkStatus(target, { positive, negative: negative ?? [] }, competing, unnamed);
  return byStatus(target, { positive, negative: negative ?? others, competing });
}

export function labelAsTrained(target: Profile, saved: OutcomeCoding): Labelled {
  checkFilled(target);
  return byStatus(target, knownClasses(target, saved, unknownStatuses(target), saved.followUp?.competing));
}
