// The contract by which every type of outcome is read from a table, for training and for a saved model alike.

import type { Dataset } from "@islet/core";
import type { Answer } from "@islet/core/errors";
import type { Outcome, SavedOutputs } from "@islet/core/outcomes";
import type { OutcomeCoding } from "@islet/core/schema";
import type { FileOptions } from "@islet/tables";
import type { RawTable } from "@islet/tables/cells";
import type { Timeline } from "@islet/tables/visits";
import type { TableOptions } from "../options.ts";
import type { Profile } from "../profile.ts";
import type { Clock, Doubt } from "../propose/rules/rule.ts";

export interface Labelled {
  readonly coding: OutcomeCoding;
  /** True if that is a saved model's, unchanged. */
  readonly isSaved?: boolean;
  /** The rows that have an outcome, and their labels. */
  readonly rows: Int32Array;
  readonly labels: Uint8Array;
  /** The values that ended follow-up without the outcome, and rule it out. */
  readonly competing: readonly string[];
  readonly readings: readonly string[];
}

export interface CellReading extends Pick<FileOptions, "decimal" | "missing" | "timeZone" | "timeUnit"> {
  /** The unit that a column's display name gives it. */
  unitOf?(column: string): string | undefined;
}

/** The rows that have an outcome. */
export interface LabelledRows extends Omit<Labelled, "rows">, CellReading {
  /** One for each of the reader's `columns`. */
  readonly columns: readonly Profile[];
  readonly weights: Float64Array;
  readonly counts?: Float64Array;
  /** For a split by time: the rank of each row's time. */
  readonly order?: Float32Array;
}

export interface OutcomeRead extends Pick<SavedOutputs, "horizons"> {
  readonly outcome: Outcome;
  /** What a model must remember beside the target's values, to read other patients in the same way. */
  readonly coding: Partial<OutcomeCoding>;
  /** Refuses patients with several rows, where this outcome cannot have them. For each row, `firstRows` has its patient's first. */
  checkPatients?(firstRows: Int32Array, key: string): void;
  readonly readings: readonly string[];
  /** Its times, against which other columns are checked. */
  readonly clocks: readonly Clock[];
}

/** Rows that each hold a part of a patient's follow-up. */
export interface Joining {
  /** For each patient, the row that the predictors come from, and that which the outcome comes from. */
  readonly firsts: Int32Array;
  readonly lasts: Int32Array;
  /** The columns that are taken from the last. */
  readonly ending: readonly Profile[];
  readonly reading: string;
}

/** The patients as they stand at the moment of prediction. */
export interface AtRisk {
  /** Any times in it count from that moment, and `reader` reads them so. */
  readonly table: RawTable;
  readonly reader: OutcomeReader;
  hasEnded(row: number): boolean;
  /** Why those are left out. */
  readonly reason: string;
}

export interface OutcomeReader {
  /** The names of the columns that hold the outcome, the target first. */
  readonly columns: readonly string[];
  /** Those of them that are only known at the end. */
  readonly ending: readonly string[];
  /** The positions of `columns`. It refuses a column that has two roles. */
  positionsIn(names: readonly string[]): number[];
  /** `numeric` says that the target's numbers hold no codes. */
  label(target: Profile, numeric?: boolean): Labelled;
  /** Undefined if no patient has several parts. `group` is the column that names the patients, or false if each row is one. */
  joining?(
    rows: Omit<LabelledRows, "weights">,
    profiles: readonly Profile[],
    group: Profile | false | undefined,
  ): Joining | undefined;
  read(rows: LabelledRows): OutcomeRead;
  /** `isSettled` says whether the visits show a patient's outcome, or the last record of it, by the moment of prediction. */
  atLandmark(
    table: RawTable,
    timeline: Timeline,
    reading: CellReading,
    isSettled: (row: number) => boolean,
  ): AtRisk;
  /** The yes-or-no outcomes that a column could give away, if the labels are not the only one. `side` is a sentence that names each. */
  sidesToCheck?(data: Dataset): { readonly data: Dataset; readonly side: string }[];
  /** The answers to a doubt, beside dropping or keeping its column. Each starts with "It is". */
  answersFor(doubt: Doubt): Answer[];
}

/** Each takes the place of what the model remembers. */
export interface NewOutcomeOptions
  extends Partial<
      Pick<
        TableOptions,
        | "target"
        | "positive"
        | "negative"
        | "positiveAbove"
        | "ordered"
        | "classes"
        | "cut"
        | "competing"
        | "followUp"
        | "start"
        | "closedOn"
        | "entry"
        | "riskFrom"
      >
    >,
    Pick<SavedOutputs, "horizons"> {}

/** Each refuses the options that its type does not take. */
export interface OutcomeReaders {
  forTraining(options: TableOptions): OutcomeReader;
  /** `names` are the new table's columns. */
  forModel(saved: OutcomeCoding, names: readonly string[], options: NewOutcomeOptions): OutcomeReader;
}
