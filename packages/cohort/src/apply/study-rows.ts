// The first half of applying a plan: which rows are in the study, with their outcomes and weights. Nothing is guessed.

import { InputError, quote } from "@islet/core/errors";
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
  readonly cluster?: number;
  readonly strata?: number;
  readonly count?: number;
  readonly compared: readonly number[];
}

function checkDesign(options: RowOptions, names: readonly string[], sides: Omit<Sides, "compared">): void {
  const { outcome, group, weight, cluster, strata, count } = sides;
  const taken = [...outcome, weight];
  for (const [option, at] of Object.entries({ counts: count, strata, cluster })) {
    if (at !== undefined && taken.includes(at))
      throw new InputError(`${quote(names[at])} has another role, so it cannot be \`${option}\` too.`);
    taken.push(at);
  }
  if (count === undefined) return;
  if (group !== undefined)
    throw new InputError(
      "With `counts`, a row is many patients, so `group` cannot name one. For a clinic or a family, use `cluster`.",
    );
  if (options.visits !== undefined || options.visitTime !== undefined)
    throw new InputError(
      "With `counts`, a row is many patients, so it can have no visits. Give each patient a row of their own.",
    );
}

export function sidesOf(names: readonly string[], reader: OutcomeReader, options: RowOptions): Sides {
  const outcome = reader.positionsIn(names);
  const [group, site, time, weight] = [options.group, options.site, options.time, options.weights].map(
    (name) => positionsOf(name ? [name] : [], names).at(0),
  );
  const [cluster, strata, count] = [options.cluster, options.strata, options.counts].map((name) =>
    positionsOf(name ? [name] : [], names).at(0),
  );
  checkDesign(options, names, { outcome, group, weight, cluster, strata, count });
  return {
    outcome,
    group,
    site,
    time,
    weight,
    cluster,
    strata,
    count,
    compared: positionsOf([options.compare ?? []].flat(), names),
  };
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
  /** The file's rows, before any was left out. */
  readonly whole: RawTable;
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
    sides: { outcome, group, time, weight, count, compared },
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
    count,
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
  const { profiles, labels, pieces } = labelled;
  const weights =
    weight === undefined
      ? (pieces?.counts ?? new Float64Array(labels.length).fill(1))
      : readWeights(profiles[weight], areReal(weight), pieces?.counts);
  const timeOrder = time === undefined ? undefined : readTimeOrder(profiles[time], { timeZone });
  const observed = reader.read({
    ...labelled,
    columns: outcome.map((at) => profiles[at]),
    weights,
    counts: pieces?.counts,
    order: timeOrder,
    ...cellReading,
  });
  return {
    ...labelled,
    ...reading,
    whole,
    names: namesOf(whole),
    weights,
    timeOrder,
    observed,
    group: group === undefined ? (options.group === false || pieces ? false : undefined) : profiles[group],
  };
}
