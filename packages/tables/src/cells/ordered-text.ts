// Text that counts up, such as 2009_10, Q3 2020 or wave 2.

import { foldText } from "@islet/core/schema";
import { looksLikeDate } from "./dates.ts";

function numbersIn(text: string): number[] {
  const isYear = (digits: string): number => Number(/^(19|20)\d\d$/.test(digits));
  return (text.match(/\d+/g) ?? []).toSorted((a, b) => isYear(b) - isYear(a)).map(Number);
}

/** Each text's rank, by its year and then its other numbers. Undefined unless they differ only in their numbers. */
export function ranksOfTexts(texts: readonly string[]): number[] | undefined {
  const forms = new Set(
    texts.map((text) =>
      foldText(text)
        .replace(/\d+/g, "0")
        .replace(/[\s_/-]+/g, ""),
    ),
  );
  if (forms.size > 1 || !/\d/.test(texts[0] ?? "0") || texts.some(looksLikeDate)) return undefined;
  const keys = texts.map((text) =>
    numbersIn(text)
      .map((number) => String(number).padStart(16, "0"))
      .join(),
  );
  return ranksAmong(keys);
}

/** Each key's position among the distinct ones, in order. */
export function ranksAmong(keys: readonly string[], compare?: (a: string, b: string) => number): number[] {
  const ranks = new Map([...new Set(keys)].sort(compare).map((key, rank) => [key, rank]));
  return keys.map((key) => ranks.get(key) ?? -1);
}
