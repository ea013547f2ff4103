// The calculator's page, made from a model's schema.

import type { Field, ModelMetadata } from "@islet/core";
import { quote } from "@islet/core/errors";
import { hasRange, labelsOf, type NumberField, namerFor } from "@islet/core/schema";
import {
  brief,
  type Content,
  embeddedJson,
  html,
  htmlDocument,
  modelText,
  outcomeText,
  type PageScript,
  sizeText,
  withInterval,
} from "@islet/pages";
import type { Development } from "@islet/runtime";
import { wordingOf } from "./outcomes/index.ts";
import { STYLES } from "./styles.ts";
import { choicesOf, nameOf, typicalText, valueText } from "./wording.ts";

/** A phone's number pad has no minus sign. */
const keysFor = ({ range }: NumberField): string => (range[0] < 0 ? "text" : "decimal");

function rangeText(field: NumberField): string {
  const range = field.range.join(" to ");
  if (!field.unseen) return `Typically ${typicalText(field)}; range ${range}`;
  return hasRange(field) ? `The equation is for ${range}` : "";
}

/** A published equation is printed whole, since it can be checked against its paper. */
function equationText(
  { equation, derived = [] }: ModelMetadata["schema"],
  isUpdated: boolean,
): string | undefined {
  const steps = derived.map(({ name, expression }) => `${name} = ${expression}; `).join("");
  return (
    equation &&
    `${isUpdated ? " It corrects" : "The model is"} an equation that was typed in, as ${quote(equation.name)}: ${steps}risk = ${equation.expression}.`
  );
}

function control(field: Field, id: string): Content {
  const choices = choicesOf(field);
  if (choices || field.type === "category") {
    const options = choices?.map(
      (value) => html`<option value="${value}">${valueText(field, value)}</option>`,
    );
    const other =
      field.type === "number" &&
      !field.pair &&
      html`<details><summary>Not in the list</summary><input id="${id}-other" inputmode="${keysFor(field)}" aria-label="Another value" aria-describedby="${id}-label ${id}-problem"></details>`;
    // In brackets, so that typing "No" cannot choose it.
    return html`<select id="${id}"><option value="">(not known)</option>${options}</select>${other}`;
  }
  if (field.date) return html`<input id="${id}" type="date" aria-describedby="${id}-problem">`;
  return html`<input id="${id}" inputmode="${keysFor(field)}" aria-describedby="${id}-typical ${id}-problem">
<small id="${id}-typical">${rangeText(field)}</small>`;
}

function fieldBlock(field: Field, position: number): Content {
  const id = `field-${position}`;
  const confirm =
    field.type === "number" &&
    html`<label class="confirm" hidden><input type="checkbox" id="${id}-confirm" aria-describedby="${id}-label ${id}-problem">It is right: use it</label>`;
  return html`<div><label for="${id}" id="${id}-label">${nameOf(field)}${field.unit && ` (${field.unit})`}</label>${control(field, id)}<small class="problem" id="${id}-problem"></small>${confirm}</div>`;
}

export const NO_FORM =
  "This model reads each patient's whole history of results, and a few typed values would give a misleading risk, so it has no calculator. " +
  'Use "islet predict" with --visits, or send the histories to POST /predict of "islet serve".';

export function noFormDocument(): string {
  const body = html`<p>${NO_FORM}</p>`;
  return htmlDocument({ kind: "service", title: "This model has no calculator", body });
}

/** `payload` is whatever the script needs to run the model. */
export function calculatorDocument(
  metadata: ModelMetadata,
  fingerprint: string,
  script: PageScript,
  payload?: Content,
): string {
  const { schema, outcome, threshold, times } = metadata;
  const development = metadata.evaluation as Development | undefined;
  const { by, note, horizons, levels } = wordingOf(metadata);
  const title = outcome ? `Risk of ${outcomeText(outcome, namerFor(labelsOf([outcome])))}${by}` : "Risk";
  const score = development?.metrics
    ? `Its AUC on held-out patients was ${withInterval(development.metrics.auc, brief)}.`
    : "It has not been scored.";
  const body = html`<p class="warning">This is a research tool and not a medical device. Do not use it to diagnose or treat anyone.</p>
${development?.where && html`<p id="population">The model was developed on patients with <b>${development.where}</b>.</p>`}
<div class="layout">
<form autocomplete="off">${schema.fields.map(fieldBlock)}</form>
<section id="result" aria-labelledby="result-title">
<h2 id="result-title">${title}</h2>
<div aria-live="polite"><output id="risk"></output><p id="status"></p></div>
<p id="interval"></p>
<ul id="horizons"></ul>
<ul class="note" id="derived"></ul>
<p class="note" id="follow-up">${note}</p>
<div id="curve"></div>
<ul class="note" id="blanks"></ul>
<div id="reasons"><p class="note" id="drivers-title"></p>
<ul id="drivers"></ul></div>
<p class="buttons"><button id="clear">Clear</button><button id="copy" disabled>Copy</button><button id="print" disabled>Print</button><small id="copied" role="status"></small></p>
</section>
</div>
<ul id="record" style="--fields: ${schema.fields.length}"></ul>
<p id="stamp"></p>
<p class="note">${development && `The model is ${modelText({ ...development, name: development.model })}, fitted to ${sizeText(development)}. ${score}`}${equationText(schema, development !== undefined)}
Its fingerprint is <code>${fingerprint.slice(0, 16)}</code>.
${payload ? "It runs in this page, and nothing that you type leaves it." : "What you type goes only to the server that sent this page."}</p>
${embeddedJson("model", { schema: { ...schema, unused: undefined }, threshold, horizons, levels, times, card: development?.card, fingerprint })}${payload}`;
  return htmlDocument({ kind: "calculator", title, body, script, styles: STYLES, callsHome: !payload });
}
