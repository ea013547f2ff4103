// Draws a manuscript as a Word file.

import { printable } from "@islet/core/errors";
import {
  AlignmentType,
  Document,
  type FileChild,
  Footer,
  HeadingLevel,
  Packer,
  PageNumber,
  Paragraph,
  TextRun,
} from "docx";
import { type Block, plainText, type Table, type Text } from "../document.ts";
import type { Manuscript, ManuscriptSection, Part } from "../manuscript/manuscript.ts";
import { chartOf } from "./charts.ts";
import { dataTable, flowTable, panelTable, TEXT_WIDTH } from "./tables.ts";

const PIXELS = TEXT_WIDTH / 15;
const font = "Times New Roman";

const STYLES = {
  default: {
    document: { run: { font, size: 22 }, paragraph: { spacing: { after: 120 } } },
    title: { run: { font, size: 32, bold: true }, paragraph: { spacing: { after: 200 } } },
    heading1: {
      run: { font, size: 28, bold: true },
      paragraph: { keepNext: true, spacing: { before: 320, after: 120 } },
    },
    heading2: {
      run: { font, size: 24, bold: true },
      paragraph: { keepNext: true, spacing: { before: 240, after: 80 } },
    },
  },
  paragraphStyles: [
    {
      id: "Caption",
      name: "caption",
      run: { size: 20 },
      paragraph: { spacing: { before: 160, after: 100 } },
    },
    { id: "Note", name: "Note", run: { size: 18 }, paragraph: { spacing: { before: 60, after: 60 } } },
    { id: "Cell", name: "Table text", run: { size: 18 }, paragraph: { spacing: { after: 0 } } },
  ],
};
const level = (format: "decimal" | "bullet", text: string) => ({
  reference: format,
  levels: [{ level: 0, format, text, style: { paragraph: { indent: { left: 440, hanging: 440 } } } }],
});

function runsOf(text: Text): TextRun[] {
  return text.map(
    (span) =>
      new TextRun(typeof span === "string" ? span : { text: span.text, bold: span.style === "strong" }),
  );
}

function forAuthor(text: string): Paragraph {
  return new Paragraph({ children: [new TextRun({ text: `[Author: ${text}]`, highlight: "yellow" })] });
}

/** Numbers tables, figures and lists as they come. */
function writer() {
  const counts = new Map<string, number>();
  const next = (what: string): number => counts.set(what, (counts.get(what) ?? 0) + 1).get(what) ?? 0;

  function sectionOf(
    { title, blocks, flow, caption: first }: ManuscriptSection,
    { prefix = "", title: partTitle }: Part,
  ): FileChild[] {
    const caption = (what: "Table" | "Figure", text: string): Paragraph =>
      new Paragraph({
        style: "Caption",
        keepNext: what === "Table",
        children: [
          new TextRun({ text: `${what} ${prefix}${next(what + prefix)}. `, bold: true }),
          new TextRun(text),
        ],
      });
    let tables = 0;
    // A section's later tables are named by the heading of their first column.
    const captioned = (cells: Table): FileChild[] => [
      caption("Table", `${tables++ === 0 ? (first ?? (title || partTitle)) : cells.header[0] || title}.`),
      dataTable(cells),
      new Paragraph({ style: "Cell" }),
    ];
    function blockOf(block: Block): FileChild[] {
      switch (block.type) {
        case "paragraph":
          if (block.role === "author") return [forAuthor(plainText(block.text))];
          return [
            new Paragraph({
              style: block.role === "note" ? "Note" : undefined,
              widowControl: true,
              children: runsOf(block.text),
            }),
          ];
        case "list": {
          const numbering = {
            reference: block.numbered ? "decimal" : "bullet",
            level: 0,
            instance: next("list"),
          };
          return block.items.map((item) => new Paragraph({ numbering, children: runsOf(item) }));
        }
        case "table":
          return captioned(block);
        case "facts":
          return captioned({ header: ["", ""], rows: block.facts });
        case "tiles":
          return captioned({
            header: ["", "", ""],
            rows: block.tiles.map(({ label, value, detail }) => [label, value, detail]),
          });
        case "scoreCard":
          return [block.points, block.totals].flatMap(captioned);
        case "slider":
          return captioned({ header: block.header, rows: Object.entries(block.stops[block.start].figures) });
        case "figures": {
          const across = Math.min(block.figures.length, 2);
          const isAlone = block.figures.length === 1;
          const panels = block.figures.flatMap((figure) => {
            const chart = chartOf(
              figure,
              isAlone ? undefined : figure.title.replace(/\.$/, ""),
              (isAlone ? 0.8 : 0.97 / across) * PIXELS,
            );
            return chart ? { ...figure, chart } : [];
          });
          const texts = panels.flatMap((panel) =>
            panel.caption || isAlone
              ? `${panel.title.replace(/\.?$/, isAlone ? "." : ":")} ${panel.caption}`
              : [],
          );
          if (panels.length === 0) return [];
          const isShared = !isAlone && panels.every((panel) => panel.caption === panels[0].caption);
          return [
            panelTable(
              panels.map(({ chart }) => [chart]),
              across,
            ),
            caption(
              "Figure",
              (isAlone ? texts : [`${title}.`, ...(isShared ? [panels[0].caption] : texts)]).join(" "),
            ),
          ];
        }
      }
    }
    return [
      ...(title ? [new Paragraph({ text: title, heading: HeadingLevel.HEADING_2 })] : []),
      ...blocks.flatMap((block, at) => [
        ...blockOf(block),
        ...(flow && at === 0 ? [flowTable(flow), caption("Figure", flow.title)] : []),
      ]),
    ];
  }

  return (part: Part): FileChild[] => [
    new Paragraph({
      text: part.title,
      heading: HeadingLevel.HEADING_1,
      pageBreakBefore: part.prefix !== undefined,
    }),
    ...part.sections.flatMap((section) => sectionOf(section, part)),
  ];
}

/** XML cannot hold control characters, which a user's names may. */
function printed<Value>(value: Value): Value {
  if (typeof value === "string") return printable(value) as Value;
  if (typeof value !== "object" || value === null) return value;
  return (
    Array.isArray(value)
      ? value.map(printed)
      : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, printed(item)]))
  ) as Value;
}

export async function wordOf(manuscript: Manuscript): Promise<Uint8Array> {
  const { title, parts } = printed(manuscript);
  const pageNumber = new Paragraph({
    alignment: AlignmentType.CENTER,
    children: [new TextRun({ children: [PageNumber.CURRENT] })],
  });
  const children = [
    new Paragraph({ text: title, heading: HeadingLevel.TITLE }),
    forAuthor("Name the population in the title, and add the authors."),
    ...parts.flatMap(writer()),
  ];
  const file = new Document({
    title,
    creator: "Islet",
    styles: STYLES,
    numbering: { config: [level("decimal", "%1."), level("bullet", "•")] },
    sections: [{ footers: { default: new Footer({ children: [pageNumber] }) }, children }],
  });
  return new Uint8Array(await Packer.toArrayBuffer(file));
}
