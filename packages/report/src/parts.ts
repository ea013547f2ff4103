import { type Content, type Html, html } from "@islet/pages";
import type { Figure } from "./figure.ts";

/** A section with nothing in it is left out. */
export function section(title: string, ...contents: Content[]): Content {
  return contents.some(Boolean) && html`<section><h2>${title}</h2>${contents}</section>\n`;
}

export function note(text: string): Html {
  return html`<p class="note">${text}</p>`;
}

/** With more columns than this, an interval goes under its estimate. */
const CROWDED = 6;

function inTwoLines(cell: Content): Content {
  const [estimate, interval] = String(cell).split(/ (?=\()/);
  return interval ? html`${estimate} <span class="under">${interval}</span>` : cell;
}

/** The first cell of each row heads it. On a phone, a wide table's cells are stacked, each with its heading. */
export function table(header: readonly string[], rows: readonly (readonly Content[])[], kind = ""): Content {
  const body = rows.map(
    ([label, ...cells]) =>
      html`<tr><th scope="row">${label}</th>${cells.map((cell, at) => html`<td data-label="${header[at + 1]}">${header.length > CROWDED ? inTwoLines(cell) : cell}</td>`)}</tr>`,
  );
  const head = header.map((cell) => (cell ? html`<th scope="col">${cell}</th>` : html`<td></td>`));
  return (
    rows.length > 0 &&
    html`<div class="scroll" tabindex="0"><table class="${header.length > 2 ? "wide" : kind}"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`
  );
}

export function figure(title: string, caption: string, data: Figure): Html {
  const json = JSON.stringify(data, (_, value) =>
    typeof value === "number" ? Number(value.toPrecision(5)) : value,
  );
  return html`<figure data-figure="${json}"><figcaption><b>${title}</b> ${caption}</figcaption></figure>`;
}

export function figures(items: readonly Content[], size: "small" | "medium" | "" = ""): Content {
  return items.some(Boolean) && html`<div class="figures ${size}">${items}</div>`;
}

export function list(items: readonly Content[]): Content {
  return items.some(Boolean) && html`<ul>${items.filter(Boolean).map((item) => html`<li>${item}</li>`)}</ul>`;
}

export function cards(items: readonly (readonly [label: string, value: string, detail: string])[]): Html {
  return html`<div class="cards">${items.map(([label, value, detail]) => html`<div class="card"><span>${label}</span><b>${value}</b><small>${detail}</small></div>`)}</div>`;
}
