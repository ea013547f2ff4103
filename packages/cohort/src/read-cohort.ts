import { createDataset, type Field, InputError } from "@islet/core";
import { askingAll, listOf, quote } from "@islet/core/errors";
import { fieldOf, type Labels, labelsOf, type OutcomeCoding, withLabels } from "@islet/core/schema";
import { checkOptions } from "@islet/core/specs";
import { withAllQuestions } from "@islet/plan";
import { blameSource, checkLabelled, type DataSource, readLabels } from "@islet/tables";
import { checkDecoded, missingCodes, namesOf, positionsOf, type RawTable } from "@islet/tables/cells";
import { readRawTable, readVisits } from "@islet/tables/visits";
import type { Cohort } from "./cohort.ts";
import { predictorsNamed } from "./cohort.ts";
import { readScore } from "./existing-score.ts";
import { groupRows } from "./groups.ts";
import { labelledTable, unmatchedCodes } from "./labelled-table.ts";
import { leaksIn, otherOutcomes, questionOf } from "./leaks.ts";
import { type TableOptions, tableOptions } from "./options.ts";
import { disclosedCoding } from "./outcomes/classes.ts";
import type { OutcomeReader } from "./outcomes/reader.ts";
import { readerForTraining } from "./outcomes/registry.ts";
import { assignRoles } from "./roles/assign-roles.ts";
import { surroundingsOf } from "./roles/measurement.ts";
import type { Profile } from "./roles/profile.ts";
import { askAboutStrandedValues } from "./roles/stranded.ts";
import { isAnotherWeight, readSites, readTimeOrder, readWeights } from "./side-columns.ts";
import { readSubgroups } from "./subgroups.ts";
import { cohortWithHistories } from "./visits/with-histories.ts";
import { wishesOf } from "./wishes.ts";

export interface Checks {
  /** For an audit, which reports the leaks that are otherwise refused. */
  readonly allowLeaks?: boolean;
  /** For judging existing scores, which takes no predictor. */
  readonly scoresOnly?: boolean;
  /** False spares the columns for the steps of each series, which only networks read. */
  readonly steps?: boolean;
  /** For a plan that was written for another version of the table, so that a new column is asked about. */
  readonly statesEveryColumn?: boolean;
  /** Raises the caller's own questions about a cohort, which then come with all the others. */
  ask?(cohort: Cohort, options: TableOptions): void;
}

function buildCohort(
  whole: RawTable,
  options: TableOptions,
  reader: OutcomeReader,
  given: Labels,
  { allowLeaks, scoresOnly, statesEveryColumn }: Checks,
): Cohort {
  const names = namesOf(whole);
  const hasVisits = options.visitTime !== undefined;
  if (!hasVisits) checkLabelled(given, names);
  const display = labelsOf(
    withLabels(
      withLabels(
        names.map((name) => ({ name })),
        whole.labels ?? {},
      ),
      given,
    ),
  );
  const outcomeColumns = reader.positionsIn(names);
  const [target, ...besideTarget] = outcomeColumns;
  const sides = [options.group, options.site, options.time, options.weights].map((name) =>
    positionsOf(name ? [name] : [], names).at(0),
  );
  const [group, site, time, weight] = sides;
  const compared = positionsOf([options.compare ?? []].flat(), names);
  const wishes = wishesOf(options, names, outcomeColumns, [...sides, ...compared], statesEveryColumn);
  const twice = compared.find((at) => wishes[at].named || at === target);
  if (twice !== undefined)
    throw new InputError(
      `${quote(names[twice])} is a score to compare with, so it cannot be a predictor or the outcome.`,
    );
  if (wishes[target].named)
    throw new InputError(`The outcome, ${quote(names[target])}, cannot be among --features.`);
  const missing = missingCodes(options.missing, names);
  const labelled = labelledTable(whole, {
    ...options,
    target,
    weight,
    missing,
    holdsNumbers: (at) =>
      [time, ...besideTarget, weight, ...compared].includes(at) ||
      !(wishes[at].unused || wishes[at].categorical),
    label: (column) => reader.label(column, wishes[target].numeric),
  });

  const { profiles, labels, readings, rowNumbers, unlabelled, chosen, exclusions } = labelled;
  const profileAt = (at: number | undefined): Profile | undefined =>
    at === undefined ? undefined : profiles[at];
  const named = profileAt(group);
  const weights =
    weight === undefined
      ? new Float64Array(labels.length).fill(1)
      : readWeights(profiles[weight], wishes[weight].numeric);
  const { timeZone, timeUnit } = options;
  const timeOrder = time === undefined ? undefined : readTimeOrder(profiles[time], { timeZone });
  const read = reader.read({
    ...labelled,
    columns: outcomeColumns.map((at) => profiles[at]),
    weights,
    order: timeOrder,
    timeZone,
    timeUnit,
    unitOf: (name) => display[name]?.unit,
  });
  const { roles: allRoles, ...found } = assignRoles(
    profiles,
    wishes,
    target,
    labels,
    options.group === false ? false : named,
  );
  const roles =
    weight === undefined
      ? allRoles
      : allRoles.map((role, at) =>
          !wishes[at].named && isAnotherWeight(role.predictor?.column, weights)
            ? { leftOut: "another sampling weight" }
            : role,
        );
  const scores = compared.map((at) => readScore(profiles[at], surroundingsOf(profiles)));
  askAboutStrandedValues(whole, profiles, roles);
  const remembering = <Named extends Field | OutcomeCoding>(own: Named, at: number): Named => {
    const codes = [...(missing.byColumn.get(at) ?? []), ...(own.missing ?? [])];
    return codes.length > 0 ? { ...own, missing: codes } : own;
  };
  const predictors = roles.flatMap(({ predictor }, at) =>
    predictor ? { ...predictor, field: remembering(predictor.field, at) } : [],
  );
  const leaks = [
    ...leaksIn(predictors, profiles[target], labels, read),
    ...(hasVisits && options.visits === undefined
      ? otherOutcomes(
          predictors,
          profiles.filter((_, at) => !besideTarget.includes(at)),
        )
      : []),
  ];
  const refused = leaks.filter(
    ({ name, kind }) => !allowLeaks && (kind === "copy" || !wishes[names.indexOf(name)].known),
  );
  // All at once, so that the user need not run it again for each.
  const questions = [
    ...roles.flatMap(({ question }) => question ?? []),
    ...refused.map((leak) => questionOf(leak, reader)),
  ];
  if (questions.length > 0) throw askingAll(questions);

  const leftOut = roles.flatMap(({ leftOut: reason }, at) =>
    reason ? { name: names[at] || `column ${at + 1}`, reason } : [],
  );
  if (predictors.length === 0 && !scoresOnly && !hasVisits) {
    const reasons = listOf(leftOut.map(({ name, reason }) => `${quote(name)} (${reason})`)) || "none";
    throw new InputError(
      `There is no predictor. Columns left out: ${reasons}. Name those to use with --features.`,
    );
  }
  const table = { rows: labels.length, columns: predictors.map(({ column }) => column) };
  for (const { name } of table.columns) checkDecoded(name, () => "The header");
  const { groups, patients, ...grouping } = groupRows(
    hasVisits ? { ...table, columns: [] } : table,
    found,
    named,
  );
  return {
    ...grouping,
    data: createDataset(table, labels, {
      groups,
      patients,
      weights,
      outcome: read.outcome,
      always: options.always && predictorsNamed(options.always, table, "--always"),
    }),
    horizons: read.horizons,
    weightColumn: profileAt(weight)?.name,
    fields: withLabels(
      predictors.map(({ field, column }) =>
        weight === undefined ? field : { ...field, ...fieldOf(column, patients, weights) },
      ),
      display,
    ),
    outcome: withLabels(
      [
        remembering(
          {
            ...disclosedCoding(labelled, profiles[target], patients),
            ...read.coding,
          },
          target,
        ),
      ],
      display,
    )[0],
    columns: names.filter(Boolean),
    labels: display,
    missing: missing.everywhere,
    rowNumbers,
    unlabelled,
    chosen,
    exclusions,
    leftOut,
    readings: [
      ...readings,
      ...read.readings,
      ...[...predictors, ...scores].flatMap((own) => own.readings),
      ...unmatchedCodes(whole, missing),
    ],
    leaks,
    sites: site === undefined ? undefined : readSites(profiles[site]),
    timeOrder,
    scores: scores.map(({ column }) => column),
    subgroups: positionsOf([options.subgroup ?? []].flat(), names).map((at) =>
      readSubgroups(profiles[at], table, patients),
    ),
  };
}

/** Reads a table and decides its columns' types and roles. Nothing else is decided on the whole table. */
export async function readCohort(
  source: DataSource,
  given: TableOptions,
  checks: Checks = {},
): Promise<Cohort> {
  const options = checkOptions(tableOptions, given, "The table");
  const labels = await readLabels(options.labels);
  const { visits, visitTime, key } = options;
  const whole = await readRawTable(source, options, [options.target]);
  const results =
    visits === undefined
      ? undefined
      : await readVisits(
          visits,
          options,
          [key, visitTime].filter((name) => name !== undefined),
        );
  const hasVisits = [visits, visitTime, key, options.asOf, options.variable, options.value].some(
    (option) => option !== undefined,
  );
  function cohortBy(answered: TableOptions): Cohort {
    const readFixed = (table: RawTable, fixed: TableOptions, reader: OutcomeReader): Cohort =>
      buildCohort(table, fixed, reader, labels, checks);
    const reader = readerForTraining(answered);
    const cohort = hasVisits
      ? cohortWithHistories(whole, results, answered, reader, labels, checks.steps ?? true, readFixed)
      : readFixed(whole, answered, reader);
    checks.ask?.(cohort, answered);
    return cohort;
  }
  try {
    return withAllQuestions(options, cohortBy);
  } catch (error) {
    throw results ? error : blameSource(error, source, options);
  }
}
