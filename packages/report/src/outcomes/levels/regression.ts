// The words that go with the equation of an ordinal or a multinomial regression.

import { levelNames, pText } from "@islet/pages";
import type { Equation, Evaluation } from "@islet/recipes";
import { cite } from "../../manuscript/references.ts";
import type { OutcomeKind } from "../outcome-kind.ts";

/** So many terms are named as differing between cuts. */
const MOST_NAMED = 5;
const SUM = "multiply each value by its coefficient, and add";

function checks({ ordinal }: Equation, terms: readonly string[]): string[] {
  if (!ordinal) return [];
  if (!ordinal.proportional)
    return [
      "Proportional odds were not tested, since there are too many terms and grades, or too few patients.",
    ];
  const { p, terms: each } = ordinal.proportional;
  const test = `Brant's test, ${pText(p)}`;
  if (!(p < 0.05)) return [`There is no clear sign that the odds are not proportional (${test}).`];
  const differing = [...terms.keys()]
    .filter((at) => each[at] < 0.05 / terms.length)
    .sort((a, b) => each[a] - each[b])
    .slice(0, MOST_NAMED);
  const named =
    differing.length > 0 ? `, most clearly for ${differing.map((at) => terms[at]).join(", ")}` : "";
  return [
    `The odds are not proportional (${test})${named}. Each ratio is then an average over the cuts. With --model multinomial, each grade has its own.`,
  ];
}

function headerOf({ multinomial }: Equation, evaluation: Evaluation): string[] {
  if (!multinomial)
    return ["Log odds of a grade or higher, in raw units", "Coefficient", "Common odds ratio"];
  const { all } = levelNames(evaluation);
  const own = all[evaluation.outcome.levels?.names.indexOf(multinomial.levels[0].level) ?? 1];
  return [`Log odds of ${own} against ${all[0]}, in raw units`, "Coefficient", `Odds ratio (${own})`];
}

export const levelRegression = (model: string): OutcomeKind["regression"] => ({
  model,
  ratio: "oddsRatio",
  headerOf,
  checks,
  parts(equation) {
    const { multinomial } = equation;
    if (!multinomial) return [equation];
    return multinomial.levels.map((own) => ({
      ...equation,
      ...own,
      multinomial: { ...multinomial, levels: [own] },
    }));
  },
  intercepts: ({ ordinal }, evaluation) =>
    ordinal?.cuts.map(({ level, intercept }) => [
      `(intercept: ${levelNames(evaluation).cut(level)})`,
      intercept,
    ]),
  riskNote: ({ ordinal }) =>
    ordinal
      ? `To get the risk of a grade or higher, ${SUM} that grade's intercept. The risk is 1 / (1 + exp(-sum)), and 1 for the lowest grade. Take away the next grade's, to get the risk of the grade alone.`
      : `For each level's sum, ${SUM} the intercept. The sum is 0 for the level that the others are set against. A level's risk is its exp(sum), divided by the total of exp(sum) over all levels.`,
  methods: ({ ordinal }) =>
    ordinal?.proportional ? `Proportional odds were tested by Brant's method${cite("brant")}.` : "",
  limitation: ({ ordinal }) =>
    (ordinal?.proportional?.p ?? 1) < 0.05
      ? "The odds were not proportional, so each odds ratio is an average over the cuts between grades."
      : "",
  sizeNote(evaluation, forManuscript) {
    const { ordered, cut, chosen } = levelNames(evaluation);
    return ordered
      ? `That minimum is for a logistic regression of ${cut(chosen)} against the rest, and not for every grade.`
      : `The criteria are in the form that Pate and others gave them for multinomial regression${forManuscript ? cite("pate") : ""}. The parameters are counted for one class against the reference.`;
  },
});
