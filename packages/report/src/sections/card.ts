import type { Namer } from "@islet/core/schema";
import { evenRuns } from "@islet/numeric";
import type { Content } from "@islet/pages";
import { html, outcomeText, thresholdPercent } from "@islet/pages";
import type { Evaluation } from "@islet/recipes";
import { CARD_HEADER, cardRows, totalRows } from "../card.ts";

/** The table of totals is cut into columns of so many, to fit one page. */
const TOTALS_PER_COLUMN = 22;

export function cardSection(evaluation: Evaluation, namer: Namer): Content {
  const [{ card }] = evaluation.models;
  if (!card) return false;
  const plain = ([header, ...rows]: readonly (readonly string[])[]): Content =>
    html`<table><thead><tr>${header.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead><tbody>${rows.map(
      ([first, ...cells]) =>
        html`<tr class="${first && "starts"}">${first ? html`<th scope="row">${first}</th>` : html`<td></td>`}${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
    )}</tbody></table>`;
  const flagged = card.risks.findIndex((risks) => risks[risks.length - 1] >= evaluation.threshold);
  const [header, ...totals] = totalRows(card, evaluation);
  return html`<section class="score-card"><h2>The card: risk of ${outcomeText(evaluation.outcome, namer)}</h2>
<p>Add up one line for each predictor, and look up the total. The saved model gives these very risks.
${flagged >= 0 && `A total of ${flagged} or more reaches the threshold of ${thresholdPercent(evaluation.threshold)}.`}
${evaluation.chosen && `It was developed on patients with ${evaluation.chosen.where}.`}</p>
<div>${plain([CARD_HEADER, ...cardRows(card, namer)])}${evenRuns(totals, Math.ceil(totals.length / TOTALS_PER_COLUMN)).map((rows) => plain([header, ...rows]))}</div></section>`;
}
