// Ways in which people type one answer. Each family lists its answers, and each answer its spellings, folded.
import { foldText } from "@islet/core/schema";

type Family = readonly (readonly string[])[];

const ROMAN = ["i", "ii", "iii", "iv", "v", "vi"];
const YES_NO: Family = [
  ["no", "n", "false", "unchecked", "nein", "nee", "non", "não", "nej"],
  ["yes", "y", "true", "checked", "ja", "oui", "si", "sí", "sì", "sim"],
];
const RESULTS: Family = [
  ["negative", "neg", "-ve"],
  ["positive", "pos", "+ve"],
];
const WORDS: readonly Family[] = [
  YES_NO,
  RESULTS,
  [
    ["female", "f", "woman"],
    ["male", "m", "man"],
  ],
];
/** A number could mean anything, so these count only in a column that holds nothing else. */
const WITH_NUMBERS: readonly Family[] = [
  YES_NO.map((words, at) => [...words, String(at)]),
  ROMAN.map((numeral, at) => [numeral, String(at + 1)]),
];

function answerIn(family: Family, text: string): number {
  return family.findIndex((spellings) => spellings.includes(foldText(text)));
}

/**
 * Returns a function that gives a text's answer, or -1, in the family that a column's texts belong to. One answer
 * alone proves nothing, since M may be "married" or "mild".
 */
export function answersFor(texts: readonly string[]): (text: string) => number {
  if (texts.length > 100) return () => -1;
  const shows = (family: Family): boolean =>
    new Set(texts.map((text) => answerIn(family, text)).filter((at) => at >= 0)).size > 1;
  const hasWords = texts.some((text) => Number.isNaN(Number(text)));
  const family =
    WITH_NUMBERS.find(
      (answers) => hasWords && shows(answers) && texts.every((text) => answerIn(answers, text) >= 0),
    ) ?? WORDS.find(shows);
  return (text) => (family ? answerIn(family, text) : -1);
}

/** 0 or 1 for each text, if all are of one unmistakable pair. */
export function asPair(texts: readonly string[]): number[] | undefined {
  return [WITH_NUMBERS[0], RESULTS]
    .map((family) => texts.map((text) => answerIn(family, text)))
    .find((answers) => !answers.includes(-1));
}

/** The other answer of an unmistakable pair, spelled in the same way: female for male, and M for F. */
export function oppositeOf(text: string): string | undefined {
  const family = WORDS.find((answers) => answerIn(answers, text) >= 0);
  if (!family) return undefined;
  const answer = answerIn(family, text);
  const other = family[1 - answer][family[answer].indexOf(foldText(text))] ?? family[1 - answer][0];
  if (text === text.toUpperCase()) return other.toUpperCase();
  return text === text.toLowerCase() ? other : other[0].toUpperCase() + other.slice(1);
}
