// The second half of applying a plan: rows and a design give a cohort, for training and for a saved model alike.

import type { Table } from "@islet/core";
import { type Column, createDataset, type Field } from "@islet/core";
import { type Derived, derivedColumns } from "@islet/core/formulas";
import { foldText } from "@islet/core/schema";
import { checkDecoded, positionsOf } from "@islet/tables/cells";
import { isSameName } from "@islet/tables/formulas";
import { type Cohort, predictorsNamed } from "../cohort.ts";
import { disclosedCoding } from "../outcomes/classes.ts";
import { type Profile, profileOfColumn } from "../profile.ts";
import type { FoundPatients } from "../propose/patients.ts";
import { readSites } from "../side-columns.ts";
import { type Grouping, groupRows } from "./groups.ts";
import { readSampling } from "./sampling.ts";
import type { RowOptions, StudyRows } from "./study-rows.ts";
import { readSubgroups } from "./subgroups.ts";

export interface ColumnRead {
  readonly column: Column;
  /** How its cells were read, where that is not as they are written. */
  readonly readings: readonly string[];
}

/** What the columns are and who the patients are, as proposed from the table or remembered by a model. No question is left. */
export interface Design extends Pick<Cohort, "leftOut" | "doubts"> {
  readonly predictors: readonly (ColumnRead & { readonly field: Field })[];
  /** `table` has all the raw columns that the formulas read, and `inputs` are those of them that are no predictors. */
  readonly derivation?: {
    readonly columns: readonly Derived[];
    readonly table: Table;
    readonly inputs: Design["predictors"];
  };
  readonly scores: readonly ColumnRead[];
  readonly patients: FoundPatients;
  /** Patients with histories are no copies of each other for having the same fixed columns. */
  readonly hasVisits: boolean;
  /** Where training cut each measurement into subgroups. */
  readonly cuts?: Readonly<Record<string, readonly number[]>>;
}

export function cohortOf(rows: StudyRows, design: Design, options: RowOptions): Cohort {
  const {
    names,
    profiles,
    labels,
    weights,
    observed,
    sides,
    rowNumbers,
    unlabelled,
    chosen,
    exclusions,
    timeOrder,
    pieces,
  } = rows;
  const { predictors, scores, leftOut, doubts, derivation } = design;
  const read = [...predictors, ...(derivation?.inputs ?? [])];
  const table = { rows: labels.length, columns: predictors.map(({ column }) => column) };
  for (const { name } of table.columns) checkDecoded(name, () => "The header");
  if (design.patients.patients && design.patients.key)
    observed.checkPatients?.(design.patients.patients, design.patients.key.name);
  const grouped: Grouping = pieces
    ? { groups: pieces.groups, copies: 0 }
    : groupRows(
        design.hasVisits ? { ...table, columns: [] } : table,
        design.patients,
        rows.group || undefined,
      );
  const { groups, patients, ...grouping } = grouped;
  const sampled = readSampling(rows, grouped);
  const always = options.always && predictorsNamed(options.always, table, "`always`");
  const cuts = new Map(Object.entries(design.cuts ?? {}).map(([name, values]) => [foldText(name), values]));
  function profileNamed(name: string): Profile {
    const own = derivation?.columns.find((column) => isSameName(column.name, name));
    if (!derivation || !own) return profiles[positionsOf([name], names)[0]];
    return profileOfColumn(
      derivedColumns([own], derivation.table, derivation.columns, rowNumbers)[0],
      rowNumbers,
    );
  }
  return {
    ...grouping,
    data: createDataset(table, labels, {
      groups: sampled?.groups ?? groups,
      patients,
      weights,
      counts: pieces?.counts,
      sampling: sampled?.sampling,
      outcome: observed.outcome,
      always,
    }),
    ...(sampled && { sampling: sampled.summary, copies: sampled.copies }),
    ...(sides.count !== undefined && {
      counts: { column: names[sides.count], rows: new Set(rowNumbers).size },
    }),
    fields: predictors.map(({ field }) => field),
    ...(derivation && {
      derived: derivation.columns.map(({ name, expression }) => ({ name, expression })),
      derivation: {
        columns: derivation.columns,
        inputs: derivation.inputs.map(({ field }) => field),
        values: derivation.inputs.map(({ column }) => column),
      },
    }),
    outcome: { ...disclosedCoding(rows, profiles[sides.outcome[0]], patients), ...observed.coding },
    horizons: observed.horizons,
    weightColumn: sides.weight === undefined ? undefined : names[sides.weight],
    columns: names.filter(Boolean),
    labels: rows.display,
    missing: rows.missing.everywhere,
    foundCodes: read.flatMap(({ field: { name, missing } }) => (missing ? { name, codes: missing } : [])),
    rowNumbers,
    unlabelled,
    chosen,
    exclusions,
    leftOut,
    doubts,
    readings: [rows, observed, ...read, ...scores].flatMap(({ readings }) => readings),
    sites: sides.site === undefined ? undefined : readSites(profiles[sides.site]),
    timeOrder,
    scores: scores.map(({ column }) => column),
    subgroups: [options.subgroup ?? []]
      .flat()
      .map(profileNamed)
      .map((profile) => ({
        ...readSubgroups(
          profile,
          table,
          { patients, weights: pieces?.counts },
          cuts.get(foldText(profile.name)),
        ),
        ...(derivation?.columns.some(({ name, levels }) => levels && name === profile.name) && {
          isOrdered: true,
        }),
      })),
  };
}
