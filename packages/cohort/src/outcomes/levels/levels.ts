// Which of the target's values are which level.

import { ANSWERS, type Answer, asking, InputError, listOf, quote } from "@islet/core/errors";
import { type Levels, MOST_LEVELS, spansOf } from "@islet/core/outcomes";
import type { OutcomeCoding } from "@islet/core/schema";
import { categoryMatcher } from "@islet/tables/cells";
import type { Profile } from "../../profile.ts";
import { unknownLevels } from "../classes.ts";
import type { NewOutcomeOptions } from "../reader.ts";

export type Coded = NonNullable<OutcomeCoding["levels"]>;
export type LevelOptions = Pick<NewOutcomeOptions, "ordered" | "classes" | "cut">;

export const keyOf = (ordered: boolean): "ordered" | "classes" => (ordered ? "ordered" : "classes");

/** A + joins values, unless the column has a value with one, such as "2+". */
function valuesIn(item: string, match: (text: string) => string | undefined): string[] | undefined {
  const whole = match(item);
  if (whole !== undefined) return [whole];
  for (const { index } of item.matchAll(/\+/g)) {
    const first = match(item.slice(0, index).trim());
    const rest = first !== undefined && valuesIn(item.slice(index + 1).trim(), match);
    if (rest) return [first, ...rest];
  }
  return undefined;
}

/** The position of the level that `cut` names, by its name or by one of its values. */
export function cutOf({ names, values, ordered }: Omit<Coded, "cut">, cut: LevelOptions["cut"]): number {
  if (cut === undefined) return ordered ? Math.floor(names.length / 2) : names.length - 1;
  const named = categoryMatcher([...new Set([...names, ...values.flat()])], ".")(String(cut));
  const at = names.findIndex((name, level) => name === named || values[level].some((own) => own === named));
  const choices = names.slice(Number(ordered));
  if (at >= Number(ordered)) return at;
  throw new InputError(
    `\`cut\` ${quote(String(cut))} ${at === 0 ? "is in the lowest grade, which everyone reaches" : "is no level"}. Choose from: ${listOf(choices.map(quote), MOST_LEVELS)}.`,
  );
}

export function levelsByOptions(target: Profile, options: LevelOptions): Coded {
  if (options.ordered !== undefined && options.classes !== undefined)
    throw new InputError("Give `ordered` or `classes`, not both.");
  const ordered = options.ordered !== undefined;
  const [key, items] = [keyOf(ordered), [options.ordered ?? options.classes ?? []].flat().map(String)];
  if (items.length < 3)
    throw new InputError(
      `\`${key}\` needs at least 3 levels. For an outcome with two, name the one to predict with \`positive\`.`,
    );
  if (items.length > MOST_LEVELS)
    throw new InputError(
      `\`${key}\` has ${items.length} levels, and the most is ${MOST_LEVELS}. Merge some, as in "a+b".`,
    );
  const known = target.category().levels;
  const match = categoryMatcher(known, target.cleaning.mark);
  const values = items.map((item) => {
    const found = valuesIn(item, match);
    if (found) return found;
    throw new InputError(
      `No row of ${quote(target.name)} is ${quote(item)}. Its values are ${listOf(known.toSorted().map(quote), MOST_LEVELS)}.`,
    );
  });
  const twice = values.flat().find((value, at, all) => all.indexOf(value) < at);
  if (twice !== undefined) throw new InputError(`\`${key}\` names ${quote(twice)} twice.`);
  const levels = { names: values.map((own) => own.join("+")), values, ordered };
  return { ...levels, cut: cutOf(levels, options.cut) };
}

/** Each value's level. One that says that the outcome is not known has -1, and any other that is in no level is asked about. */
export function levelOfValues(
  target: Profile,
  { names, values, ordered }: Coded,
  isSaved: boolean,
): number[] {
  const match = categoryMatcher([...new Set([...values.flat(), ...names])], target.cleaning.mark);
  const { levels: found } = target.category();
  const places = found.map((value) => {
    const same = match(value);
    return names.findIndex((name, level) => name === same || values[level].some((own) => own === same));
  });
  const unknown = unknownLevels(target);
  const others = found.filter((value, at) => places[at] < 0 && !unknown.includes(value));
  if (others.length === 0) return places;
  const key = keyOf(ordered);
  const added: Answer[] =
    isSaved || ordered || names.length + others.length > MOST_LEVELS
      ? []
      : [{ text: "Each is a class of its own", change: { classes: [...others, ...names] } }];
  throw asking(
    [target.name],
    `Column ${quote(target.name)} has ${listOf(others.map(quote))}, but ${isSaved ? "the model's" : "the"} levels are ${listOf(names.map(quote), MOST_LEVELS)}. ` +
      `${isSaved ? `Give this table's values for those levels, in the same order, with \`${key}\`` : `Add every value to \`${key}\``}, or name those for an unknown outcome with \`missing\`.`,
    [...added, ANSWERS.missing(target.name, others)],
  );
}

/** Which risk of a saved model of levels is that of a study's chosen cut. */
export function positionOfCut(theirs: Levels, { levels }: OutcomeCoding): number {
  if (levels?.ordered !== theirs.ordered || String(levels.names) !== String(theirs.names))
    throw new InputError(
      `It predicts the levels ${listOf(theirs.names.map(quote), MOST_LEVELS)}. Give the study the same, with \`${keyOf(theirs.ordered)}\`.`,
    );
  const wanted = String(spansOf(levels).at(-1));
  return spansOf(theirs).findLastIndex((span) => String(span) === wanted);
}
