// Which of the target's values mean what. Every type of outcome starts from this.

import { type CategoryColumn, InputError, levelCounts } from "@islet/core";
import { ANSWERS, asking, listOf, quote } from "@islet/core/errors";
import { OUTCOME_KINDS, type OutcomeType } from "@islet/core/outcomes";
import { LEAST_PATIENTS, type OutcomeCoding, patientCounts } from "@islet/core/schema";
import { CENSORED, COMPETING, EVENT, indicesWhere, take } from "@islet/numeric";
import { asPair, categoryMatcher, checkComputed, parseNumber, saysUnknown } from "@islet/tables/cells";
import { suspectsIn } from "@islet/tables/codes";
import { isNumeric, type Profile } from "../profile.ts";
import { offerOfLevels } from "./levels/questions.ts";
import type { Labelled, NewOutcomeOptions } from "./reader.ts";

export type ClassOptions = Pick<NewOutcomeOptions, "positive" | "negative" | "positiveAbove" | "competing">;

/** The target's values, by what they mean. */
export interface Classes {
  readonly positive: readonly string[];
  readonly negative: readonly string[];
  readonly competing?: readonly string[];
}

export const UNLABELLED = 2;
export const MOST_CHOICES = 12;

function valuesWithCounts(column: CategoryColumn): string {
  const counts = levelCounts(column);
  const order = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  return listOf(order.map((level) => `${quote(column.levels[level])} (${counts[level]})`));
}

export function levelsNamed(target: Profile, given: ClassOptions["positive"]): string[] {
  const match = categoryMatcher(target.category().levels, target.cleaning.mark);
  return [given ?? []]
    .flat()
    .map(String)
    .map((value) => {
      const level = match(value);
      if (level !== undefined) return level;
      throw new InputError(
        `No row of ${quote(target.name)} is ${quote(value)}. Its values are ${valuesWithCounts(target.category())}.`,
      );
    });
}

/** The values that say that the outcome is not known, in words or by a code such as 9 beside 0 and 1. */
export function unknownLevels({ category, tally, cleaning }: Profile): string[] {
  const { sure, possible } = suspectsIn(tally);
  const isCode = (level: string): boolean =>
    [...sure, ...possible].includes(parseNumber(level, cleaning.mark));
  return category().levels.filter((level) => saysUnknown(level) || isCode(level));
}

/** 0 or 1 for each level, if all are of one unmistakable pair. */
export function pairOf(levels: readonly string[], { cleaning }: Profile): number[] | undefined {
  return asPair(levels.map((level) => String(parseNumber(level, cleaning.mark)).replace("NaN", () => level)));
}

/** Sorts the `known` values by the options. `others` are all that are not positive, and `negative` any that the user named. */
export function classesOf(
  target: Profile,
  known: readonly string[],
  options: ClassOptions,
  hasFollowUp = false,
): { positive: string[]; negative?: string[]; others: string[] } {
  const negative = options.negative === undefined ? undefined : levelsNamed(target, options.negative);
  const pair = pairOf(known, target);
  const positive =
    options.positive !== undefined
      ? levelsNamed(target, options.positive)
      : known.filter((_, at) => pair?.[at] === 1);
  // A flag for censoring is 1 for the censored in some conventions, and for the event in others.
  const mayMeanCensored = target.hint === "censoring" || (hasFollowUp && target.hint === "survival");
  if (options.positive === undefined && (!pair || mayMeanCensored)) {
    const offer = offerOfLevels(hasFollowUp ? [] : known, target.cleaning.mark);
    throw asking(
      [target.name],
      `Which value of ${quote(target.name)} is the outcome to predict? ${mayMeanCensored ? "By its name, it may mark those who were censored. " : ""}Its values are ${valuesWithCounts(target.category())}. ` +
        `Name it, or several between commas, with \`positive\`${isNumeric(target) ? ", or give a cut-off with `positiveAbove`" : ""}.` +
        offer.text,
      [
        ...(known.length > MOST_CHOICES
          ? []
          : known.toSorted().map((level) => ({ text: level, change: { positive: [level] } }))),
        ...offer.answers,
      ],
      { several: true, typed: isNumeric(target) ? "positiveAbove" : undefined },
    );
  }
  const both = negative?.find((level) => positive.includes(level));
  if (both !== undefined) throw new InputError(`${quote(both)} cannot be both positive and negative.`);
  return { positive, negative, others: known.filter((level) => !positive.includes(level)) };
}

/** `classes` has 0, 1 or `UNLABELLED` for each row. */
export function labelledRows(
  target: Profile,
  classes: Uint8Array,
  type: OutcomeType,
): Pick<Labelled, "rows" | "labels"> {
  const rows = indicesWhere(classes.length, (row) => classes[row] !== UNLABELLED);
  const labels = take(classes, rows);
  if (OUTCOME_KINDS[type].rarer(Number(labels.includes(1)), Number(labels.includes(0))) > 0)
    return { rows, labels };
  throw new InputError(
    `Every row has the same outcome, and a model needs both. ${quote(target.name)} holds ${valuesWithCounts(target.category())}.`,
  );
}

/** `ofBlank` is the class of a row with no value. */
export function byClasses(
  target: Profile,
  { positive, negative, competing = [] }: Classes,
  type: OutcomeType,
  ofBlank = UNLABELLED,
): Labelled {
  const { name } = target;
  const { levels, codes } = target.category();
  const classOf = levels.map((level) =>
    positive.includes(level) ? 1 : negative.includes(level) || competing.includes(level) ? 0 : UNLABELLED,
  );
  const unknown = levels.filter((_, level) => classOf[level] === UNLABELLED);
  const missing = unknownLevels(target).filter((level) => unknown.includes(level));
  const coding = {
    name,
    positive: [...positive],
    negative: negative.toSorted(),
    ...(missing.length > 0 && { missing }),
    ...(missing.length < unknown.length && { othersLeftOut: true }),
  };
  const classes = new Uint8Array(codes.map((code) => (code < 0 ? ofBlank : classOf[code])));
  const readings =
    missing.length > 0
      ? [
          `In ${quote(name)}, ${missing.join(" or ")} is read as an unknown outcome, and those rows are left out.`,
        ]
      : [];
  return { ...labelledRows(target, classes, type), coding, competing, readings };
}

export function checkFilled(target: Profile): void {
  checkComputed(target.raw, target.cleaning);
  if (target.type === "empty")
    throw new InputError(`Column ${quote(target.name)} is empty, so no row has an outcome.`);
}

/** The classes of new patients. A value that training never saw is an error, unless it is `unknown`, and never a silent negative. */
export function knownClasses(
  target: Profile,
  coding: OutcomeCoding,
  unknown: readonly string[],
  competing: readonly string[] = [],
): Classes {
  const { positive = [], negative = [], otherNegatives, othersLeftOut } = coding;
  const trained = [...positive, ...negative, ...competing];
  const { levels } = target.category();

  const spelled = categoryMatcher(trained, target.cleaning.mark);
  // One table may have Yes and No where the other had 1 and 0.
  const answers = pairOf(trained, target);
  const match = (level: string): string | undefined =>
    spelled(level) ?? trained.find((_, at) => answers && answers[at] === pairOf([level], target)?.[0]);
  const others = levels.filter((level) => match(level) === undefined && !unknown.includes(level));
  if (others.length > 0 && !otherNegatives && !othersLeftOut) {
    throw asking(
      [target.name],
      `Column ${quote(target.name)} has ${listOf(others.map(quote))}, but the model's outcomes are ${listOf(trained.map(quote))}. ` +
        "Name the value that is the outcome with `positive`, or codes for an unknown one with `missing`.",
      levels.length > MOST_CHOICES
        ? []
        : [
            ...levels.map((level) => ({ text: `${level} is the outcome`, change: { positive: [level] } })),
            ANSWERS.missing(target.name, others),
          ],
    );
  }
  const among = (values: readonly string[]): string[] =>
    levels.filter((level) => values.some((value) => value === match(level)));
  const rest = [...among(negative), ...(otherNegatives ? others : [])];
  return { positive: among(positive), negative: rest, competing: among(competing) };
}

/** The outcome as a file may state it: a value that the user did not name, and that few patients have, is not listed. */
export function disclosedCoding(
  { coding, isSaved }: Omit<Labelled, "rows">,
  target: Profile,
  patients: Int32Array | undefined,
): OutcomeCoding {
  const { negative = [] } = coding;
  if (isSaved || negative.length < 2 || coding.othersLeftOut) return coding;
  const counts = patientCounts(target.category(), patients);
  const common = target
    .category()
    .levels.filter((level, at) => negative.includes(level) && counts[at] >= LEAST_PATIENTS);
  return common.length === negative.length
    ? coding
    : { ...coding, negative: common.sort(), otherNegatives: true };
}

/** Why each row's record ended. */
export function causesOf(status: Profile, labels: Uint8Array, competing: readonly string[]): Uint8Array {
  const { levels, codes } = status.category();
  const match = categoryMatcher(competing, status.cleaning.mark);
  const competes = levels.map((level) => competing.length > 0 && match(level) !== undefined);
  return labels.map((label, row) => (label ? EVENT : competes[codes[row]] ? COMPETING : CENSORED));
}
