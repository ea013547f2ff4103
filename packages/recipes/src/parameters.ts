import { type Column, type Dataset, gapRows, levelCounts, namedLevels, variesOver } from "@islet/core";
import { deservesIndicator } from "@islet/data-prep";

/** One-hot encoding pools the categories beyond so many. */
const MOST_CATEGORIES = 40;

function parametersOf(column: Column, { patients }: Dataset): number {
  if (column.type === "number") return Number(variesOver(column.values, 1));
  const { length } = namedLevels(column, patients, { most: MOST_CATEGORIES }).named;
  const hasPool = levelCounts(column).filter((count) => count > 0).length > length;
  return Math.max(0, length + Number(hasPool) + Number(column.codes.includes(-1)) - 1);
}

/** The terms that a plain logistic model of this table has, beside its intercept. Columns that are missing together share one. */
export function candidateParameters(data: Dataset): number {
  const { columns } = data.table;
  const patterns = columns.flatMap((column) =>
    column.type === "number" && deservesIndicator(column.values, data) ? gapRows(column.values).join() : [],
  );
  return Math.max(
    1,
    columns.reduce((total, column) => total + parametersOf(column, data), new Set(patterns).size),
  );
}
