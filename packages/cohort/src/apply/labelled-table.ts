// The rows that have an outcome, with each column profiled: where training and validation both begin.

import { InputError, quote } from "@islet/core/errors";
import { indicesWhere } from "@islet/numeric";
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
import type { Labelled } from "../outcomes/reader.ts";
import { type Profile, profileOf, profilesOf } from "../profile.ts";

/** Some rows that a study does not use. */
export interface Exclusion {
  /** It follows the words "left out". */
  readonly reason: string;
  readonly rows: number;
}

export interface LabelledTable extends Omit<Labelled, "rows"> {
  readonly profiles: readonly Profile[];
  readonly rowNumbers: Int32Array;
  /** Every step that left rows out, in order. */
  readonly exclusions: readonly Exclusion[];
  /** Rows that were left out for having no outcome. */
  readonly unlabelled: number;
  /** The condition that rows had to meet, and how many did not. */
  readonly chosen?: { readonly where: string; readonly excluded: number };
}

export interface Labelling extends Pick<FileOptions, "decimal" | "where" | "timeZone" | "timeUnit"> {
  readonly target: number;
  /** The column of sampling weights. */
  readonly weight?: number;
  readonly categorical?: readonly string[];
  readonly numeric?: readonly string[];
  readonly missing: MissingCodes;
  /** Whether a column may be read as numbers. */
  holdsNumbers(column: number): boolean;
  label(target: Profile): Labelled;
}

/** A row that weighs nothing would still be counted, in sizes and among those who are followed. */
function withoutWeightless(table: RawTable, weight: number | undefined): RawTable {
  if (weight === undefined) return table;
  const { cells, codes } = table.columns[weight];
  const isZero = cells.map(codeTest(["0"]));
  const rows = indicesWhere(codes.length, (row) => !isZero[codes[row]]);
  if (rows.length === 0) throw new InputError(`Every weight in ${quote(table.columns[weight].name)} is 0.`);
  return rows.length < codes.length ? takeRawRows(table, rows) : table;
}

export function labelledTable(all: RawTable, labelling: Labelling): LabelledTable {
  const { target, weight, missing, decimal, where, holdsNumbers, label } = labelling;
  const meeting = tableWhere(all, where, {
    ...labelling,
    onAbsent(message) {
      throw new InputError(message);
    },
  });
  const whole = withoutWeightless(meeting, weight);
  const excluded = all.rowNumbers.length - meeting.rowNumbers.length;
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
    chosen: where === undefined ? undefined : { where, excluded },
    exclusions: [
      { reason: `by the condition ${where}`, rows: excluded },
      { reason: "for having a weight of 0", rows: meeting.rowNumbers.length - whole.rowNumbers.length },
      { reason: "for having no outcome", rows: unlabelled },
    ].filter(({ rows: count }) => count > 0),
  };
}

/** A sentence for each code that the user named, and that no cell has. */
export function unmatchedCodes(whole: RawTable, { everywhere, byColumn }: MissingCodes): string[] {
  const unmatched = (codes: readonly string[], columns: RawTable["columns"]): string[] =>
    codes.filter((code) => !columns.some(({ cells }) => cells.some(codeTest([code]))));
  return [
    ...unmatched(everywhere, whole.columns).map((code) => `\`missing\` ${quote(code)} matches no cell.`),
    ...[...byColumn].flatMap(([at, codes]) =>
      unmatched(codes, [whole.columns[at]]).map(
        (code) => `\`missing\` ${quote(code)} matches no cell of ${quote(namesOf(whole)[at])}.`,
      ),
    ),
  ];
}
