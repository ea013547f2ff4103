// Outcomes and models, as a clinician would name them.
import type { Field } from "@islet/core";
import type { Namer, OutcomeCoding } from "@islet/core/schema";
import { hasRange } from "@islet/core/schema";

/** "Stroke", "Stage: III" or "HbA1c above 7". */
export function outcomeText(
  { name, positive, positiveAbove, followUp, levels }: OutcomeCoding,
  namer: Namer,
): string {
  if (levels || (!positive && positiveAbove === undefined)) return namer.column(name);
  if (!positive) return `${namer.column(name)} above ${positiveAbove} ${namer.unit(name) ?? ""}`.trimEnd();
  const values = positive.map((value) => namer.value(name, value)).join(" or ");
  if (/^(status|outcome|event)$/i.test(namer.column(name)) && /^(?!yes|true|positive)\p{L}{3}/iu.test(values))
    return values;
  return /^(1(\.0)?|yes|true|positive)$/i.test(values) && !followUp?.competing?.length
    ? namer.column(name)
    : `${namer.column(name)}: ${values}`;
}

function inUnit(time: number | string, unit?: string): string {
  return unit ? `${time} ${Number(time) === 1 ? unit.replace(/s$/, "") : unit}` : `time ${time}`;
}

/** "5 years", or "time 5" where the unit is not known. 1826.25 days can only have been typed as 5 years. */
export function timeText(time: number | string, outcome: OutcomeCoding | undefined): string {
  const unit = outcome?.followUp?.unit;
  const years = unit === "days" ? Number(time) / 365.25 : Number.NaN;
  return Number.isInteger(years) && years > 0 ? inUnit(years, "years") : inUnit(time, unit);
}

/** "by 5 years", or for a risk that counts from a later origin "between 50 and 80 years". */
export function periodText(
  time: number | string,
  outcome: OutcomeCoding | undefined,
  origin?: number,
): string {
  if (!origin) return `by ${timeText(time, outcome)}`;
  const unit = outcome?.followUp?.unit;
  return `between ${unit ? origin : inUnit(origin)} and ${inUnit(time, unit)}`;
}

const PLAIN_NAMES = new Map([
  ["auto", "a blend of regression and decision-tree models"],
  ["logistic", "logistic regression"],
  ["baseline", "the same model on the baseline predictors"],
  ["old model", "the old one"],
  ["cox", "Cox regression"],
  ["fine-gray", "Fine-Gray regression"],
  ["ordinal", "ordinal regression"],
  ["multinomial", "multinomial regression"],
  ["naive-bayes", "a model that weighs each predictor on its own"],
  ["random-forest", "a random forest"],
]);

export function plainName(name: string): string {
  return PLAIN_NAMES.get(name) ?? name;
}

/** The name that tables use, and what it means. */
export function modelText({ name, summary }: { name: string; summary?: string }): string {
  // "Cox regression" needs no "cox" before it.
  if (PLAIN_NAMES.get(name)?.toLowerCase().startsWith(name)) return plainName(name);
  const meaning =
    PLAIN_NAMES.get(name) ?? summary?.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase());
  return meaning ? `${name} (${meaning})` : name;
}

/** What a published equation takes for one of its inputs. */
export function inputText(field: Field): string {
  if (field.type === "category") return `${field.name}: ${field.categories.join(" or ")}`;
  if (field.pair) return `${field.name}: yes or no, or 1 or 0`;
  return `${field.name}: a number${hasRange(field) ? ` from ${field.range.join(" to ")}` : ""}`;
}
