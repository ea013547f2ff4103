// The first half of applying a plan: which rows are in the study, with their outcomes and weights. Nothing is guessed.

import type { Labels } from "@islet/core/schema";
import { type MissingCodes, namesOf, positionsOf, type RawTable } from "@islet/tables/cells";
import type { TableOptions } from "../options.ts";
import type { OutcomeRead, OutcomeReader } from "../outcomes/reader.ts";
import type { Profile } from "../profile.ts";
import { readTimeOrder, readWeights } from "../side-columns.ts";
import { withRowsJoined } from "./joined-rows.ts";
import { type LabelledTable, labelledTable } from "./labelled-table.ts";

export type RowOptions = Omit<TableOptions, "target">;

/** The positions of the columns that are no predictors. */
export interface Sides {
  /** The target, and then the outcome's other columns. */
  readonly outcome: readonly number[];
  readonly group?: number;
  readonly site?: number;
  readonly time?: number;
  readonly weight?: number;
  readonly compared: readonly number[];
}

export function sidesOf(names: readonly string[], reader: OutcomeReader, options: RowOptions): Sides {
  const outcome = reader.positionsIn(names);
  const [group, site, time, weight] = [options.group, options.site, options.time, options.weights].map(
    (name) => positionsOf(name ? [name] : [], names).at(0),
  );
  return { outcome, group, site, time, weight, compared: positionsOf([options.compare ?? []].flat(), names) };
}

/** How the table's cells are read. */
export interface Reading {
  readonly sides: Sides;
  readonly missing: MissingCodes;
  readonly display: Labels;
  /** Whether a predictor may be read as numbers, and whether the user says that all a column's numbers are real. */
  holdsNumbers(column: number): boolean;
  areReal(column: number): boolean;
}

export interface StudyRows extends LabelledTable, Reading {
  readonly names: readonly string[];
  readonly weights: Float64Array;
  readonly timeOrder?: Float32Array;
  readonly observed: OutcomeRead;
  /** The column that the plan groups by, or false if it says that each row is a patient. */
  readonly group?: Profile | false;
}

export function studyRows(
  whole: RawTable,
  reader: OutcomeReader,
  options: RowOptions,
  reading: Reading,
): StudyRows {
  const {
    sides: { outcome, group, time, weight, compared },
    missing,
    display,
    holdsNumbers,
    areReal,
  } = reading;
  const [target, ...besideTarget] = outcome;
  const unjoined = labelledTable(whole, {
    ...options,
    target,
    weight,
    missing,
    holdsNumbers: (at) => [time, weight, ...besideTarget, ...compared].includes(at) || holdsNumbers(at),
    label: (column) => reader.label(column, areReal(target)),
  });
  const { timeZone, timeUnit } = options;
  const cellReading = { timeZone, timeUnit, unitOf: (name: string) => display[name]?.unit };
  // A row of a table of frequencies is no one patient's.
  const joining = reader.joining?.(
    { ...unjoined, ...cellReading, columns: outcome.map((at) => unjoined.profiles[at]) },
    unjoined.profiles.filter((_, at) => !outcome.includes(at)),
    group === undefined
      ? options.group === false || options.counts
        ? false
        : undefined
      : unjoined.profiles[group],
  );
  const labelled = joining ? withRowsJoined(unjoined, joining) : unjoined;
  const { profiles, labels } = labelled;
  const weights =
    weight === undefined
      ? new Float64Array(labels.length).fill(1)
      : readWeights(profiles[weight], areReal(weight));
  const timeOrder = time === undefined ? undefined : readTimeOrder(profiles[time], { timeZone });
  const observed = reader.read({
    ...labelled,
    columns: outcome.map((at) => profiles[at]),
    weights,
    order: timeOrder,
    ...cellReading,
  });
  return {
    ...labelled,
    ...reading,
    names: namesOf(whole),
    weights,
    timeOrder,
    observed,
    group: group === undefined ? (options.group === false ? false : undefined) : profiles[group],
  };
}
