import { type CategoryColumn, createDataset, type Dataset, type Field, InputError } from "@islet/core";
import { listOf, quote } from "@islet/core/errors";
import { type Labels, labelsOf, type Outcome, withLabels } from "@islet/core/schema";
import { checkOptions } from "@islet/core/specs";
import { blameSource, checkLabelled, type DataSource, readBatches, readLabels } from "@islet/tables";
import {
  checkDecoded,
  collectBatches,
  missingCodes,
  namesakesOf,
  namesOf,
  positionsOf,
  type RawTable,
} from "@islet/tables/cells";
import { type Grouping, groupRows } from "./groups.ts";
import { labelledTable, unmatchedCodes } from "./labelled-table.ts";
import { type TableOptions, tableOptions } from "./options.ts";
import { disclosedOutcome, readOutcome } from "./outcome.ts";
import { assignRoles, type Predictor, type Wishes } from "./roles/assign-roles.ts";
import { type Profile, rowValues } from "./roles/profile.ts";
import { askAboutStrandedValues } from "./roles/stranded.ts";
import { targetCopies } from "./roles/target-copies.ts";
import { readSites, readSubgroups, readTimes, type Subgroups } from "./side-columns.ts";

export interface LeftOut {
  readonly name: string;
  readonly reason: string;
}

/** A predictor that gives the outcome away. */
export interface Leak {
  readonly name: string;
  readonly kind: "copy" | "follow-up";
}

/** A table that is ready to learn from, and what was decided about it. */
export interface Cohort extends Omit<Grouping, "groups" | "patients"> {
  readonly data: Dataset;
  /** How each predictor is read. */
  readonly fields: readonly Field[];
  readonly outcome: Outcome;
  /** The names of all the table's columns, and the display names of those that have one. */
  readonly columns: readonly string[];
  readonly labels: Labels;
  /** The codes that mean a missing value in every column. */
  readonly missing: readonly string[];
  /** Each row's number in the file. */
  readonly rowNumbers: Int32Array;
  /** Rows that were left out for having no outcome. */
  readonly unlabelled: number;
  readonly leftOut: readonly LeftOut[];
  /** How cells were read, where that is not as they are written. */
  readonly readings: readonly string[];
  /** Those that `features` names, or that `allowLeaks` let through. */
  readonly leaks: readonly Leak[];
  readonly sites?: CategoryColumn;
  readonly times?: Float32Array;
  readonly subgroups: readonly Subgroups[];
}

export interface Checks {
  /** For an audit, which reports the leaks that are otherwise refused. */
  readonly allowLeaks?: boolean;
}

const MOST_QUESTIONS = 10;

function wishesOf(
  options: TableOptions,
  names: readonly string[],
  others: readonly (number | undefined)[],
): Wishes[] {
  // A name that the file repeats stands for all its columns.
  const among = (wanted: readonly string[] = []): Set<number> =>
    new Set(
      wanted.flatMap((name) =>
        namesakesOf(name, names).length > 0 && !names.includes(name)
          ? namesakesOf(name, names)
          : positionsOf([name], names),
      ),
    );
  const features = new Set(positionsOf(options.features ?? [], names));
  const [drop, categorical, numeric, zeros] = [
    options.drop,
    options.categorical,
    options.numeric,
    options.zeroIsMissing,
  ].map(among);
  const both = [...numeric].find((at) => categorical.has(at));
  if (both !== undefined)
    throw new InputError(`${quote(names[both])} cannot be both --numeric and --categorical.`);
  return names.map((_, at) => ({
    unused: others.includes(at) || drop.has(at) || (options.features !== undefined && !features.has(at)),
    named: features.has(at),
    categorical: categorical.has(at),
    numeric: numeric.has(at),
    zeroIsMissing: zeros.has(at),
  }));
}

function leaksIn(predictors: readonly Predictor[], target: Profile, labels: Uint8Array): Leak[] {
  const columns = predictors.map(({ column }) => column);
  const copies = targetCopies(columns, labels, rowValues(target), target.raw.cells.length);
  return predictors.flatMap(({ column, followUp }): Leak[] =>
    copies.includes(column)
      ? [{ name: column.name, kind: "copy" }]
      : followUp
        ? [{ name: column.name, kind: "follow-up" }]
        : [],
  );
}

function refusalOf({ name, kind }: Leak): string {
  return kind === "copy"
    ? `Column ${quote(name)} is a copy or recoding of the outcome, so any score would be meaningless. Leave it out with --drop.`
    : `Is ${quote(name)} a follow-up time? It runs from near zero, and goes with the outcome as one does, so it would give the outcome away. ` +
        `Leave it out with --drop ${quote(name)}. If it is known when the prediction is made, name it with the other predictors in --features.`;
}

function buildCohort(whole: RawTable, options: TableOptions, given: Labels, { allowLeaks }: Checks): Cohort {
  const names = namesOf(whole);
  checkLabelled(given, names);
  const display = labelsOf(
    withLabels(
      withLabels(
        names.map((name) => ({ name })),
        whole.labels ?? {},
      ),
      given,
    ),
  );
  const [target] = positionsOf([options.target], names);
  const [group, site, time] = [options.group, options.site, options.time].map((name) =>
    positionsOf(name ? [name] : [], names).at(0),
  );
  const wishes = wishesOf(options, names, [target, group, site, time]);
  if (wishes[target].named)
    throw new InputError(`The outcome, ${quote(names[target])}, cannot be among --features.`);
  const missing = missingCodes(options.missing, names);
  const [positive, negative] = [options.positive, options.negative].map((values) =>
    values === undefined ? undefined : [values].flat(),
  );
  const { profiles, labels, outcome, readings, rowNumbers, unlabelled } = labelledTable(whole, {
    target,
    missing,
    decimal: options.decimal,
    holdsNumbers: (at) => at === time || !(wishes[at].unused || wishes[at].categorical),
    label: (column) =>
      readOutcome(column, { ...options, positive, negative, numeric: wishes[target].numeric }),
  });

  const named = group === undefined ? undefined : profiles[group];
  const { roles, ...found } = assignRoles(
    profiles,
    wishes,
    target,
    labels,
    options.group === false ? false : named,
  );
  askAboutStrandedValues(whole, profiles, roles);
  const remembering = <Named extends Field | Outcome>(own: Named, at: number): Named => {
    const codes = [...(missing.byColumn.get(at) ?? []), ...(own.missing ?? [])];
    return codes.length > 0 ? { ...own, missing: codes } : own;
  };
  const predictors = roles.flatMap(({ predictor }, at) =>
    predictor ? { ...predictor, field: remembering(predictor.field, at) } : [],
  );
  const leaks = leaksIn(predictors, profiles[target], labels);
  const refused = leaks.filter(
    ({ kind }) => !allowLeaks && (kind === "copy" || options.features === undefined),
  );
  // All at once, so that the user need not run it again for each.
  const questions = [...roles.flatMap(({ question }) => question ?? []), ...refused.map(refusalOf)];
  if (questions.length > 0) throw new InputError(questions.slice(0, MOST_QUESTIONS).join("\n"));

  const leftOut = roles.flatMap(({ leftOut: reason }, at) =>
    reason ? { name: names[at] || `column ${at + 1}`, reason } : [],
  );
  if (predictors.length === 0) {
    const reasons = listOf(leftOut.map(({ name, reason }) => `${quote(name)} (${reason})`)) || "none";
    throw new InputError(
      `There is no predictor. Columns left out: ${reasons}. Name those to use with --features.`,
    );
  }
  const table = { rows: labels.length, columns: predictors.map(({ column }) => column) };
  for (const { name } of table.columns) checkDecoded(name, () => "The header");
  const { groups, patients, ...grouping } = groupRows(table, found, named);
  return {
    ...grouping,
    data: createDataset(table, labels, { groups, patients }),
    fields: withLabels(
      predictors.map(({ field }) => field),
      display,
    ),
    outcome: withLabels(
      [remembering(disclosedOutcome(outcome, profiles[target], patients), target)],
      display,
    )[0],
    columns: names.filter(Boolean),
    labels: display,
    missing: missing.everywhere,
    rowNumbers,
    unlabelled,
    leftOut,
    readings: [
      ...readings,
      ...predictors.flatMap((predictor) => predictor.readings),
      ...unmatchedCodes(whole, missing),
    ],
    leaks,
    sites: site === undefined ? undefined : readSites(profiles[site]),
    times: time === undefined ? undefined : readTimes(profiles[time]),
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
  try {
    const batches = readBatches(source, { ...options, expected: [options.target], whole: true });
    return buildCohort(await collectBatches(batches), options, labels, checks);
  } catch (error) {
    throw blameSource(error, source, options);
  }
}
