// The rows that have an outcome, with each column profiled: where training and validation both begin.
import { quote } from "@islet/core/errors";
import { DECIMAL_MARKS, type FileOptions } from "@islet/tables";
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
import { type Profile, profileOf, profilesOf } from "./roles/profile.ts";

export interface LabelledTable extends Omit<Labelled, "rows"> {
  readonly profiles: readonly Profile[];
  readonly rowNumbers: Int32Array;
  /** Rows that were left out for having no outcome. */
  readonly unlabelled: number;
}

export interface Labelling extends Pick<FileOptions, "decimal"> {
  readonly target: number;
  readonly missing: MissingCodes;
  /** Whether a column may be read as numbers. */
  holdsNumbers(column: number): boolean;
  label(target: Profile): Labelled;
}

export function labelledTable(
  whole: RawTable,
  { target, missing, decimal, holdsNumbers, label }: Labelling,
): LabelledTable {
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
