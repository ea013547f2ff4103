// What a rule about a table's design is given. Such a rule writes its own question.
import type { Question } from "@islet/core/errors";
import { groupBy } from "@islet/numeric";
import type { RowOptions, StudyRows } from "../../apply/study-rows.ts";
import { isNumeric, type Profile } from "../../profile.ts";
import type { FoundPatients } from "../patients.ts";

export interface Evidence {
  readonly rows: StudyRows;
  /** Absent before they have been looked for. */
  readonly patients?: Partial<FoundPatients>;
  readonly options: RowOptions;
  /** The columns that nothing has been said of: the predictors in training, and for a saved model those that it never met. */
  readonly open: readonly Profile[];
}
export type RowRule = (evidence: Evidence) => Question[];

/** A column with no more values than this may be a dimension of a table of frequencies, or name a row's endpoint. */
export const FEW_VALUES = 20;
export const LEAST_SETS = 15;

export function rowsOfSets(firstRows: Int32Array): number[][] {
  return [...groupBy(firstRows.keys(), (row) => firstRows[row]).values()];
}

/** The user's condition, and one more on a column. */
export function narrowed(
  where: string | undefined,
  profile: Profile,
  sign: "==" | "!=",
  level: string,
): string {
  const { name } = profile;
  const column = /^[a-z_]\w*$/i.test(name) ? name : `\`${name}\``;
  const value = isNumeric(profile) ? level : `'${level.replaceAll("'", "''")}'`;
  const condition = `${column} ${sign} ${value}`;
  const keepsBlanks = sign === "!=" && profile.category().codes.includes(-1);
  return `${where ? `(${where}) and ` : ""}${keepsBlanks ? `(${condition} or missing(${column}))` : condition}`;
}
