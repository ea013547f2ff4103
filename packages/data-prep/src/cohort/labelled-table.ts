// The rows that have an outcome, with each column profiled: where training and validation both begin.

import { quote } from "@islet/core/errors";
import { DECIMAL_MARKS, type FileOptions, tableWhere } from "@islet/tables";
import {
  codesOf,
  codeTest,
  decimalMarkFinder,
  type MissingCodes,
  missingTest,
  namesOf,
  type RawTable,
  takeRawRows,
} from "@islet/tables/cells";
import type { Labelled } from "./outcome.ts";
import { suspectsIn } from "./roles/missing-codes.ts";
import { type Profile, profileOf, profilesOf } from "./roles/profile.ts";

export interface LabelledTable extends Omit<Labelled, "rows"> {
  readonly profiles: readonly Profile[];
  readonly rowNumbers: Int32Array;
  /** Rows that were left out for having no outcome. */
  readonly unlabelled: number;
  /** The condition that rows had to meet, and how many did not. */
  readonly chosen?: { readonly where: string; readonly excluded: number };
}

export interface Labelling extends Pick<FileOptions, "decimal" | "where"> {
  readonly target: number;
  readonly missing: MissingCodes;
  /** Whether a column may be read as numbers. */
  holdsNumbers(column: number): boolean;
  label(target: Profile): Labelled;
}

export function labelledTable(
  all: RawTable,
  { target, missing, decimal, where, holdsNumbers, label }: Labelling,
): LabelledTable {
  const whole = tableWhere(all, where, {
    decimal,
    missing,
    codesIn: (raw, own) => suspectsIn(profileOf(raw, own).tally).sure,
  });
  const given = decimal && DECIMAL_MARKS[decimal];
  const column = whole.columns[target];
  const [mark] = decimalMarkFinder(given)({ ...whole, columns: [column] });
  const cleaning = {
    mark,
    isMissingCell: missingTest(codesOf(missing, target)),
    rowNumbers: whole.rowNumbers,
  };
  const { rows, ...labelled } = label(profileOf(column, cleaning));
  const unlabelled = whole.rowNumbers.length - rows.length;
  const table = unlabelled > 0 ? takeRawRows(whole, rows) : whole;
  return {
    ...labelled,
    profiles: profilesOf(table, missing, given, holdsNumbers),
    rowNumbers: table.rowNumbers,
    unlabelled,
    chosen:
      where === undefined ? undefined : { where, excluded: all.rowNumbers.length - whole.rowNumbers.length },
  };
}

/** A sentence for each code that the user named, and that no cell has. */
export function unmatchedCodes(whole: RawTable, { everywhere, byColumn }: MissingCodes): string[] {
  const unmatched = (codes: readonly string[], columns: RawTable["columns"]): string[] =>
    codes.filter((code) => !columns.some(({ cells }) => cells.some(codeTest([code]))));
  return [
    ...unmatched(everywhere, whole.columns).map((code) => `--missing ${quote(code)} matches no cell.`),
    ...[...byColumn].flatMap(([at, codes]) =>
      unmatched(codes, [whole.columns[at]]).map(
        (code) => `--missing ${quote(code)} matches no cell of ${quote(namesOf(whole)[at])}.`,
      ),
    ),
  ];
}
