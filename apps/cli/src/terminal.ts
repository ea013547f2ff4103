// Draws a document's blocks as lines of text. A control character in anyone's text is shown as its code.

import { printable } from "@islet/core/errors";
import { decimal } from "@islet/pages";
import { type Block, type Fact, type Figure, plainText, type Table } from "@islet/report/documents";
import { textTable, wrap } from "./text-table.ts";

const BARS = "▁▂▃▄▅▆▇█";
const CURVE_WIDTH = 20;

const prose = (text: string): string => wrap(printable(text));
const tableText = ({ header, rows }: Table): string => textTable([header, ...rows]);

function factRows([label, value]: Fact): string[][] {
  return prose(value)
    .split("\n")
    .map((line, at) => [at === 0 ? label : "", line]);
}

/** Each line of a chart as a sparkline between its first and last values. Other charts need a page. */
function sparklines(figure: Figure): string[] {
  if (figure.type !== "lines") return [];
  const all = figure.series.flatMap(({ points }) => points.map(({ y }) => y));
  const [least, greatest] = [Math.min(...all), Math.max(...all)];
  return figure.series.map(({ name, points }) => {
    const bars = points
      .filter((_, at) => at % Math.ceil(points.length / CURVE_WIDTH) === 0)
      .map(({ y }) => BARS[Math.round(((y - least) / (greatest - least || 1)) * (BARS.length - 1))]);
    return `${name} ${decimal(points[0].y)} ${bars.join("")} ${decimal(points[points.length - 1].y)}`;
  });
}

function blockText(block: Block): string {
  switch (block.type) {
    case "paragraph":
      return prose(plainText(block.text));
    case "list":
      return block.items
        .map((item, at) => prose((block.numbered ? `[${at + 1}] ` : "") + plainText(item)))
        .join("\n");
    case "table":
      return tableText(block);
    case "facts":
      return textTable(block.facts.flatMap(factRows));
    case "tiles":
      return textTable(block.tiles.map(({ label, value, detail }) => [label, value, detail]));
    case "figures":
      return textTable(block.figures.map(({ title, figure }) => [title, ...sparklines(figure)]));
    case "scoreCard":
      return [block.points, block.totals].map(tableText).join("\n\n");
    case "slider":
      return tableText({ header: block.header, rows: Object.entries(block.stops[block.start].figures) });
  }
}

/** A blank line parts the blocks, but a note stands right under what it is about. */
export function terminalText(blocks: readonly Block[]): string {
  const lines = blocks.map((block, at) => {
    const isNote = block.type === "paragraph" && block.role === "note";
    return `${at === 0 || isNote ? "" : "\n"}${blockText(block)}\n`;
  });
  return lines.join("");
}
