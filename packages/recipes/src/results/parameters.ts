import { type Column, type Dataset, levelCounts } from "@islet/core";
import { namedLevels } from "@islet/core/schema";
import { deservesIndicator } from "@islet/data-prep/steps";
import { indicesWhere, missingRows, variesOver } from "@islet/numeric";

/** One-hot encoding pools the categories beyond so many. */
const MOST_CATEGORIES = 40;

function parametersOf(column: Column, { patients }: Dataset): number {
  if (column.type === "number") return Number(variesOver(column.values, 1));
  const { length } = namedLevels(column, patients, { most: MOST_CATEGORIES }).named;
  const hasPool = levelCounts(column).filter((count) => count > 0).length > length;
  return Math.max(0, length + Number(hasPool) - 1);
}

/** The terms that a plain logistic model of this table has, beside its intercept. Columns that are missing together share one. */
export function candidateParameters(data: Dataset): number {
  const { columns } = data.table;
  const patterns = columns.flatMap((column) =>
    column.type === "category"
      ? indicesWhere(column.codes.length, (row) => column.codes[row] < 0).join() || []
      : deservesIndicator(column.values, data)
        ? missingRows(column.values).join()
        : [],
  );
  return Math.max(
    1,
    columns.reduce((total, column) => total + parametersOf(column, data), new Set(patterns).size),
  );
}
