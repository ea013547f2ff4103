// The questions that make an outcome one of levels, and that merge a rare level.

import { ANSWERS, type Answer, asking, countOf, quote } from "@islet/core/errors";
import type { Levels } from "@islet/core/outcomes";
import { MOST_LEVELS } from "@islet/core/outcomes";
import { compareText, foldText, LEAST_PATIENTS, type OutcomeCoding } from "@islet/core/schema";
import { indexOfMinimum } from "@islet/numeric";
import { type DecimalMark, parseNumber } from "@islet/tables/cells";

/** Common scales, each from its lowest grade. */
const SCALES = [
  "no none normal absent never minimal trace very-low low slight mild borderline moderate medium intermediate high marked severe very-high very-severe extreme proliferative critical",
  "excellent very-good vgood good fair poor very-poor",
  "0 i ii iii iv v vi",
].map((scale) => scale.split(" "));

/** The values from the lowest, if they are numbers or the words of one scale. */
function inOrder(values: readonly string[], mark: DecimalMark): string[] | undefined {
  const scales = SCALES.map((scale) => (value: string) => {
    const at = scale.indexOf(
      foldText(value)
        .replace(/^(grade|stage|class) /, "")
        .replace(" ", "-"),
    );
    return at < 0 ? Number.NaN : at;
  });
  const rankOf = [(value: string) => parseNumber(value, mark), ...scales].find((rank) =>
    values.every((value) => Number.isFinite(rank(value))),
  );
  return rankOf && values.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** For a target with no option: the sentence and the answers that would predict every one of its values. */
export function offerOfLevels(
  values: readonly string[],
  mark: DecimalMark,
): { text: string; answers: Answer[] } {
  if (values.length < 3 || values.length > MOST_LEVELS) return { text: "", answers: [] };
  const ordered = inOrder(values, mark);
  return {
    text: " Or should the model predict every value? Then list them with `ordered`, from the lowest grade, or with `classes`.",
    answers: [
      ...(ordered ? [{ text: `All of them, as grades: ${ordered.join(" < ")}`, change: { ordered } }] : []),
      {
        text: "All of them, as classes in no order",
        change: { classes: ordered ?? values.toSorted(compareText) },
      },
    ],
  };
}

/** `patients` has a count for each level. */
export function askAboutRareLevels(
  target: string,
  { names, values, ordered, cut }: NonNullable<OutcomeCoding["levels"]>,
  patients: readonly number[],
): void {
  const rare = indexOfMinimum(patients);
  if (patients[rare] >= LEAST_PATIENTS) return;
  /** Two levels that are left are a yes or no. */
  function changeTo(levels: readonly (readonly string[])[]): Answer["change"] {
    if (levels.length > 2) return { [ordered ? "ordered" : "classes"]: levels.map((own) => own.join("+")) };
    const positive = levels.find((own) => !ordered && own.includes(values[cut][0])) ?? levels[1];
    return { ordered: undefined, classes: undefined, cut: undefined, positive: [...positive] };
  }
  const others = [...names.keys()].filter((at) => (ordered ? Math.abs(at - rare) === 1 : at !== rare));
  const merged = others.map((other) => {
    const [first, second] = [Math.min(rare, other), Math.max(rare, other)];
    const levels = values.with(first, [...values[first], ...values[second]]).toSpliced(second, 1);
    return { text: `Merge it with ${names[other]}`, change: changeTo(levels) };
  });
  const dropped = { ...changeTo(values.toSpliced(rare, 1)), ...ANSWERS.missing(target, values[rare]).change };
  throw asking(
    [target],
    `Only ${countOf(patients[rare], "patient")} of ${quote(target)} ${patients[rare] === 1 ? "is" : "are"} ${quote(names[rare])}, and a level needs ${LEAST_PATIENTS} to be evaluated. ` +
      `Merge it with another in \`${ordered ? "ordered" : "classes"}\`, as in ${quote(`${names[others[0]]}+${names[rare]}`)}.`,
    [...merged, { text: "Leave those patients out", change: dropped }],
  );
}

/** New patients may lack a level, but must lie on both sides of the chosen cut. `present` are the levels that they have. */
export function askForScorableCut(target: string, levels: Levels, present: readonly number[]): void {
  const known = present.filter((level) => level >= 0);
  function divides(cut: number): boolean {
    const isAbove = (level: number): boolean => (levels.ordered ? level >= cut : level === cut);
    return known.some(isAbove) && !known.every(isAbove);
  }
  const choices = levels.names.filter((_, cut) => divides(cut));
  if (divides(levels.cut) || choices.length === 0) return;
  throw asking(
    [target],
    `The model's thresholds are for ${quote(levels.names[levels.cut])}${levels.ordered ? " or higher" : ""}, and these patients are all on one side of that. Which level should they be for here? Name it with \`cut\`.`,
    choices.map((cut) => ({ text: cut, change: { cut } })),
  );
}
