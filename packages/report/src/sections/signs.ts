// What is said of predictors that may only raise the risk, or only lower it.

import type { Namer } from "@islet/core/schema";
import type { Equation, Evaluation } from "@islet/recipes";
import { flatten, type Some } from "../blocks.ts";

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** Empty if no predictor had a sign. */
export function signsText({ signs, followUp, models }: Evaluation, namer: Namer): string {
  if (!signs) return "";
  const ways = Object.entries({ fall: signs.increasing, rise: signs.decreasing }).flatMap(([way, names]) =>
    names.length > 0 ? `never ${way}s with a rise in ${EITHER.format(names.map(namer.column))}` : [],
  );
  return flatten<string>([
    `Every fit was constrained so that, with the other predictors held fixed, the risk ${ways.join(", and ")}.`,
    Boolean(followUp?.competing) && [
      "To make sure of that, any model of the competing event's hazard was given the opposite constraints.",
      !models[0].equation?.cox?.subdistribution && "--model fine-gray has no such model, and may fit better.",
    ],
  ]).join(" ");
}

/** `names` are the terms'. */
export function signNotes({ terms, intervals, strength }: Equation, names: readonly string[]): Some<string> {
  if (!terms.some(({ sign }) => sign)) return false;
  const held = names.filter((_, at) => terms[at].heldAtZero).join(", ");
  return [
    held !== "" &&
      (strength > 0
        ? `At zero, by their constraint or the penalty: ${held}.`
        : `Held at zero, since the data alone would give the other sign: ${held}.`),
    held !== "" &&
      intervals !== undefined &&
      "Such a term's interval shows how large an effect in the allowed direction could have been missed. It does not show that there is no effect, or that the direction is right.",
    intervals !== undefined &&
      "Intervals have the standard errors of a model with every term free, and a constrained term's is cut off at zero. They hold only if the stated directions are true.",
  ];
}
