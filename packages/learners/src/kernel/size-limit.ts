import { InputError, type Table } from "@islet/core";

/** Refuses a table on which work that grows with the square of the rows would not finish. */
export function refuseLargeTable(kind: string, { rows, columns }: Table, mostRowsAt20Columns: number): void {
  const most = Math.floor(mostRowsAt20Columns * Math.sqrt(20 / Math.max(20, columns.length)));
  if (rows <= most) return;
  const [has, limit] = [rows, most].map((count) => count.toLocaleString("en-US"));
  throw new InputError(
    `${kind} compares every pair of rows, and could not finish on ${has} rows of ${columns.length} columns; its limit ` +
      `there is ${limit}. Use gradient-boosting or logistic, or a sample of the rows.`,
  );
}
