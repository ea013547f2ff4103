// Whole tables of new patients, for a saved model.

import type { Table } from "@islet/core";
import { type Column, createDataset, InputError } from "@islet/core";
import type { Histories } from "@islet/core/histories";
import { summaryColumns } from "@islet/core/histories";
import type { Visits } from "@islet/core/schema";
import { foldText, labelsOf, type OutcomeCoding } from "@islet/core/schema";
import type { FileOptions, VisitOptions } from "@islet/tables";
import { type DataSource, positionsLeft, withWholeTable } from "@islet/tables";
import type { Schema } from "@islet/tables/cells";
import {
  checkTexts,
  columnFinder,
  missingCodes,
  namesOf,
  parseDateCells,
  positionsOf,
  type RawTable,
  toKnownCategories,
  toNumberColumn,
  withAnswersAsNumbers,
} from "@islet/tables/cells";
import { askAboutNewCodes } from "@islet/tables/codes";
import type { Timeline } from "@islet/tables/visits";
import { codesForPatients, namesInVisits, seriesColumnsFor } from "@islet/tables/visits";
import type { Cohort } from "./cohort.ts";
import { readScore } from "./existing-score.ts";
import { groupRows } from "./groups.ts";
import { labelledTable, unmatchedCodes } from "./labelled-table.ts";
import { disclosedCoding } from "./outcomes/classes.ts";
import type { NewOutcomeOptions, OutcomeReader } from "./outcomes/reader.ts";
import { readerForModel } from "./outcomes/registry.ts";
import { readMeasurement, surroundingsOf } from "./roles/measurement.ts";
import { findPatients } from "./roles/patients.ts";
import { readWeights } from "./side-columns.ts";
import { readSubgroups } from "./subgroups.ts";
import { atLandmark } from "./visits/landmark.ts";
import { fieldsFrom } from "./visits/with-histories.ts";

export interface LabelledOptions extends FileOptions, VisitOptions, NewOutcomeOptions {
  /** The column whose rows belong together. False says that each row is a patient. */
  readonly group?: string | false;
  /** The one that training went by, which serves if the table has it. */
  readonly trainingGroup?: string;
  /** Where training cut each measurement into subgroups. */
  readonly cuts?: Readonly<Record<string, readonly number[]>>;
  /** Columns whose numbers are all real. */
  readonly numeric?: readonly string[];
  readonly subgroup?: string | readonly string[];
  /** The column of sampling weights, and the one of training, which serves if the table has it. */
  readonly weights?: string;
  readonly trainingWeights?: string;
  readonly compare?: string | readonly string[];
}

export interface LabelledPatients extends Cohort {
  /** What the model is run on. */
  readonly inputs: Table;
}

function labelledPatientsIn(
  whole: RawTable,
  { fields, missing: remembered, visits }: Schema,
  outcome: OutcomeCoding,
  reader: OutcomeReader,
  options: LabelledOptions,
): Cohort {
  const names = namesOf(whole);
  const positions = positionsOf(
    fields.map(({ name }) => name),
    names,
  );
  const outcomeColumns = reader.positionsIn(names);
  const [target, ...besideTarget] = outcomeColumns;
  const ifThere = (name?: string): string | undefined =>
    name !== undefined && columnFinder(names)(name) >= 0 ? name : undefined;
  const weightName = options.weights ?? ifThere(options.trainingWeights);
  const weight = positionsOf(weightName ? [weightName] : [], names).at(0);
  const sides = [...besideTarget, weight];
  const compared = positionsOf([options.compare ?? []].flat(), names);
  const series = visits ? namesInVisits(visits).map(foldText) : [];
  const numeric = positionsOf(
    (options.numeric ?? []).filter((name) => !series.includes(foldText(name))),
    names,
  );
  const given = missingCodes(options.missing, names);
  const byColumn = new Map(given.byColumn);
  for (const [own, { missing = [] }] of [...fields, outcome].entries()) {
    const at = positions[own] ?? target;
    byColumn.set(at, [...missing, ...(given.byColumn.get(at) ?? [])]);
  }
  const labelled = labelledTable(
    {
      ...whole,
      columns: whole.columns.map((raw, at) => withAnswersAsNumbers(raw, fields[positions.indexOf(at)])),
    },
    {
      ...options,
      target,
      weight,
      missing: { everywhere: [...remembered, ...given.everywhere], byColumn },
      holdsNumbers: (at) =>
        [...sides, ...compared].includes(at) || fields[positions.indexOf(at)]?.type === "number",
      label: (column) => reader.label(column, numeric.includes(target)),
    },
  );

  const { profiles, labels, readings, rowNumbers, unlabelled, chosen, exclusions } = labelled;
  // Another hospital's table has codes and slips of its own, and they would spoil a score as they would a fit.
  const surroundings = surroundingsOf(profiles);
  const read = fields.map((field, own): { column: Column; readings?: readonly string[] } => {
    const { raw, cleaning } = profiles[positions[own]];
    const remedy = "name them with --missing";
    if (field.type === "category") {
      checkTexts(raw, cleaning);
      return { column: toKnownCategories(raw, cleaning, field.categories) };
    }
    if (field.date)
      return { column: toNumberColumn(raw, parseDateCells(raw, cleaning), cleaning, { date: true, remedy }) };
    const wishes = { ...field, remedy, numeric: field.verbatim || numeric.includes(positions[own]) };
    const measurement = readMeasurement(profiles[positions[own]], wishes, surroundings);
    askAboutNewCodes(measurement.column.values, field, rowNumbers, options);
    return measurement;
  });
  const table = {
    rows: labels.length,
    columns: read.map(({ column }, own) => ({ ...column, name: fields[own].name, source: fields[own].name })),
  };

  const { group = ifThere(options.trainingGroup) } = options;
  const named = typeof group === "string" ? profiles[positionsOf([group], names)[0]] : group;
  const others = profiles.filter((_, at) => at !== target);
  const candidates = (visits ? [] : profiles).filter(
    (_, at) => at !== target && ![...positions, ...sides, ...compared].includes(at),
  );
  const cuts = new Map(Object.entries(options.cuts ?? {}).map(([name, own]) => [foldText(name), own]));
  const { groups, patients, ...grouping } = groupRows(
    visits ? { ...table, columns: [] } : table,
    findPatients(others, candidates, labels, named),
    named || undefined,
  );
  const weights =
    weight === undefined
      ? new Float64Array(labels.length).fill(1)
      : readWeights(profiles[weight], numeric.includes(weight));
  const { timeZone, timeUnit } = options;
  const observed = reader.read({
    ...labelled,
    columns: outcomeColumns.map((at) => profiles[at]),
    weights,
    timeZone,
    timeUnit,
  });
  const scores = compared.map((at) => readScore(profiles[at], surroundings));
  return {
    ...grouping,
    data: createDataset(table, labels, {
      groups,
      patients,
      outcome: observed.outcome,
      weights,
    }),
    weightColumn: weight === undefined ? undefined : profiles[weight].name,
    columns: names,
    fields,
    outcome: { ...disclosedCoding(labelled, profiles[target], patients), ...observed.coding },
    horizons: observed.horizons,
    labels: labelsOf([...fields, { ...outcome, name: reader.columns[0] }]),
    missing: remembered,
    rowNumbers,
    chosen,
    exclusions,
    leftOut: [],
    leaks: [],
    scores: scores.map(({ column }) => column),
    subgroups: positionsOf([options.subgroup ?? []].flat(), names).map((at) =>
      readSubgroups(profiles[at], table, patients, cuts.get(foldText(names[at]))),
    ),
    unlabelled,
    readings: [
      ...readings,
      ...[...read, ...scores].flatMap((own) => own.readings ?? []),
      ...unmatchedCodes(whole, given),
    ],
  };
}

/** The table gets each series' latest values. `inputs` has the series as the model takes them. */
function withSeries(
  timeline: Timeline,
  schema: Schema & { visits: Visits },
  outcome: OutcomeCoding,
  reader: OutcomeReader,
  options: LabelledOptions,
): LabelledPatients {
  const { visits } = schema;

  const missing = codesForPatients(options, namesOf(timeline.patients), namesInVisits(visits));
  const reading = { ...options, timeZone: options.timeZone ?? visits.timeZone, missing };
  const { table, exclusions, ...landmark } = atLandmark(
    timeline,
    reader,
    reading,
    options.visits === undefined,
  );
  const fixed = labelledPatientsIn(table, schema, outcome, landmark.reader, { ...options, missing });
  const { columns, notices } = seriesColumnsFor(
    { ...timeline, unseen: 0 },
    positionsLeft(timeline.patients, fixed.rowNumbers),
    schema,
    options,
  );
  const latest = columns.map(({ name, histories }) =>
    summaryColumns(name, histories as Histories, visits).slice(0, 1),
  );
  const { rows, columns: own } = fixed.data.table;
  return {
    ...fixed,
    data: { ...fixed.data, table: { rows, columns: [...own, ...latest.flat()] } },
    fields: [...fixed.fields, ...visits.series.flatMap((series, at) => fieldsFrom(series, latest[at]))],
    inputs: { rows, columns: [...own, ...columns] },
    exclusions: [...exclusions, ...fixed.exclusions],
    readings: [...fixed.readings, ...notices],
  };
}

/** The rows that have an outcome, labelled and grouped as in training. */
export function readLabelledPatients(
  source: DataSource,
  schema: Schema,
  outcome: OutcomeCoding | undefined,
  given: LabelledOptions = {},
): Promise<LabelledPatients> {
  if (!outcome) throw new InputError("The model does not say what its outcome is. Save it with its outcome.");
  const { visits } = schema;
  return withWholeTable(source, schema, given, (whole, options, timeline) => {
    const reader = readerForModel(outcome, namesOf(whole), options);
    if (timeline && visits) return withSeries(timeline, { ...schema, visits }, outcome, reader, options);
    const cohort = labelledPatientsIn(whole, schema, outcome, reader, options);
    return { ...cohort, inputs: cohort.data.table };
  });
}
