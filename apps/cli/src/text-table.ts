import { printable } from "@islet/core/errors";

/** Rows as left-aligned columns. */
export function textTable(rows: readonly (readonly string[])[], indent = ""): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  return cells
    .map((row) => `${indent}${row.map((cell, column) => cell.padEnd(widths[column])).join("  ")}`.trimEnd())
    .join("\n");
}

const LINE_WIDTH = 100;

export function wrap(text: string): string {
  return text.replace(new RegExp(`(.{1,${LINE_WIDTH}})(?: +|$)`, "g"), "$1\n").trimEnd();
}
