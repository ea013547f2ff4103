import type { CategoryColumn, Column, Dataset, Field, Table } from "@islet/core";
import { InputError, listOf, quote } from "@islet/core/errors";
import type { Derivation } from "@islet/core/model-file";
import type { SavedOutputs } from "@islet/core/outcomes";
import type { Labels, OutcomeCoding } from "@islet/core/schema";
import { columnFinder } from "@islet/tables/cells";
import type { Grouping } from "./apply/groups.ts";
import type { LabelledTable } from "./apply/labelled-table.ts";
import type { SamplingSummary } from "./apply/sampling.ts";
import type { Subgroups } from "./apply/subgroups.ts";
import type { RuledDoubt } from "./propose/rules/index.ts";
import type { HistoriesRead } from "./visits/with-histories.ts";

export interface LeftOut {
  readonly name: string;
  readonly reason: string;
}

/** What was decided about a table. It holds no patient's value. */
export interface Decided
  extends Omit<Grouping, "groups" | "patients">,
    Pick<LabelledTable, "exclusions" | "unlabelled" | "chosen"> {
  readonly outcome: OutcomeCoding;
  readonly sampling?: SamplingSummary;
  /** For a table of frequencies: the column of counts, and the rows of the file that were used. Other counts of rows are then of patients. */
  readonly counts?: { readonly column: string; readonly rows: number };
  readonly horizons?: SavedOutputs["horizons"];
  /** Display names, by column. */
  readonly labels: Labels;
  readonly leftOut: readonly LeftOut[];
  /** The columns that `derive` made, and any steps towards them, each with its formula as it was typed. */
  readonly derived?: readonly { readonly name: string; readonly expression: string }[];
  /** How cells were read, where that is not as they are written. */
  readonly readings: readonly string[];
}

/** A table that is ready to learn from. */
export interface Cohort extends Decided {
  readonly data: Dataset;
  /** How each predictor is read. */
  readonly fields: readonly Field[];
  /** `values` are the columns of its inputs. */
  readonly derivation?: Derivation & { readonly values: readonly Column[] };
  readonly weightColumn?: string;
  readonly histories?: HistoriesRead;
  /** The names of all the table's columns. */
  readonly columns: readonly string[];
  /** The codes that mean a missing value in every column. */
  readonly missing: readonly string[];
  /** Those that were found in a predictor, and that no option names. */
  readonly foundCodes: readonly { readonly name: string; readonly codes: readonly string[] }[];
  /** Each row's number in the file. */
  readonly rowNumbers: Int32Array;
  /** Those that the user vouched for, or that `allowLeaks` let through. */
  readonly doubts: readonly RuledDoubt[];
  /** The columns that `compare` names. */
  readonly scores: readonly (Column & { readonly equationName?: string })[];
  readonly sites?: CategoryColumn;
  /** For a split by time: the rank of each row's time. */
  readonly timeOrder?: Float32Array;
  readonly subgroups: readonly Subgroups[];
}

/** The table's own spelling of each name. `option` is the one that named them. */
export function predictorsNamed(wanted: readonly string[], { columns }: Table, option: string): string[] {
  const names = [...new Set(columns.map(({ source }) => source))];
  const find = columnFinder(names);
  return wanted.map((name) => {
    if (find(name) >= 0) return names[find(name)];
    throw new InputError(
      `${option} names ${quote(name)}, which is not a predictor. The predictors are ${listOf(names.map(quote), 30)}.`,
    );
  });
}
