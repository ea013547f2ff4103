import type { Column, Field } from "@islet/core";
import { displayNames, fieldOf, type Labels, type OutcomeCoding, withLabels } from "@islet/core/schema";
import { checkOptions } from "@islet/core/specs";
import { withAllQuestions } from "@islet/plan";
import { blameSource, checkLabelled, type DataSource, readLabels } from "@islet/tables";
import { missingCodes, namesOf, type RawTable } from "@islet/tables/cells";
import { parseDefinitions } from "@islet/tables/formulas";
import { readRawTable, readVisits } from "@islet/tables/visits";
import { cohortOf } from "./apply/cohort-of.ts";
import { wantedBy, withoutDerived } from "./apply/derived.ts";
import { unmatchedCodes } from "./apply/labelled-table.ts";
import { sidesOf, studyRows } from "./apply/study-rows.ts";
import type { Cohort } from "./cohort.ts";
import { type Checks, type TableOptions, tableOptions } from "./options.ts";
import type { OutcomeReader } from "./outcomes/reader.ts";
import { readerForTraining } from "./outcomes/registry.ts";
import { proposeDesign, withGiveaways } from "./propose/design.ts";
import { splitCompared, withSavedScores } from "./saved-scores.ts";
import { cohortWithHistories } from "./visits/with-histories.ts";
import { wishesOf } from "./wishes.ts";

/** For a table with one row for each patient, or with no histories. */
function cohortIn(
  whole: RawTable,
  options: TableOptions & Checks,
  reader: OutcomeReader,
  given: Labels,
): Cohort {
  const names = namesOf(whole);
  const ofRaw = withoutDerived(options, names);
  const named = [...names, ...parseDefinitions(options.derive).map(({ name }) => name)];
  if (options.visitTime === undefined) checkLabelled(given, named);
  const display = displayNames(named, whole.labels ?? {}, given);
  const sides = sidesOf(names, reader, options);
  const wishes = wishesOf(ofRaw, names, sides);
  const wanted = wantedBy(options, names, sides);
  const missing = missingCodes(options.missing, names);
  const rows = studyRows(whole, reader, options, {
    sides,
    missing,
    display,
    holdsNumbers: (at) => (wanted.sources.has(at) || !wishes[at].unused) && !wishes[at].categorical,
    areReal: (at) => wishes[at].numeric,
  });
  const cohort = cohortOf(rows, proposeDesign(whole, rows, wishes, reader, options, wanted), options);

  // A model remembers each column's codes for missing, and its display name.
  const remembered = <Read extends Field | OutcomeCoding>(read: Read): Read => {
    const codes = [...(missing.byColumn.get(names.indexOf(read.name)) ?? []), ...(read.missing ?? [])];
    return withLabels([codes.length > 0 ? { ...read, missing: codes } : read], display)[0];
  };
  const { table, patients, weights, counts } = cohort.data;
  const described = (field: Field, column?: Column): Field =>
    column && (sides.weight !== undefined || counts)
      ? { ...field, ...fieldOf(column, patients, weights, counts) }
      : field;
  return {
    ...cohort,
    fields: cohort.fields.map((field, at) => remembered(described(field, table.columns[at]))),
    derivation: cohort.derivation && {
      ...cohort.derivation,
      inputs: cohort.derivation.inputs.map((field, at) =>
        remembered(described(field, cohort.derivation?.values[at])),
      ),
    },
    outcome: remembered(cohort.outcome),
    readings: [...cohort.readings, ...unmatchedCodes(whole, missing)],
  };
}

/** Reads a table and decides its columns' types and roles. Nothing else is decided on the whole table. */
export async function readCohort(
  source: DataSource,
  given: TableOptions,
  checks: Checks = {},
): Promise<Cohort> {
  const [options, models] = splitCompared(checkOptions(tableOptions, given, "The table"));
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
      cohortIn(table, { ...fixed, ...checks }, reader, labels);
    const reader = readerForTraining(answered);
    const cohort = hasVisits
      ? cohortWithHistories(whole, results, answered, reader, labels, checks.steps ?? true, readFixed)
      : readFixed(whole, answered, reader);
    checks.ask?.(cohort, answered);
    return withGiveaways(cohort, reader, { ...answered, ...checks });
  }
  try {
    return await withSavedScores(withAllQuestions(options, cohortBy), whole, models, options);
  } catch (error) {
    throw results ? error : blameSource(error, source, options);
  }
}
