import { type CategoryColumn, InputError, levelCounts } from "@islet/core";
import { ANSWERS, asking, listOf, quote } from "@islet/core/errors";
import { LEAST_PATIENTS, type Outcome, patientCounts } from "@islet/core/schema";
import { indicesWhere, take } from "@islet/numeric";
import { asPair, categoryMatcher, checkComputed, parseNumber, saysUnknown } from "@islet/tables/cells";
import { suspectsIn } from "@islet/tables/codes";
import { readMeasurement } from "./roles/measurement.ts";
import type { Profile } from "./roles/profile.ts";

type Values = readonly (string | number | boolean)[];

export interface OutcomeOptions {
  /** The values that mean the outcome happened. Needed unless the column is an unmistakable pair. */
  readonly positive?: Values;
  /** The values that mean it did not. Rows with any other are then left out. */
  readonly negative?: Values;
  /** For a numeric column: the outcome happened above this value. */
  readonly positiveAbove?: number;
  /** With follow-up, the column is a status, and these are its competing events. `negative` then means censored. */
  readonly competing?: Values;
  /** The user says that a numeric column holds no codes. */
  readonly numeric?: boolean;
}

export interface Labelled {
  readonly outcome: Outcome;
  /** The rows that have an outcome, and their labels. */
  readonly rows: Int32Array;
  readonly labels: Uint8Array;
  /** For a status: the values that are competing events. */
  readonly competing?: readonly string[];
  readonly readings: readonly string[];
}

const UNLABELLED = 2;
const MOST_CHOICES = 12;
/** In a status, those lost to follow-up are censored, and not unknown. */
const LOST = /lost|ltfu|perdu/i;

function valuesWithCounts(column: CategoryColumn): string {
  const counts = levelCounts(column);
  const order = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  return listOf(order.map((level) => `${quote(column.levels[level])} (${counts[level]})`));
}

function levelsNamed(target: Profile, given: Values): string[] {
  const match = categoryMatcher(target.category().levels, target.cleaning.mark);
  return given.map(String).map((value) => {
    const level = match(value);
    if (level !== undefined) return level;
    throw new InputError(
      `No row of ${quote(target.name)} is ${quote(value)}. Its values are ${valuesWithCounts(target.category())}.`,
    );
  });
}

/** The values that say that the outcome is not known, in words or by a code such as 9 beside 0 and 1. */
function unknownLevels({ category, tally, cleaning }: Profile, isStatus = false): string[] {
  const { sure, possible } = suspectsIn(tally);
  const isCode = (level: string): boolean =>
    [...sure, ...possible].includes(parseNumber(level, cleaning.mark));
  return category().levels.filter(
    (level) => (saysUnknown(level) && !(isStatus && LOST.test(level))) || isCode(level),
  );
}

/** 0 or 1 for each level, if all are of one unmistakable pair. */
function pairOf(levels: readonly string[], { cleaning }: Profile): number[] | undefined {
  return asPair(levels.map((level) => String(parseNumber(level, cleaning.mark)).replace("NaN", () => level)));
}

/** Beside no and yes, a third answer could be a negative or an unknown. The 2 of 0, 1, 2 is only the next grade. */
function askAboutThirdAnswers(target: Profile, known: readonly string[], positive: readonly string[]): void {
  const others = known.filter((level) => !positive.includes(level));
  const isBelowZero = (level: string): boolean => parseNumber(level, target.cleaning.mark) < 0;
  const no =
    others.find((level) => positive.some((yes) => `${pairOf([level, yes], target)}` === "0,1")) ??
    (others.length === 2 && others.some(isBelowZero)
      ? others.find((level) => !isBelowZero(level))
      : undefined);
  const third = others.filter((level) => level !== no);
  const areGrades = known.every((level) => parseNumber(level, target.cleaning.mark) >= 0);
  if (no === undefined || third.length === 0 || areGrades) return;
  throw asking(
    [target.name],
    `Does ${listOf(third.map(quote))} in ${quote(target.name)} mean that the outcome did not happen? If so, add ` +
      `--negative ${quote(others.join(","))}. If it means that it is not known, add --negative ${quote(no)}, which leaves those rows out.`,
    [
      { text: "It did not happen", change: { negative: others } },
      { text: "It is not known", change: { negative: [no] } },
    ],
  );
}

function checkStatus(
  { name }: Profile,
  named: readonly string[],
  competing: readonly string[],
  unnamed: readonly string[],
): void {
  const both = competing.find((level) => named.includes(level));
  if (both !== undefined)
    throw new InputError(`${quote(both)} cannot be a competing event, and also the outcome or censoring.`);
  if (unnamed.length === 0) return;
  throw asking(
    [name],
    `What ${unnamed.length > 1 ? "do" : "does"} ${listOf(unnamed.map(quote))} mean in ${quote(name)}? Name each event after which the outcome cannot happen, such as death, with --competing, ` +
      "and the values for those who were censored with --negative.",
    unnamed.slice(0, MOST_CHOICES).flatMap((level) => [
      { text: `${level} is a competing event`, change: { competing: [level] } },
      { text: `${level} means censored`, change: { negative: [level] } },
    ]),
  );
}

function classesOf(
  target: Profile,
  options: OutcomeOptions,
): Record<"positive" | "negative" | "competing", string[]> {
  const { levels } = target.category();
  const unknown = unknownLevels(target, options.competing !== undefined);
  const competing = levelsNamed(target, options.competing ?? []);
  const known = levels.filter((level) => !unknown.includes(level) && !competing.includes(level));
  const negative = options.negative && levelsNamed(target, options.negative);
  const pair = pairOf(known, target);
  const positive = options.positive
    ? levelsNamed(target, options.positive)
    : known.filter((_, at) => pair?.[at] === 1);
  if (!options.positive && !pair) {
    throw asking(
      [target.name],
      `Which value of ${quote(target.name)} is the outcome to predict? Its values are ${valuesWithCounts(target.category())}. ` +
        "Name it, or several between commas, with --positive, or give a cut-off with --positive-above.",
      known.length > MOST_CHOICES
        ? []
        : known.map((level) => ({ text: level, change: { positive: [level] } })),
    );
  }
  const both = negative?.find((level) => positive.includes(level));
  if (both !== undefined) throw new InputError(`${quote(both)} cannot be both positive and negative.`);
  const others = known.filter((level) => !positive.includes(level));
  if (options.competing)
    checkStatus(
      target,
      [...positive, ...(negative ?? [])],
      competing,
      negative ? others.filter((level) => !negative.includes(level)) : others.length > 1 ? others : [],
    );
  else if (!negative) askAboutThirdAnswers(target, known, positive);
  return { positive, negative: negative ?? others, competing };
}

/** `classes` has 0, 1 or `UNLABELLED` for each row. */
function labelled(
  target: Profile,
  outcome: Outcome,
  classes: Uint8Array,
  readings: readonly string[],
  isStatus = false,
): Labelled {
  const rows = indicesWhere(classes.length, (row) => classes[row] !== UNLABELLED);
  const labels = take(classes, rows);
  if ((isStatus || labels.includes(0)) && labels.includes(1)) return { outcome, rows, labels, readings };
  throw new InputError(
    `Every row has the same outcome, and a model needs both. ${quote(target.name)} holds ${valuesWithCounts(target.category())}.`,
  );
}

function byCutOff(target: Profile, positiveAbove: number, numeric = false): Labelled {
  const wishes = { numeric, remedy: "name them with --missing" };
  const { column, missing, readings } = readMeasurement(target, wishes, { columns: 1, codes: new Set() });
  const cutOff = Math.fround(positiveAbove);
  const classes = Uint8Array.from(column.values, (value) =>
    Number.isNaN(value) ? UNLABELLED : Number(value > cutOff),
  );
  return labelled(
    target,
    { name: target.name, positiveAbove, ...(missing.length > 0 && { missing: [...missing] }) },
    classes,
    readings,
  );
}

function byClasses(
  target: Profile,
  positive: string[],
  negative: readonly string[],
  competing?: readonly string[],
): Labelled {
  const { name } = target;
  const { levels, codes } = target.category();
  const blanksAreCensored = competing !== undefined && negative.length === 0 && codes.includes(-1);
  const classOf = levels.map((level) =>
    positive.includes(level) ? 1 : negative.includes(level) || competing?.includes(level) ? 0 : UNLABELLED,
  );
  const unknown = levels.filter((_, level) => classOf[level] === UNLABELLED);
  const missing = unknownLevels(target).filter((level) => unknown.includes(level));
  const outcome = {
    name,
    positive,
    negative: negative.toSorted(),
    ...(missing.length > 0 && { missing }),
    ...(missing.length < unknown.length && { othersLeftOut: true }),
  };
  const ofBlank = blanksAreCensored ? 0 : UNLABELLED;
  const classes = new Uint8Array(codes.map((code) => (code < 0 ? ofBlank : classOf[code])));
  const readings =
    missing.length > 0
      ? [
          `In ${quote(name)}, ${missing.join(" or ")} is read as an unknown outcome, and those rows are left out.`,
        ]
      : [];
  if (blanksAreCensored)
    readings.push(`In ${quote(name)}, a blank is read as censored, since no other value means that.`);
  return { ...labelled(target, outcome, classes, readings, competing !== undefined), competing };
}

function checkFilled(target: Profile): void {
  checkComputed(target.raw, target.cleaning);
  if (target.type === "empty")
    throw new InputError(`Column ${quote(target.name)} is empty, so no row has an outcome.`);
}

export function readOutcome(target: Profile, options: OutcomeOptions): Labelled {
  checkFilled(target);
  if (options.positiveAbove === undefined) {
    const { positive, negative, competing } = classesOf(target, options);
    return byClasses(target, positive, negative, options.competing && competing);
  }
  if (options.competing)
    throw new InputError("With --follow-up, name the event with --positive, and not with a cut-off.");
  if (options.positive || options.negative)
    throw new InputError(
      `Give --${options.positive ? "positive" : "negative"} or --positive-above, not both.`,
    );
  return byCutOff(target, options.positiveAbove, options.numeric);
}

/** Labels for new patients. A value that training never saw is an error, and never a silent negative. */
export function readKnownOutcome(target: Profile, outcome: Outcome, numeric?: boolean): Labelled {
  checkFilled(target);
  const { positive = [], negative = [], positiveAbove, otherNegatives, othersLeftOut } = outcome;
  if (positiveAbove !== undefined) return byCutOff(target, positiveAbove, numeric);
  const competing = outcome.followUp?.competing ?? [];
  const trained = [...positive, ...negative, ...competing];
  const { levels } = target.category();
  const unknown = unknownLevels(target, outcome.followUp !== undefined);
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
        "Name the value that is the outcome with --positive, or codes for an unknown one with --missing.",
      levels.length > MOST_CHOICES
        ? []
        : [
            ...levels.map((level) => ({ text: `${level} is the outcome`, change: { positive: [level] } })),
            ANSWERS.missing(target.name, others),
          ],
    );
  }
  const among = (values: readonly string[]): string[] =>
    levels.filter((level) => values.includes(match(level) as string));
  const rest = [...among(negative), ...(otherNegatives ? others : [])];
  return byClasses(target, among(positive), rest, outcome.followUp && among(competing));
}

/** The outcome as a file may state it: a value that the user did not name, and that few patients have, is not listed. */
export function disclosedOutcome(
  outcome: Outcome,
  target: Profile,
  patients: Int32Array | undefined,
): Outcome {
  const { negative = [] } = outcome;
  if (negative.length < 2 || outcome.othersLeftOut) return outcome;
  const counts = patientCounts(target.category(), patients);
  const common = target
    .category()
    .levels.filter((level, at) => negative.includes(level) && counts[at] >= LEAST_PATIENTS);
  return common.length === negative.length
    ? outcome
    : { ...outcome, negative: common.sort(), otherNegatives: true };
}
