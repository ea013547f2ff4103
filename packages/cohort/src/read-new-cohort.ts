// Whole tables of new patients, for a saved model.

import { type Field, InputError, type Table } from "@islet/core";
import { askingAll } from "@islet/core/errors";
import { predictorFieldsOf, predictorsFrom } from "@islet/core/formulas";
import { summaryColumns } from "@islet/core/histories";
import { foldText, labelsOf, type OutcomeCoding, type Visits } from "@islet/core/schema";
import { type DataSource, positionsLeft, withWholeTable } from "@islet/tables";
import type { Schema } from "@islet/tables/cells";
import {
  cleanColumn,
  columnFinder,
  missingCodes,
  namesOf,
  positionsOf,
  type RawTable,
  withAnswersAsNumbers,
} from "@islet/tables/cells";
import { askAboutNewCodes } from "@islet/tables/codes";
import { definitionsOf } from "@islet/tables/formulas";
import { codesForPatients, namesInVisits, seriesColumnsFor, type Timeline } from "@islet/tables/visits";
import { cohortOf, type Design } from "./apply/cohort-of.ts";
import { unmatchedCodes } from "./apply/labelled-table.ts";
import { type RowOptions, type StudyRows, sidesOf, studyRows } from "./apply/study-rows.ts";
import type { Cohort } from "./cohort.ts";
import { readScore } from "./existing-score.ts";
import type { NewOutcomeOptions, OutcomeReader } from "./outcomes/reader.ts";
import { readerForModel } from "./outcomes/registry.ts";
import { readMeasurement, surroundingsOf } from "./propose/measurement.ts";
import { findPatients } from "./propose/patients.ts";
import { questionsForNewPatients } from "./propose/rules/rows.ts";
import { splitCompared, withSavedScores } from "./saved-scores.ts";
import { atLandmark } from "./visits/landmark.ts";
import { fieldOfSeries } from "./visits/with-histories.ts";

export interface LabelledOptions extends RowOptions, NewOutcomeOptions, Pick<Design, "cuts"> {
  /** The columns that training grouped and weighted by, which serve if the table has them. */
  readonly trainingGroup?: string;
  readonly trainingWeights?: string;
  readonly trainingDesign?: Pick<RowOptions, "cluster" | "strata" | "counts">;
}

export interface LabelledPatients extends Cohort {
  /** What the model is run on. */
  readonly inputs: Table;
}

/** A model's design is its fields. But another hospital's table has repeated patients, codes and slips of its own. */
function designOf(
  schema: Schema & { readonly unused?: readonly string[] },
  positions: readonly number[],
  rows: StudyRows,
  options: LabelledOptions,
): Design & { inputs: Table } {
  const { fields, visits, unused = [], derived } = schema;
  const { profiles, labels, sides, rowNumbers } = rows;
  const surroundings = surroundingsOf(profiles);
  const read = fields.map((field, at) => {
    const profile = profiles[positions[at]];
    const isMeasurement = field.type === "number" && !field.date;
    const { column, readings } = isMeasurement
      ? readMeasurement(
          profile,
          {
            ...field,
            remedy: "name them with `missing`",
            numeric: field.verbatim || rows.areReal(positions[at]),
          },
          surroundings,
        )
      : { column: cleanColumn(field, profile.raw, profile.cleaning).column, readings: [] };
    if (isMeasurement && column.type === "number")
      askAboutNewCodes(column.values, field, rowNumbers, options);
    return { field, readings, column: { ...column, name: field.name, source: field.name } };
  });
  const taken = [
    ...positions,
    ...sides.outcome,
    sides.weight,
    sides.site,
    sides.cluster,
    sides.strata,
    sides.count,
    ...sides.compared,
  ];
  const patients = findPatients(
    profiles.toSpliced(sides.outcome[0], 1),
    visits ? [] : profiles.filter((_, at) => !taken.includes(at)),
    labels,
    rows.group,
  );
  const met = unused.map(foldText);
  const open = profiles.filter(({ name }, at) => !taken.includes(at) && !met.includes(foldText(name)));
  const questions = questionsForNewPatients(
    { rows, patients, options, open: visits ? [] : open },
    fields.map(({ name }) => name),
  );
  if (questions.length > 0) throw askingAll(questions);
  const scores = sides.compared.map((at) => readScore(profiles[at], surroundings));
  const inputs = { rows: labels.length, columns: read.map(({ column }) => column) };
  const { columns } = predictorsFrom(schema, inputs, rowNumbers);
  const predictors = predictorFieldsOf(schema).map(
    (field, at) => read.find((own) => own.field === field) ?? { field, column: columns[at], readings: [] },
  );
  return {
    inputs,
    predictors,
    derivation: derived && {
      columns: derived,
      table: inputs,
      inputs: read.filter(({ field }) => field.indirect),
    },
    scores,
    patients,
    hasVisits: visits !== undefined,
    cuts: options.cuts,
    leftOut: [],
    doubts: [],
  };
}

function labelledPatientsIn(
  whole: RawTable,
  schema: Schema,
  outcome: OutcomeCoding,
  reader: OutcomeReader,
  given: LabelledOptions,
): LabelledPatients {
  const { fields, visits } = schema;
  const names = namesOf(whole);
  const positions = positionsOf(
    fields.map(({ name }) => name),
    names,
  );
  const fieldAt = (at: number): Field | undefined => fields[positions.indexOf(at)];
  const ifThere = (name?: string): string | undefined =>
    name !== undefined && columnFinder(names)(name) >= 0 ? name : undefined;
  const options = {
    ...given,
    derive: definitionsOf(schema),
    group: given.group ?? (given.counts ? undefined : ifThere(given.trainingGroup)),
    weights: given.weights ?? ifThere(given.trainingWeights),
    cluster: given.cluster ?? ifThere(given.trainingDesign?.cluster),
    strata: given.strata ?? ifThere(given.trainingDesign?.strata),
    counts: given.counts ?? ifThere(given.trainingDesign?.counts),
  };
  const sides = sidesOf(names, reader, options);
  const series = visits ? namesInVisits(visits).map(foldText) : [];
  const numeric = positionsOf(
    (options.numeric ?? []).filter((name) => !series.includes(foldText(name))),
    names,
  );
  const named = missingCodes(options.missing, names);
  const byColumn = new Map(named.byColumn);
  for (const [entry, { missing = [] }] of [...fields, outcome].entries()) {
    const at = positions[entry] ?? sides.outcome[0];
    byColumn.set(at, [...missing, ...(named.byColumn.get(at) ?? [])]);
  }
  const answered = {
    ...whole,
    columns: whole.columns.map((raw, at) => withAnswersAsNumbers(raw, fieldAt(at))),
  };
  const rows = studyRows(answered, reader, options, {
    sides,
    missing: { everywhere: [...schema.missing, ...named.everywhere], byColumn },
    display: labelsOf([...fields, ...predictorFieldsOf(schema), { ...outcome, name: reader.columns[0] }]),
    holdsNumbers: (at) => fieldAt(at)?.type === "number",
    areReal: (at) => numeric.includes(at),
  });
  const { inputs, ...design } = designOf(schema, positions, rows, options);
  const cohort = cohortOf(rows, design, options);
  return {
    ...cohort,
    inputs,
    missing: schema.missing,
    readings: [...cohort.readings, ...unmatchedCodes(whole, named)],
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
  const latest = columns.flatMap(({ name, histories }) =>
    histories ? summaryColumns(name, histories, visits)[0] : [],
  );
  const { rows, columns: fixedColumns } = fixed.data.table;
  return {
    ...fixed,
    data: { ...fixed.data, table: { rows, columns: [...fixedColumns, ...latest] } },
    fields: [...fixed.fields, ...visits.series.map((series, at) => fieldOfSeries(series, latest[at]))],
    inputs: { rows, columns: [...fixed.inputs.columns, ...columns] },
    exclusions: [...exclusions, ...fixed.exclusions],
    readings: [...fixed.readings, ...notices],
  };
}

/** The rows that have an outcome, labelled and grouped as in training. */
export async function readLabelledPatients(
  source: DataSource,
  schema: Schema,
  outcome: OutcomeCoding | undefined,
  given: LabelledOptions = {},
): Promise<LabelledPatients> {
  if (!outcome) throw new InputError("The model does not say what its outcome is. Save it with its outcome.");
  const { visits } = schema;
  const [ofColumns, models] = splitCompared(given);
  const { read, table } = await withWholeTable(source, schema, ofColumns, (whole, options, timeline) => {
    const reader = readerForModel(outcome, namesOf(whole), options);
    return {
      table: whole,
      read:
        timeline && visits
          ? withSeries(timeline, { ...schema, visits }, outcome, reader, options)
          : labelledPatientsIn(whole, schema, outcome, reader, options),
    };
  });
  return withSavedScores(read, table, models, { ...ofColumns, visitTime: visits?.time });
}
