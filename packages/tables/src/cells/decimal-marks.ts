import { asking, quote } from "@islet/core/errors";
import { bareNumber, type DecimalMark, parseNumber, withoutLimit } from "./numbers.ts";
import type { RawColumn } from "./raw-column.ts";
import type { RawTable } from "./raw-table.ts";

/** So many cells of a column are evidence enough. */
const EVIDENCE_CELLS = 200;

interface Evidence {
  /** The cells that only a decimal point explains, less those that only a comma does. */
  readonly lean: number;
  /** The cells, such as 1,234, that either explains. */
  readonly open: readonly number[];
}

function evidenceIn({ cells }: RawColumn): Evidence {
  let lean = 0;
  const open: number[] = [];
  for (let code = 0, seen = 0; code < cells.length && seen < EVIDENCE_CELLS; code++) {
    const cell = cells[code];
    if (typeof cell === "number") continue;
    const isBare = !Number.isNaN(bareNumber(cell));
    if (isBare ? !cell.includes(".") : !/\d/.test(cell) || !/[.,]/.test(cell)) continue;
    seen++;
    const text = isBare ? cell : withoutLimit(cell);
    const byPoint = !Number.isNaN(parseNumber(text, "."));
    // Only a point before three digits could mark thousands.
    const byComma = (!isBare || cell[cell.length - 4] === ".") && !Number.isNaN(parseNumber(text, ","));
    lean += Number(byPoint) - Number(byComma);
    if (byPoint && byComma) open.push(code);
  }
  return { lean, open };
}

/**
 * Returns a function that gives each column's decimal mark: the one that its cells show, or else the `given` one, or
 * else the one that all other columns show. What earlier rows have shown holds for later ones.
 */
export function decimalMarkFinder(given: DecimalMark | undefined): (table: RawTable) => DecimalMark[] {
  const shown: (DecimalMark | undefined)[] = [];
  return ({ columns, rowNumbers, favoursDecimalComma }) => {
    const evidence = columns.map((column, at) => (shown[at] ? undefined : evidenceIn(column)));
    for (const [at, found] of evidence.entries()) {
      // One slip among many cells like 1,234 settles nothing, unless the other columns agree.
      if (found && found.lean !== 0 && (found.lean > 0 || found.lean <= -Math.min(4, found.open.length / 4)))
        shown[at] = found.lean > 0 ? "." : ",";
    }
    const marks = new Set(shown.filter(Boolean));
    const shared = given ?? (marks.size === 1 ? [...marks][0] : undefined);
    return columns.map(({ name, cells, codes }, at) => {
      const mark = shown[at] ?? shared;
      if (mark) return mark;
      const code = evidence[at]?.open.find(
        (cell) => favoursDecimalComma || String(cells[cell]).includes(","),
      );
      if (code === undefined) return ".";
      throw asking(
        [name],
        `Row ${rowNumbers[codes.indexOf(code)]}, column ${quote(name)}: ${quote(String(cells[code]))} could have a decimal ` +
          "mark or a thousands mark. Say which with `decimal` point or `decimal` comma.",
        ["point", "comma"].map((decimal) => ({
          text: `The decimal mark is a ${decimal}`,
          change: { decimal },
        })),
      );
    });
  };
}
