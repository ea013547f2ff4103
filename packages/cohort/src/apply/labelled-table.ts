// The rows that have an outcome, with each column profiled: where training and validation both begin.

import { InputError, quote } from "@islet/core/errors";
import { indicesWhere, sumOf, take } from "@islet/numeric";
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
import { type Profile, profileOf, profilesOf, rowValues } from "../profile.ts";
import { type Pieces, piecesOf, readCounts } from "./counts.ts";

/** Some rows that a study does not use. */
export interface Exclusion {
  /** It follows the words "left out". */
  readonly reason: string;
  readonly rows: number;
  /** In a table of frequencies, the patients that those rows stand for. */
  readonly patients?: number;
}

export interface LabelledTable extends Omit<Labelled, "rows"> {
  readonly profiles: readonly Profile[];
  readonly rowNumbers: Int32Array;
  /** In a table of frequencies, the rows here are these pieces of the file's. */
  readonly pieces?: Pieces;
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
  /** The column that says how many patients each row stands for. */
  readonly count?: number;
  readonly derive?: string | readonly string[];
  readonly categorical?: readonly string[];
  readonly numeric?: readonly string[];
  readonly missing: MissingCodes;
  /** Whether a column may be read as numbers. */
  holdsNumbers(column: number): boolean;
  label(target: Profile): Labelled;
}

/** A row that weighs nothing would still be counted, in sizes and among those who are followed. */
function withoutZeros(table: RawTable, weight: number | undefined, noun: string): RawTable {
  if (weight === undefined) return table;
  const { cells, codes } = table.columns[weight];
  const isZero = cells.map(codeTest(["0"]));
  const rows = indicesWhere(codes.length, (row) => !isZero[codes[row]]);
  if (rows.length === 0) throw new InputError(`Every ${noun} in ${quote(table.columns[weight].name)} is 0.`);
  return rows.length < codes.length ? takeRawRows(table, rows) : table;
}

export function labelledTable(all: RawTable, labelling: Labelling): LabelledTable {
  const { target, weight, count, missing, decimal, where, holdsNumbers, label } = labelling;
  const meeting = tableWhere(all, where, {
    ...labelling,
    onAbsent(message) {
      throw new InputError(message);
    },
  });
  const counted = withoutZeros(meeting, count, "count");
  const whole = withoutZeros(counted, weight, "weight");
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
  const kept = unlabelled > 0 ? takeRawRows(whole, rows) : whole;
  const countsIn = (part: RawTable, at: number): Profile =>
    profilesOf(
      { ...part, columns: [part.columns[at]] },
      { ...missing, byColumn: new Map() },
      given,
      () => true,
    )[0];
  const pieces =
    count === undefined ? undefined : piecesOf(readCounts(countsIn(kept, count)), labelled.labels);
  const table = pieces ? takeRawRows(kept, pieces.rows) : kept;
  // Rows that are left out need have no count.
  const patientsIn = (part: RawTable, at: number): number =>
    sumOf(rowValues(countsIn(part, at)).filter((value) => value > 0));
  const step = (reason: string, before: RawTable, after: RawTable): Exclusion => ({
    reason,
    rows: before.rowNumbers.length - after.rowNumbers.length,
    ...(count !== undefined && { patients: patientsIn(before, count) - patientsIn(after, count) }),
  });
  return {
    ...labelled,
    ...(pieces && { pieces, labels: take(labelled.labels, pieces.rows) }),
    profiles: profilesOf(table, missing, given, holdsNumbers),
    rowNumbers: table.rowNumbers,
    unlabelled,
    chosen: where === undefined ? undefined : { where, excluded },
    exclusions: [
      step(`by the condition ${where}`, all, meeting),
      step("for having a count of 0", meeting, counted),
      step("for having a weight of 0", counted, whole),
      step("for having no outcome", whole, kept),
    ].filter((exclusion) => exclusion.rows > 0),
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
