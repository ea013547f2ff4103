import { type CategoryColumn, createDataset, type Dataset, type Field, InputError } from "@islet/core";
import { listOf, quote } from "@islet/core/errors";
import { type Labels, labelsOf, type Outcome, withLabels } from "@islet/core/schema";
import { checkOptions } from "@islet/core/specs";
import { blameSource, checkLabelled, type DataSource, readBatches, readLabels } from "@islet/tables";
import {
  checkDecoded,
  collectBatches,
  missingCodes,
  namesOf,
  positionsOf,
  type RawTable,
} from "@islet/tables/cells";
import type { Horizon } from "./follow-up.ts";
import { readFollowUp } from "./follow-up.ts";
import { type Grouping, groupRows } from "./groups.ts";
import { labelledTable, unmatchedCodes } from "./labelled-table.ts";
import type { Leak } from "./leaks.ts";
import { leaksIn, refusalOf } from "./leaks.ts";
import { type TableOptions, tableOptions } from "./options.ts";
import { disclosedOutcome, readOutcome } from "./outcome.ts";
import { assignRoles } from "./roles/assign-roles.ts";
import type { Profile } from "./roles/profile.ts";
import { askAboutStrandedValues } from "./roles/stranded.ts";
import { readSites, readSubgroups, readTimes, readWeights, type Subgroups } from "./side-columns.ts";
import { wishesOf } from "./wishes.ts";

export interface LeftOut {
  readonly name: string;
  readonly reason: string;
}

/** A table that is ready to learn from, and what was decided about it. */
export interface Cohort extends Omit<Grouping, "groups" | "patients"> {
  readonly data: Dataset;
  /** How each predictor is read. */
  readonly fields: readonly Field[];
  readonly outcome: Outcome;
  readonly horizons?: readonly Horizon[];
  readonly weightColumn?: string;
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
  const sides = [
    options.group,
    options.site,
    options.time,
    options.followUp,
    options.start,
    options.weights,
  ].map((name) => positionsOf(name ? [name] : [], names).at(0));
  const [group, site, time, end, start, weight] = sides;
  const idle = (["start", "competing", "horizon"] as const).find(
    (key) => options[key] !== undefined && end === undefined,
  );
  if (idle) throw new InputError(`--${idle} needs the column of follow-up times. Name it with --follow-up.`);
  if (end === target)
    throw new InputError("--follow-up names the times, and --target the status. They must be two columns.");
  const wishes = wishesOf(options, names, [target, ...sides]);
  if (end !== undefined && wishes[end].named)
    throw new InputError(`The follow-up, ${quote(names[end])}, cannot be among --features.`);
  if (wishes[target].named)
    throw new InputError(`The outcome, ${quote(names[target])}, cannot be among --features.`);
  const missing = missingCodes(options.missing, names);
  const [positive, negative] = [options.positive, options.negative].map((values) =>
    values === undefined ? undefined : [values].flat(),
  );
  const competing = end === undefined ? undefined : [options.competing ?? []].flat();
  const {
    profiles,
    labels,
    outcome,
    competing: competingLevels = [],
    readings,
    rowNumbers,
    unlabelled,
  } = labelledTable(whole, {
    target,
    missing,
    decimal: options.decimal,
    holdsNumbers: (at) =>
      [time, end, start, weight].includes(at) || !(wishes[at].unused || wishes[at].categorical),
    label: (column) =>
      readOutcome(column, { ...options, positive, negative, competing, numeric: wishes[target].numeric }),
  });

  const profileAt = (at: number | undefined): Profile | undefined =>
    at === undefined ? undefined : profiles[at];
  const named = profileAt(group);
  const weights =
    weight === undefined ? new Float64Array(labels.length).fill(1) : readWeights(profiles[weight]);
  const timed =
    end === undefined
      ? undefined
      : readFollowUp(
          { end: profiles[end], start: profileAt(start), status: profiles[target] },
          {
            labels,
            weights,
            competing: competingLevels,
            horizon: options.horizon,
            unit: display[names[end]]?.unit,
          },
        );
  const { followUp, horizons } = timed ?? {};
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
    data: createDataset(table, labels, { groups, patients, weights, followUp }),
    horizons,
    weightColumn: profileAt(weight)?.name,
    fields: withLabels(
      predictors.map(({ field }) => field),
      display,
    ),
    outcome: withLabels(
      [
        remembering(
          {
            ...disclosedOutcome(outcome, profiles[target], patients),
            ...(timed && { followUp: timed.columns }),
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
    leftOut,
    readings: [
      ...readings,
      ...(horizons && options.horizon === undefined
        ? [
            `No --horizon was given, so the risk is that by time ${horizons[0].name}, a round time that the follow-up supports.`,
          ]
        : []),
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
