// The values that the calculator asks about before it gives a risk. Each can be confirmed.

import type { Field } from "@islet/core";
import { isPlausible, type NumberField } from "@islet/core/schema";
import { isBlank, type Value } from "./typical.ts";
import { choicesOf, nameOf, typicalText, valueText } from "./wording.ts";

function queryOfValue(field: NumberField, value: number): string | undefined {
  const choices = choicesOf(field);
  if (choices)
    return choices.some((choice) => Math.fround(Number(choice)) === Math.fround(value))
      ? undefined
      : "Few patients in training, or none, had this value.";
  if (isPlausible(field, value)) return undefined;
  return `${field.unseen ? `The equation is for ${field.range.join(" to ")}` : `Far from the typical ${typicalText(field)}`}. Check the value and its unit.`;
}

/** For each field, what is unusual in its value, if anything. */
export function queriesFor(fields: readonly Field[], patient: readonly Value[]): (string | undefined)[] {
  return fields.map((field, at) => {
    if (field.type === "category" || isBlank(patient[at])) return undefined;
    const value = Number(patient[at]);
    // The most closely related column with which a swap would make sense.
    const other = (field.notBelow ?? [])
      .map((name) => fields.findIndex((candidate) => candidate.name === name))
      .find((position) => {
        const [lower, theirs] = [fields[position], Number(patient[position])];
        return (
          value < theirs && lower.type === "number" && isPlausible(lower, value) && isPlausible(field, theirs)
        );
      });
    const swap =
      other !== undefined &&
      `${field.date ? "Before" : "Below"} ${nameOf(fields[other])} (${valueText(fields[other], patient[other])}), which it hardly ever was in training. Check that the two are not swapped.`;
    return [queryOfValue(field, value), swap].filter(Boolean).join(" ") || undefined;
  });
}
