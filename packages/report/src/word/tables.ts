// Word's own tables: those of figures, the boxes of a flow diagram, and the grid that holds a figure's panels.

import {
  AlignmentType,
  type IParagraphOptions,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from "docx";
import type { Table as Cells } from "../document.ts";
import type { Flow } from "../manuscript/manuscript.ts";

/** Between the margins of an A4 page, in twentieths of a point. */
export const TEXT_WIDTH = 9026;
const RULE = { style: "single", size: 6, color: "000000" } as const;
const BOX = { top: RULE, bottom: RULE, left: RULE, right: RULE };
/** A shorter table stays on one page. */
const MOST_KEPT_ROWS = 24;

function tableOf(rows: readonly TableRow[], widths: readonly number[], borders = {}): Table {
  return new Table({
    rows,
    columnWidths: widths,
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    layout: TableLayoutType.FIXED,
    borders: { ...TableBorders.NONE, ...borders },
    margins: { top: 25, bottom: 25, left: 60, right: 60 },
  });
}

/** Each column's share follows its longest cell, within limits, so that no number is broken. */
function widthsOf({ header, rows }: Cells): number[] {
  const lengths = header.map((heading, at) =>
    Math.max(
      5,
      ...heading.split(" ").map(({ length }) => length + 1),
      ...rows.map((row) => Math.min(at === 0 ? 34 : 30, row[at]?.length ?? 0)),
    ),
  );
  const shares = lengths.map((length) => length + 3);
  const total = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => Math.floor((TEXT_WIDTH * share) / total));
}

export function dataTable(cells: Cells): Table {
  const { header, rows } = cells;
  const size = header.length > 6 ? 15 : 18;
  const rowOf = (texts: readonly string[], at: number): TableRow =>
    new TableRow({
      tableHeader: at === 0,
      cantSplit: true,
      children: header.map(
        (_, column) =>
          new TableCell({
            borders: at === 0 ? { bottom: RULE } : undefined,
            children: [
              new Paragraph({
                style: "Cell",
                keepNext: at === 0 || (rows.length <= MOST_KEPT_ROWS && at < rows.length),
                children: [new TextRun({ text: texts[column] ?? "", bold: at === 0, size })],
              }),
            ],
          }),
      ),
    });
  return tableOf([header, ...rows].map(rowOf), widthsOf(cells), { top: RULE, bottom: RULE });
}

const centred = (options: IParagraphOptions): Paragraph =>
  new Paragraph({ style: "Cell", alignment: AlignmentType.CENTER, keepNext: true, ...options });

export function flowTable({ read, exclusions, analysed, ends }: Flow): Table {
  const cell = (texts: readonly string[], columnSpan: number, isBox = false): TableCell =>
    new TableCell({
      columnSpan,
      verticalAlign: "center",
      borders: isBox ? BOX : undefined,
      children: texts.map((text) => centred({ text })),
    });
  const row = (...children: TableCell[]): TableRow => new TableRow({ cantSplit: true, children });
  const down = (): TableRow => row(cell(["↓"], 1), cell([""], 2));
  const rows = [
    row(cell([read], 1, true), cell([""], 2)),
    ...(exclusions.length > 0
      ? [row(cell(["│"], 1), cell([""], 2)), row(cell(["│"], 1), cell(["→"], 1), cell(exclusions, 1, true))]
      : []),
    down(),
    row(cell([analysed], 1, true), cell([""], 2)),
    down(),
    row(cell(ends, 1, true), cell([""], 2)),
  ];
  return tableOf(rows, [4200, 626, 4200]);
}

/** Side by side, `across` to a row. */
export function panelTable(panels: readonly IParagraphOptions["children"][], across: number): Table {
  const rows = Array.from(
    { length: Math.ceil(panels.length / across) },
    (_, row) =>
      new TableRow({
        cantSplit: true,
        children: Array.from(
          { length: across },
          (_, at) =>
            new TableCell({
              children: [
                centred({
                  children: panels[row * across + at],
                  keepNext: (row + 2) * across >= panels.length,
                }),
              ],
            }),
        ),
      }),
  );
  return tableOf(rows, Array(across).fill(Math.floor(TEXT_WIDTH / across)));
}
