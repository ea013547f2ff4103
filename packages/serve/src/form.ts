// The calculator's page, made from a model's schema.
import type { Field, ModelMetadata } from "@islet/core";
import type { Development } from "@islet/recipes";
import { brief, type Content, embeddedJson, html, htmlDocument, sizeOf, withInterval } from "@islet/report";

const STYLES = `
.layout { overflow-wrap: anywhere; display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); gap: 2rem; align-items: start; }
form { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr)); gap: 0.9rem 1.2rem; }
form label { display: block; font-weight: 600; font-size: 0.92rem; }
form small { display: block; }
input, select { width: 100%; margin: 0.2rem 0; padding: 0.5rem 0.6rem; font: inherit; color: inherit; background: #fff; border: 1px solid #8a939c; border-radius: 5px; }
[aria-invalid="true"] { border: 2px solid var(--warn); }
.problem { color: var(--warn); font-weight: 600; }
aside { position: sticky; top: 1rem; background: var(--tint); border-radius: 8px; padding: 1rem 1.2rem; }
aside h2 { margin: 0; border: 0; font-size: 1.05rem; }
#risk { display: block; font-size: 3rem; font-weight: 700; line-height: 1.15; }
#drivers { list-style: none; padding: 0; margin: 0.4rem 0; font-size: 0.88rem; }
#drivers li { display: flex; justify-content: space-between; gap: 1rem; padding: 0.25rem 0 0.4rem; background: linear-gradient(var(--bar), var(--bar)) left bottom / var(--size) 4px no-repeat; }
#drivers b { white-space: nowrap; }
@media (max-width: 44rem) { .layout { grid-template-columns: minmax(0, 1fr); } }
`;

function control(field: Field, id: string): Content {
  if (field.type === "category") {
    return html`<select id="${id}"><option value="">Not known</option>${field.categories.map((category) => html`<option value="${category}">${category}</option>`)}</select>`;
  }
  if (field.date) return html`<input id="${id}" type="date">`;
  return html`<input id="${id}" inputmode="decimal" aria-describedby="${id}-problem"><small>In training: ${field.range.join(" to ")}</small>`;
}

function fieldBlock(field: Field, position: number): Content {
  const id = `field-${position}`;
  return html`<div><label for="${id}">${field.label ?? field.name}${field.unit && ` (${field.unit})`}</label>${control(field, id)}<small class="problem" id="${id}-problem"></small></div>`;
}

/** `payload` is whatever the script needs to run the model. */
export function calculatorDocument(metadata: ModelMetadata, script: string, payload?: Content): string {
  const { schema, outcome, threshold } = metadata;
  const development = metadata.evaluation as Development | undefined;
  const event = outcome?.positive
    ? `is ${outcome.positive.join(" or ")}`
    : `is above ${outcome?.positiveAbove}`;
  const score = development?.metrics
    ? `Its AUC on held-out patients was ${withInterval(development.metrics.auc, brief)}.`
    : "It has not been scored.";
  const body = html`<p class="warning">This is a research tool and not a medical device. Do not use it to diagnose or treat anyone.</p>
<div class="layout">
<form autocomplete="off">${schema.fields.map(fieldBlock)}</form>
<aside aria-live="polite">
<h2>${outcome ? `Risk that ${outcome.name} ${event}` : "Risk"}</h2>
<output id="risk"></output>
<p id="status"></p>
<p class="note" id="blanks"></p>
<p class="note" id="drivers-title"></p>
<ul id="drivers"></ul>
</aside>
</div>
<p class="note">${development && `The model is ${development.model}, fitted to ${sizeOf(development)}. ${score}`} ${payload ? "It runs in this page, and nothing that you type leaves it." : "What you type goes only to the server that sent this page."}</p>
${embeddedJson("model", { schema, threshold })}${payload}`;
  return htmlDocument({
    kind: "calculator",
    title: outcome ? `Risk of ${outcome.name}` : "Risk",
    body,
    script,
    styles: STYLES,
    callsHome: !payload,
  });
}
