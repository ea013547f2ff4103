// A cohort whose table also has a column for each series of the visits.

import type { Column, Field, NumberColumn, Table } from "@islet/core";
import { InputError, quote } from "@islet/core/errors";
import { type Histories, latestColumn, type Timing, timingOf } from "@islet/core/histories";
import type { Label, Labels, Series, Visits } from "@islet/core/schema";
import { fieldOf, foldText, LEAST_PATIENTS, labelsOf, withLabels } from "@islet/core/schema";
import { range } from "@islet/numeric";
import { checkLabelled, positionsLeft } from "@islet/tables";
import { columnFinder, missingTest, namesOf, type RawTable } from "@islet/tables/cells";
import { parseDefinitions } from "@islet/tables/formulas";
import type { Seen, Variable } from "@islet/tables/visits";
import {
  codesForPatients,
  codesForVariable,
  columnIn,
  keysOf,
  seenBy,
  timelineOf,
  variablesOf,
} from "@islet/tables/visits";
import { rawNamesIn } from "../apply/derived.ts";
import { type Cohort, predictorsNamed } from "../cohort.ts";
import type { TableOptions } from "../options.ts";
import type { OutcomeReader } from "../outcomes/reader.ts";
import { atLandmark } from "./landmark.ts";
import { askAboutLaterClock, layoutOf, refuseLongAsWide } from "./layout.ts";
import { type FoundSeries, findSeries } from "./series.ts";

export interface HistoriesRead {
  readonly visits: Visits;
  /** As the user gave it. */
  readonly asOf: string;
  /** One for each series. */
  readonly histories: readonly Histories[];
  /** Rows of visits: those that were read, those after the moment of prediction, those with no time, and those of no patient here. */
  readonly rows: Readonly<Record<"read" | "later" | "undated" | "strays", number>>;
  /** The same table, were it made from all that came later too. It is for the audit. */
  withFuture?(): Table;
}

/** Whether a column of a single table has one value for each patient, in the rows that count. */
function isFixed({ owners, read }: Variable): boolean {
  const { cells, codes } = read().table.columns[0];
  const isMissing = missingTest([]);
  const forms = cells.map((cell) => (isMissing(cell) ? "" : foldText(String(cell))));
  for (let at = 0, first = ""; at < owners.length; at++) {
    if (owners[at] !== owners[at - 1]) first = "";
    first ||= forms[codes[at]];
    if (forms[codes[at]] !== "" && forms[codes[at]] !== first) return false;
  }
  return true;
}

/** A series is described by its latest value. */
export function fieldOfSeries(series: Series, { name }: Column): Field {
  const { variable, level, levels, input, missing, label, ...field } = series;
  return { ...field, name, label: label && label + name.slice(series.name.length), madeFrom: series.name };
}

/** Reads the fixed columns of a table with one row for each patient. */
type FixedReader = (table: RawTable, options: TableOptions, reader: OutcomeReader) => Cohort;

export function cohortWithHistories(
  whole: RawTable,
  given: RawTable | undefined,
  options: TableOptions,
  reader: OutcomeReader,
  labels: Labels,
  withSteps: boolean,
  readFixed: FixedReader,
): Cohort {
  const layout = layoutOf(whole, given, options);
  const timeline = timelineOf(given && whole, given ?? whole, layout, options);
  if (given) askAboutLaterClock(given, layout, timeline.clock, options);
  const names = namesOf(timeline.patients);
  const seenByAll = seenBy(timeline, range(timeline.asOf.values.length));
  if (given && layout.variable === undefined) refuseLongAsWide(given, layout, seenByAll, options);
  const everyone = variablesOf(timeline.visits, layout, seenByAll);
  const roles = [
    ...reader.columns,
    options.weights,
    options.cluster,
    options.strata,
    options.site,
    options.time,
    options.compare,
    timeline.asOfColumn,
  ]
    .flat()
    .filter((name) => name !== undefined);
  const isAmong = (list: readonly string[], name: string): boolean =>
    columnFinder([...new Set(list.map(foldText))])(foldText(name)) >= 0;
  const varying = everyone
    .filter(
      (variable) =>
        (given || layout.variable !== undefined ? true : !isFixed(variable)) &&
        !isAmong(roles, variable.name),
    )
    .map(({ name }) => name);
  const missing = codesForPatients(options, names, [
    ...varying,
    ...(layout.value === undefined ? [] : [layout.value]),
  ]);
  const unitOf = (name: string): string | undefined =>
    withLabels<Label & { name: string }>([{ name }], labels)[0].unit;
  const landmark = atLandmark(timeline, reader, { ...options, missing, unitOf }, !given);

  const notFixed = [
    layout.key,
    timeline.asOfColumn,
    ...reader.columns.filter((name) => !reader.ending.includes(name)),
    ...(given ? [] : [layout.time, layout.variable, layout.value, ...varying]),
  ].filter((name) => name !== undefined && isAmong(names, name)) as string[];
  const fixedAmong = (list?: readonly string[]): string[] | undefined =>
    list?.filter((name) => !isAmong(varying, name) || (isAmong(names, name) && !isAmong(notFixed, name)));
  const definitions = parseDefinitions(options.derive);
  const repeated = rawNamesIn(definitions).find((name) => fixedAmong([name])?.length === 0);
  if (repeated !== undefined)
    throw new InputError(
      `\`derive\` takes columns with one value for each patient, and ${quote(repeated)} is a series of visits. Add the new variable to the visits, where it is summarised like any other.`,
    );
  const keys = keysOf(columnIn(landmark.table, layout.key));
  const fixed = readFixed(
    landmark.table,
    {
      ...options,
      missing,

      always: undefined,
      group:
        options.group ??
        (keys.forms.size < keys.ofRow.filter((key) => key >= 0).length ? layout.key : undefined),
      features: fixedAmong(options.features),
      categorical: fixedAmong(options.categorical),
      numeric: fixedAmong(options.numeric),
      zeroIsMissing: fixedAmong(options.zeroIsMissing),
      drop: [...(fixedAmong(options.drop) ?? []), ...notFixed],
    },
    landmark.reader,
  );
  checkLabelled(labels, [...names, ...varying, ...definitions.map(({ name }) => name)]);

  const { data } = fixed;
  const rows = positionsLeft(timeline.patients, fixed.rowNumbers);
  const isWanted = ({ name }: Variable): boolean =>
    isAmong(varying, name) && !isAmong(options.drop ?? [], name) && isAmong(options.features ?? [name], name);
  const allNames = [
    ...new Set([...names, ...varying, ...(layout.value === undefined ? [] : [layout.value])]),
  ];
  const seriesIn = (seen: Seen): ReturnType<typeof findSeries> =>
    findSeries(
      (seen === seenByAll ? everyone : variablesOf(timeline.visits, layout, seen)).filter(isWanted),
      rows.length,
      (name) => codesForVariable(name, layout, allNames, options),
      options,
    );
  const seen = rows.length === timeline.asOf.values.length ? seenByAll : seenBy(timeline, rows);
  const { found, leftOut } = seriesIn(seen);
  if (found.length === 0 && (given || data.table.columns.length === 0))
    throw new InputError(
      `No variable has results for ${LEAST_PATIENTS} patients by \`asOf\` ${quote(layout.asOf)}. Check that, and for a long table add \`variable\` and \`value\`.`,
    );

  const histories = found.map((one) => one.histories);
  const timing = timingOf(histories);
  const nameOf = ({ name }: FoundSeries["series"]): string =>
    isAmong(
      data.table.columns.map((column) => column.name),
      name,
    )
      ? `${name} at visits`
      : name;
  const columnsOf = (all: readonly FoundSeries[], chosen: Timing): NumberColumn[] =>
    all.map(({ series, histories }) =>
      latestColumn(
        nameOf(series),
        { variable: series.variable, histories, steps: withSteps ? chosen.steps : 0 },
        chosen,
      ),
    );
  const made = columnsOf(found, timing);
  const series = withLabels(
    found.map(
      (one, at) =>
        ({
          ...fieldOf(made[at], data.patients, data.weights),
          ...one.series,
          name: made[at].source,
        }) as Series,
    ),
    labels,
  );
  const used = series.map(({ variable }) => variable);
  const unused = [
    ...leftOut.map(({ name }) => name),
    ...varying.filter(
      (name) => isAmong(options.drop ?? [], name) || !isAmong(options.features ?? [name], name),
    ),
  ];
  const visits = {
    ...layout,
    ...timing,
    asOf: timeline.isOnCalendar ? "" : layout.asOf,
    unit: timeline.unit ?? null,
    asOfUnit: timeline.asOfUnit,
    timeZone: options.timeZone,
    isOneTable: !given,
    series,
    unused: unused.filter((name) => varying.includes(name) && !used.includes(name)),
  };
  const table = { rows: rows.length, columns: [...data.table.columns, ...made] };

  function withFuture(): Table {
    const lastOf = (row: number): number =>
      timeline
        .visitsOf(row)
        .reduce(
          (last, visit) => Math.max(last, timeline.clock.values[visit] || last),
          timeline.asOf.values[row],
        );
    const { found: all } = seriesIn(
      seenBy(
        {
          ...timeline,
          asOf: { ...timeline.asOf, values: timeline.asOf.values.map((_, row) => lastOf(row)) },
        },
        rows,
      ),
    );
    return {
      rows: rows.length,
      columns: [...data.table.columns, ...columnsOf(all, timingOf(all.map((one) => one.histories)))],
    };
  }
  const coded = series.filter(({ variable, missing: codes }) =>
    codes?.some((code) => !codesForVariable(variable, layout, allNames, options).includes(code)),
  );
  return {
    ...fixed,
    copies: 0,
    exclusions: [...landmark.exclusions, ...fixed.exclusions],
    data: { ...data, table, always: options.always && predictorsNamed(options.always, table, "`always`") },
    fields: [...fixed.fields, ...series.map((one, at) => fieldOfSeries(one, made[at]))],
    labels: { ...fixed.labels, ...labelsOf(series) },
    leftOut: [...fixed.leftOut, ...leftOut],
    readings: [
      ...fixed.readings,
      ...coded.map(
        ({ variable, missing: codes = [] }) =>
          `In the results of ${quote(variable)}, ${codes.join(" or ")} is read as missing.`,
      ),
    ],
    histories: {
      visits,
      histories,
      rows: { read: seen.rows.length, later: seen.later, undated: seen.undated, strays: timeline.strays },
      asOf: layout.asOf,
      withFuture,
    },
  };
}
