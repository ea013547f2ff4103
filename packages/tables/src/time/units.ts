// Units of time, as names and typed amounts spell them.
import { asking, InputError, quote } from "@islet/core/errors";
import { foldText, MILLISECONDS, TIME_UNITS, type TimeUnit } from "@islet/core/schema";

const WORDS: Readonly<Record<TimeUnit, string>> = {
  seconds: "seconds|secs?",
  minutes: "minutes?|mins?|minuten",
  hours: "hours?|hrs?|stunden|heures|horas",
  days: "days?|tagen?|tage|jours|d[ií]as|giorni|dagen",
  weeks: "weeks?|wks?|wochen|semaines|semanas",
  months: "months?|monaten?|mois|mes(es|i)|maanden",
  years: "years?|yrs?|jahren?|ann[ié](es)?|años",
};

/** In a column's name, these could mean anything. "m" could be minutes or months anywhere. */
const LETTERS: Readonly<Record<string, TimeUnit>> = {
  s: "seconds",
  second: "seconds",
  h: "hours",
  d: "days",
  w: "weeks",
  mo: "months",
  mos: "months",
  y: "years",
};

const PATTERNS = TIME_UNITS.map((unit) => [unit, new RegExp(`^(${WORDS[unit]})$`)] as const);
const unitOfWord = (word: string): TimeUnit | undefined =>
  PATTERNS.find(([, pattern]) => pattern.test(word))?.[0];

/** The unit that a text is, such as "yrs" or "d". */
export function unitSpelled(text = ""): TimeUnit | undefined {
  const word = foldText(text);
  return unitOfWord(word) ?? (Object.hasOwn(LETTERS, word) ? LETTERS[word] : undefined);
}

/** In day1_score, death_at_1_year and cigs_per_day, the word is part of what was measured. */
const NOT_A_UNIT = /(?<![\p{L}\d])(?:\d+|per)\P{L}?\p{L}+|\p{L}*[^\P{L}s](?=\P{L}?\d)/gu;

/** The one unit among the words of a column's name, such as "followUpDays". */
export function unitNamedIn(name: string): TimeUnit | undefined {
  const words = name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .replace(NOT_A_UNIT, " ")
    .split(/\P{L}+/u);
  const units = new Set(words.flatMap((word) => unitOfWord(word) ?? []));
  return units.size === 1 ? [...units][0] : undefined;
}

export interface Amount {
  readonly value: number;
  readonly unit: TimeUnit;
}

/** "18 months", "5y" or "1.5 days". */
export function parseAmount(text: string): Amount | undefined {
  const [, number, word] = /^\s*([+-]?(?:\d+\.?\d*|\.\d+))\s*(\p{L}+)\.?\s*$/u.exec(text) ?? [];
  const unit = unitSpelled(word);
  return unit && { value: Number(number), unit };
}

/** A horizon as a number in the follow-up's unit. It is typed as such a number, or with a unit. */
export function horizonIn(typed: string | number, unit: string | undefined): number {
  const amount = parseAmount(String(typed));
  if (!amount && Number.isNaN(Number(typed)))
    throw new InputError(
      `\`horizon\` ${quote(String(typed))} is no time. Give a number, alone or with one of: ${TIME_UNITS.join(", ")}.`,
    );
  if (!amount) return Number(typed);
  const known = unitSpelled(unit);
  if (!known)
    throw new InputError(
      `The follow-up has no stated unit, so give \`horizon\` ${quote(String(typed))} as a plain number.`,
    );
  return Number(((amount.value * MILLISECONDS[amount.unit]) / MILLISECONDS[known]).toPrecision(7));
}

type GivenUnits = { named?: TimeUnit; others?: TimeUnit };

/** What the option `timeUnit` says of one column, and of every column that states no unit. */
export function unitsGiven(option: string | readonly string[] = [], name: string): GivenUnits {
  const given: GivenUnits = {};
  for (const item of [option].flat()) {
    const sign = item.lastIndexOf("=");
    const unit = unitSpelled(item.slice(sign + 1));
    if (!unit)
      throw new InputError(
        `\`timeUnit\` ${quote(item)} names no unit. Choose from: ${TIME_UNITS.join(", ")}.`,
      );
    if (sign < 0) given.others = unit;
    else if (foldText(item.slice(0, sign)) === foldText(name)) given.named = unit;
  }
  return given;
}

/** `reason` starts the message. */
export function askForUnit(name: string, reason: string): InputError {
  return asking(
    [name],
    `${reason} Name the unit, as in \`timeUnit\` ${quote(`${name}=days`)}.`,
    TIME_UNITS.map((unit) => ({
      text: `${name} counts in ${unit}`,
      change: { timeUnit: [`${name}=${unit}`] },
    })),
  );
}
