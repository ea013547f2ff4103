// Made-up patients, from the schema's aggregates alone.

import type { Field } from "@islet/core";
import type { NumberField } from "@islet/core/schema";
import {
  countBelow,
  createRandom,
  indexOfMinimum,
  randomNormal,
  range,
  shuffle,
  sumOf,
} from "@islet/numeric";
import { choicesOf } from "./wording.ts";

/** A cleaned cell: a number, with a date as its days from 1970-01-01, or a category. NaN or "" is missing. */
export type Value = number | string;

export function isBlank(value: Value): boolean {
  return value === "" || Number.isNaN(value);
}

function within({ range: [low, high] }: NumberField, value: number): number {
  return Math.min(high, Math.max(low, value));
}

/** They stand for "a typical patient" in explanations. */
export function typicalValues(field: Field, count: number, seed: number): Value[] {
  const random = createRandom(seed);
  const shares = Array.from(shuffle(range(count), random), (rank) => (rank + 0.5) / count);
  if (field.type === "category") {
    const upTo = field.shares.map((_, at) => sumOf(field.shares.slice(0, at + 1)));
    return shares.map(
      (share) => field.categories[countBelow(upTo, share * sumOf(field.shares), false)] ?? "",
    );
  }
  if (field.pair) {
    const [low, high] = field.pair;
    return shares.map((share) => (share < (field.mean - low) / (high - low) ? high : low));
  }
  // In mirrored pairs, so that their mean is the column's.
  const half = Array.from({ length: count / 2 }, () => randomNormal(random));
  const draws = half.flatMap((draw) => [draw, -draw]);
  return shares.map((share) => within(field, field.mean + field.sd * draws[Math.floor(share * count)]));
}

/** What a blank could well have been. Numbers are in order, and reach two standard deviations from the mean. */
export function plausibleValues(field: Field): readonly Value[] {
  if (field.type === "category") return field.categories.length > 0 ? field.categories : [""];
  const digits = field.date
    ? 0
    : Math.max(0, 1 - Math.floor(Math.log10(2 * field.sd || 1)) - Number(field.sd >= 2.5));
  const at = (z: number): number => Number((field.mean + z * field.sd).toFixed(Math.min(20, digits)));
  const range = field.usual ?? field.range;
  return choicesOf(field) ?? [-2, -1, 0, 1, 2].map((z) => within({ ...field, range }, at(z)));
}

/** The commonest category, the median, or the choice that is nearest to that. */
export function likeliestValue(field: Field): Value {
  if (field.type === "number" && !choicesOf(field)) return field.median ?? field.mean;
  const values = plausibleValues(field);
  const distances =
    field.type === "category"
      ? field.shares.map((share) => -share)
      : values.map((value) => Math.abs(Number(value) - (field.median ?? field.mean)));
  return values[indexOfMinimum(distances)] ?? "";
}
