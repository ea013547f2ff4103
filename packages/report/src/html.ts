// Draws a document as one HTML page. The page's script, in `page`, draws the figures and works the sliders.

import { evenRuns } from "@islet/numeric";
import { type Content, html, htmlDocument } from "@islet/pages";
import {
  type Block,
  type Captioned,
  type Document,
  inFull,
  type Section,
  type Table,
  type Text,
} from "./document.ts";
import { FIGURES_SCRIPT } from "./figures-script.generated.ts";

/** With more columns than this, an interval goes under its estimate. */
const CROWDED = 6;
/** A card's table of totals is cut into columns of so many, to fit one page. */
const TOTALS_PER_COLUMN = 22;

function textHtml(text: Text): Content {
  return text.map((span) => {
    if (typeof span === "string") return span;
    return span.style === "strong" ? html`<b>${span.text}</b>` : html`<code>${span.text}</code>`;
  });
}

function inTwoLines(cell: string): Content {
  const [estimate, interval] = cell.split(/ (?=\()/);
  return interval ? html`${estimate} <span class="under">${interval}</span>` : cell;
}

function headHtml(header: Table["header"]): Content {
  return html`<thead><tr>${header.map((cell) => (cell ? html`<th scope="col">${cell}</th>` : html`<td></td>`))}</tr></thead>`;
}

/** On a phone, a wide table's cells are stacked, each with its heading. */
function tableHtml({ header, rows }: Table, kind = ""): Content {
  const body = rows.map(
    ([label, ...cells]) =>
      html`<tr><th scope="row">${label}</th>${cells.map((cell, at) => html`<td data-label="${header[at + 1]}">${header.length > CROWDED ? inTwoLines(cell) : cell}</td>`)}</tr>`,
  );
  return html`<div class="scroll" tabindex="0"><table class="${header.length > 2 ? "wide" : kind}">${headHtml(header)}<tbody>${body}</tbody></table></div>`;
}

function cardTableHtml({ header, rows }: Table): Content {
  const body = rows.map(
    ([first, ...cells]) =>
      html`<tr class="${first && "starts"}">${first ? html`<th scope="row">${first}</th>` : html`<td></td>`}${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  return html`<table>${headHtml(header)}<tbody>${body}</tbody></table>`;
}

function figureHtml({ title, caption, figure }: Captioned): Content {
  const json = JSON.stringify(figure, (_, value) =>
    typeof value === "number" ? Number(value.toPrecision(5)) : value,
  );
  return html`<figure data-figure="${json}"><figcaption><b>${title}</b> ${caption}</figcaption></figure>`;
}

function blockHtml(block: Block): Content {
  switch (block.type) {
    case "paragraph":
      return block.role === "verbatim"
        ? html`<pre>${textHtml(block.text)}</pre>`
        : html`<p${block.role && html` class="${block.role}"`}>${textHtml(block.text)}</p>`;
    case "list": {
      const items = block.items.map((item) => html`<li>${textHtml(item)}</li>`);
      return block.numbered ? html`<ol>${items}</ol>` : html`<ul>${items}</ul>`;
    }
    case "table":
      return tableHtml(block);
    case "facts":
      return tableHtml({ header: ["", ""], rows: block.facts });
    case "tiles":
      return html`<div class="cards">${block.tiles.map(({ label, value, detail }) => html`<div class="card"><span>${label}</span><b>${value}</b><small>${detail}</small></div>`)}</div>`;
    case "figures":
      return html`<div class="figures ${block.size}">${block.figures.map(figureHtml)}</div>`;
    case "scoreCard": {
      const { header, rows } = block.totals;
      const columns = evenRuns(rows, Math.ceil(rows.length / TOTALS_PER_COLUMN));
      return html`<div>${cardTableHtml(block.points)}${columns.map((part) => cardTableHtml({ header, rows: part }))}</div>`;
    }
    case "slider": {
      const { label, header, stops, start } = block;
      const { threshold, figures } = stops[start];
      return [
        html`<p><label>${label} <input type="range" autocomplete="off" min="0" max="${stops.length - 1}" value="${start}" aria-valuetext="${threshold}" data-stops="${JSON.stringify(stops)}"></label> <b><output>${threshold}</output></b></p>`,
        tableHtml({ header, rows: Object.entries(figures) }, "live"),
      ];
    }
  }
}

function sectionHtml({ title, blocks }: Section): Content {
  const hasCard = blocks.some(({ type }) => type === "scoreCard");
  return html`<section${hasCard && html` class="score-card"`}><h2>${title}</h2>${blocks.map(blockHtml)}</section>\n`;
}

export function htmlOf(document: Document): string {
  const { kind, title, opening, sections } = inFull(document);
  const body = [opening.map(blockHtml), sections.map(sectionHtml)];
  return htmlDocument({ kind, title, body, script: FIGURES_SCRIPT });
}
