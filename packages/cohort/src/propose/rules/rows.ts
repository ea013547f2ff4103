// Rules for a table whose rows are not one patient each, with one outcome. Leaving a column out seldom settles these.
import type { Question } from "@islet/core/errors";
import { foldText } from "@islet/core/schema";
import { frequencies, percentages, totals } from "./counted-rows.ts";
import { datedFollowUp } from "./dated-follow-up.ts";
import type { Evidence, RowRule } from "./row-rule.ts";
import { matchedSets, survey } from "./samples.ts";
import { lateEntry, severalFollowUps, stackedEndpoints, startAndStop } from "./several-rows.ts";

type Rules = Readonly<Record<string, RowRule>>;

/** Each is another reading of a patient's several rows, so only the first that finds anything is heard. */
const READINGS: Rules = {
  "start-and-stop": startAndStop,
  "stacked-endpoints": stackedEndpoints,
  "several-follow-ups": severalFollowUps,
};

function questionsBy(rules: Rules, evidence: Evidence): Question[] {
  return Object.entries(rules).flatMap(([rule, find]) =>
    find(evidence).map((question) => ({ ...question, rule })),
  );
}

function unanswered(questions: readonly Question[], vouched: readonly string[] = []): Question[] {
  return questions.filter(({ columns }) => !vouched.map(foldText).includes(foldText(columns[0])));
}

function firstReading(rules: Rules, evidence: Evidence): Question[] {
  const all = questionsBy(rules, evidence);
  return all.filter(({ rule }) => rule === all[0].rule);
}

/** Matched sets would otherwise be asked about as patients. */
export function questionsBeforePatients(evidence: Evidence): Question[] {
  return unanswered(questionsBy({ "matched-sets": matchedSets }, evidence), evidence.options.known);
}

export function questionsForTraining(evidence: Evidence): Question[] {
  const { known = [], features = [] } = evidence.options;
  return [
    ...unanswered(
      [
        ...questionsBy({ frequencies, totals, "dated-follow-up": datedFollowUp }, evidence),
        ...firstReading(READINGS, evidence),
      ],
      known,
    ),
    ...unanswered(questionsBy({ percentages, survey }, evidence), [...known, ...features]),
  ];
}

/** A model's own predictors were vouched for in training. */
export function questionsForNewPatients(evidence: Evidence, predictors: readonly string[]): Question[] {
  return unanswered(
    [
      ...questionsBy({ frequencies, totals }, evidence),
      ...firstReading({ ...READINGS, "late-entry": lateEntry }, evidence),
    ],
    [...(evidence.options.known ?? []), ...predictors],
  );
}
