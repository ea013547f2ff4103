// Proposing: a design for what the plan leaves open, or all the questions that stand in its way.
import { ANSWERS, askingAll, InputError, listOf, quote } from "@islet/core/errors";
import type { RawTable } from "@islet/tables/cells";
import type { Design } from "../apply/cohort-of.ts";
import type { StudyRows } from "../apply/study-rows.ts";
import { readScore } from "../existing-score.ts";
import type { Checks, TableOptions } from "../options.ts";
import type { OutcomeReader } from "../outcomes/reader.ts";
import { isAnotherWeight } from "../side-columns.ts";
import { assignRoles, type Role, type Wishes } from "./assign-roles.ts";
import { leaksIn, otherOutcomes, questionOf } from "./leaks.ts";
import { surroundingsOf } from "./measurement.ts";
import { askAboutStrandedValues } from "./stranded.ts";

export function proposeDesign(
  whole: RawTable,
  rows: StudyRows,
  wishes: readonly Wishes[],
  reader: OutcomeReader,
  options: TableOptions & Checks,
): Design {
  const { names, profiles, labels, weights, observed, sides } = rows;
  const [target, ...besideTarget] = sides.outcome;
  const hasVisits = options.visitTime !== undefined;
  const { roles: assigned, ...patients } = assignRoles(profiles, wishes, target, labels, rows.group);
  const roles = assigned.map(
    (role, at): Role =>
      sides.weight !== undefined &&
      !wishes[at].named &&
      !wishes[at].role &&
      isAnotherWeight(role.predictor?.column, weights)
        ? { leftOut: "another sampling weight" }
        : role,
  );
  const scores = sides.compared.map((at) => readScore(profiles[at], surroundingsOf(profiles)));
  askAboutStrandedValues(whole, profiles, roles);
  const predictors = roles.flatMap(({ predictor }) => predictor ?? []);
  const leaks = [
    ...leaksIn(predictors, profiles[target], labels, observed),
    ...(hasVisits && options.visits === undefined
      ? otherOutcomes(
          predictors,
          profiles.filter((_, at) => !besideTarget.includes(at)),
        )
      : []),
  ];
  const refused = leaks.filter(
    ({ name, kind }) => !options.allowLeaks && (kind === "copy" || !wishes[names.indexOf(name)].known),
  );
  const questions = [
    ...roles.flatMap(({ question }) => question ?? []),
    ...refused.map((leak) => questionOf(leak, reader)),
  ];
  for (const [at, name] of names.entries())
    if (
      wishes[at].role === "unstated" &&
      roles[at].predictor &&
      !wishes[at].known &&
      !questions.some(({ columns }) => columns.includes(name))
    )
      questions.push({
        columns: [name],
        text: `The plan does not say what ${quote(name)} is. Is it a predictor?`,
        answers: [ANSWERS.drop(name), ANSWERS.known(name)],
      });
  if (questions.length > 0) throw askingAll(questions);

  const leftOut = roles.flatMap(({ leftOut: reason }, at) =>
    reason ? { name: names[at] || `column ${at + 1}`, reason } : [],
  );
  if (predictors.length === 0 && !options.scoresOnly && !hasVisits) {
    const reasons = listOf(leftOut.map(({ name, reason }) => `${quote(name)} (${reason})`));
    throw new InputError(
      `There is no predictor.${reasons && ` Islet left out ${reasons}.`} Name those to use with \`features\`.`,
    );
  }
  return { predictors, scores, patients, hasVisits, leftOut, leaks };
}
