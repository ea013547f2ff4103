// Proposing: a design for what the plan leaves open, or all the questions that stand in its way.

import { numberColumn } from "@islet/core";
import { ANSWERS, askingAll, InputError, listOf, type Question, quote } from "@islet/core/errors";
import { foldText } from "@islet/core/schema";
import type { RawTable } from "@islet/tables/cells";
import type { Design } from "../apply/cohort-of.ts";
import { type Wanted, withDerived } from "../apply/derived.ts";
import { independentSample } from "../apply/groups.ts";
import type { StudyRows } from "../apply/study-rows.ts";
import type { Cohort } from "../cohort.ts";
import { readScore } from "../existing-score.ts";
import type { Checks, TableOptions } from "../options.ts";
import type { OutcomeReader } from "../outcomes/reader.ts";
import { isNumeric, profileOfColumn, rowValues } from "../profile.ts";
import { isAnotherWeight } from "../side-columns.ts";
import { assignRoles, type Role, type Wishes } from "./assign-roles.ts";
import { surroundingsOf } from "./measurement.ts";
import { givesAway } from "./rules/gives-away.ts";
import { doubtsIn, questionOf, type RuledDoubt } from "./rules/index.ts";
import { questionsBeforePatients, questionsForTraining } from "./rules/rows.ts";
import type { Study } from "./rules/rule.ts";
import { askAboutStrandedValues } from "./stranded.ts";

/** Naming a column as `known`, or among the `features`, vouches for it. Nobody can vouch for a copy. */
export function openDoubts(
  doubts: readonly RuledDoubt[],
  { known = [], features = [] }: Partial<TableOptions>,
): RuledDoubt[] {
  const vouched = new Set([...known, ...features].map(foldText));
  return doubts.filter(({ name, kind }) => kind === "copy" || !vouched.has(foldText(name)));
}

function questionsFrom(
  doubts: readonly RuledDoubt[],
  reader: OutcomeReader,
  options: TableOptions & Checks,
): Question[] {
  return options.allowLeaks
    ? []
    : openDoubts(doubts, options).map((doubt) => questionOf(doubt, reader.answersFor(doubt)));
}

/** Leaving the column out would not settle it, since `user` is derived from it. */
function questionOfSource({ name, kind, evidence, rule }: RuledDoubt, user: string): Question {
  const remedy = `${quote(user)} is derived from ${quote(name)}, so change its formula, or leave both out with \`drop\`.`;
  const drop = { text: `Leave out ${name} and ${user}`, change: { drop: [name, user] } };
  if (kind === "copy") return { columns: [name], rule, text: `${evidence} ${remedy}`, answers: [drop] };
  return {
    columns: [name],
    rule,
    text: `${evidence} ${remedy} If it is known when the prediction is made, add \`known\` ${quote(name)}.`,
    answers: [drop, ANSWERS.known(name)],
  };
}

/**
 * Columns that raise no doubt may give one that does, as two dates give the follow-up. A formula is nearly always
 * listed among the `features`, so only `known` vouches for it.
 */
function withDoubtsOfDerived(
  design: Design,
  study: Omit<Study, "doubts">,
  rowNumbers: Int32Array,
  { known, allowLeaks }: TableOptions & Checks,
): Design {
  const made = design.predictors.flatMap(({ column }) =>
    design.derivation?.columns.some(({ name }) => name === column.name)
      ? { column, profile: profileOfColumn(column, rowNumbers), distance: Infinity }
      : [],
  );
  if (made.length === 0) return design;
  const doubts = doubtsIn({ ...study, candidates: [...study.candidates, ...made] })
    .filter(({ name }) => made.some(({ column }) => column.name === name))
    // The other answers give a column a role, which a derived one cannot have.
    .map(({ answers, ...doubt }) => doubt);
  const open = allowLeaks ? [] : openDoubts(doubts, { known });
  if (open.length > 0) throw askingAll(open.map((doubt) => questionOf(doubt, [])));
  return { ...design, doubts: [...design.doubts, ...doubts] };
}

/** The last rule needs to know the patients, and any series. */
export function withGiveaways(cohort: Cohort, reader: OutcomeReader, options: TableOptions & Checks): Cohort {
  const { columns } = cohort.data.table;
  const doubts: RuledDoubt[] = [];
  const sample = independentSample(cohort);
  const found = (reader.sidesToCheck?.(sample) ?? [{ data: sample, side: "" }]).flatMap(({ data, side }) =>
    givesAway(data).map((doubt) => ({ ...doubt, evidence: `${doubt.evidence}${side}` })),
  );
  for (const doubt of found) {
    const name = columns.find((column) => column.name === doubt.name)?.source ?? doubt.name;
    if (![...cohort.doubts, ...doubts].some((other) => other.name === name))
      doubts.push({ ...doubt, name, rule: "gives-away" });
  }
  const questions = questionsFrom(doubts, reader, options);
  if (questions.length > 0) throw askingAll(questions);
  return { ...cohort, doubts: [...cohort.doubts, ...doubts] };
}

export function proposeDesign(
  whole: RawTable,
  rows: StudyRows,
  wishes: readonly Wishes[],
  reader: OutcomeReader,
  options: TableOptions & Checks,
  wanted: Wanted,
): Design {
  const { names, profiles, labels, weights, observed, sides } = rows;
  const [target] = sides.outcome;
  const hasVisits = options.visitTime !== undefined;
  const ofSets = questionsBeforePatients({ rows, options, open: [] });
  if (ofSets.length > 0) throw askingAll(ofSets);
  const { roles: assigned, ...patients } = assignRoles(
    profiles,
    wishes.map((wish, at) => ({ ...wish, isSource: wanted.sources.has(at) })),
    target,
    labels,
    rows.group,
  );
  const roles = assigned.map(
    (role, at): Role =>
      sides.weight !== undefined &&
      !wishes[at].named &&
      !wishes[at].role &&
      isAnotherWeight(role.predictor?.column, weights)
        ? { leftOut: "another sampling weight", source: role.source }
        : role,
  );
  const scores = sides.compared.map((at) => readScore(profiles[at], surroundingsOf(profiles)));
  askAboutStrandedValues(whole, profiles, roles);
  const predictors = roles.flatMap(({ predictor }) => predictor ?? []);
  const candidates = profiles.flatMap((profile, at) => {
    const isDropped = wishes[at].isDropped && !roles[at].identifies && isNumeric(profile);
    const column =
      (
        roles[at].predictor ??
        (wanted.users.has(at) && !sides.outcome.includes(at) ? roles[at].source : undefined)
      )?.column ?? (isDropped ? numberColumn(profile.name, rowValues(profile)) : undefined);
    return column ? { profile, column, distance: Math.abs(at - target) } : [];
  });
  const study = {
    candidates,
    target: profiles[target],
    labels,
    patients: patients.patients,
    clocks: observed.clocks,
    isOfVisits: hasVisits && options.visits === undefined,
  };
  const found = doubtsIn(study);
  const unstated = names.flatMap((name, at): RuledDoubt[] =>
    wishes[at].role === "unstated" && !found.some((doubt) => doubt.name === name)
      ? [{ name, rule: "unstated", kind: "later", evidence: `The plan does not say what ${quote(name)} is.` }]
      : [],
  );
  const isPredictor = ({ name }: RuledDoubt): boolean =>
    predictors.some(({ column }) => column.name === name);
  const userOf = ({ name }: RuledDoubt): string | undefined => wanted.users.get(names.indexOf(name));
  const doubts = found.filter((doubt) => isPredictor(doubt) || userOf(doubt) !== undefined);
  const ofSources = options.allowLeaks ? [] : openDoubts(doubts.filter(userOf), options);
  const ofRows = questionsForTraining({
    rows,
    patients,
    options,
    open: profiles.filter(
      (_, at) => roles[at].predictor && [undefined, "unstated"].includes(wishes[at].role),
    ),
  });
  const questions = [
    ...roles.flatMap(({ question }) => question ?? []),
    ...ofRows,
    ...ofSources.map((doubt) => questionOfSource(doubt, userOf(doubt) ?? "")),
    ...questionsFrom(
      [...doubts.filter((doubt) => !userOf(doubt)), ...unstated.filter(isPredictor)].filter(
        ({ name }) => !ofRows.some(({ columns }) => columns.includes(name)),
      ),
      reader,
      options,
    ),
  ];
  if (questions.length > 0) throw askingAll(questions);

  const leftOut = roles.flatMap(({ leftOut: reason }, at) =>
    reason
      ? {
          name: names[at] || `column ${at + 1}`,
          reason: wanted.users.has(at) ? "read only by formulas" : reason,
        }
      : [],
  );
  if (predictors.length + wanted.predictors.length === 0 && !options.scoresOnly && !hasVisits) {
    const reasons = listOf(leftOut.map(({ name, reason }) => `${quote(name)} (${reason})`));
    throw new InputError(
      `There is no predictor.${reasons && ` Islet left out ${reasons}.`} Name those to use with \`features\`.`,
    );
  }
  const sources = roles.flatMap(({ source }) => source ?? []);
  const design = withDerived(
    { predictors, scores, patients, hasVisits, leftOut, doubts },
    wanted,
    sources,
    rows,
  );
  return withDoubtsOfDerived(design, study, rows.rowNumbers, options);
}
