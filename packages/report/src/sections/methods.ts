import type { Namer } from "@islet/core/schema";
import { type Content, html } from "@islet/pages";
import type { Evaluation, Finding } from "@islet/recipes";
import { list, note, section } from "../parts.ts";

export function findingsSection(findings: readonly Finding[], namer: Namer): Content {
  const items = findings.map(
    ({ handled, message }) => html`<b>${handled ? "Handled" : "Warning"}.</b> ${namer.text(message)}`,
  );
  return section(
    "Checks for leakage",
    list(items) ||
      html`<p>The checks found no sign of leakage in the table. They cannot find every kind.</p>`,
  );
}

export function repeatSection({ seed, models, options }: Evaluation): Content {
  const isUpdate = models[0].update !== undefined;
  const means = isUpdate
    ? html`the same old model and these options for <code>islet update</code>`
    : html`these options, and a spec below saved as a file for <code>--model</code>`;
  return section(
    "Repeating this run",
    html`<p>The seed was <b>${seed}</b>. With the same table, ${means}, one version of Islet gives the same model.</p>`,
    html`<pre>${JSON.stringify(options)}</pre>`,
    !isUpdate &&
      models.map(
        ({ name, spec }) => spec && html`<p class="note">${name}</p><pre>${JSON.stringify(spec)}</pre>`,
      ),
  );
}

const STILL_NEEDED = [
  "The clinical context: the intended users, the decision that the model supports, and any existing models.",
  "The source of the data, its dates, the setting and the number of centres.",
  "Who was eligible, and what treatments they had.",
  "How and when the outcome was defined and assessed, and whether its assessors were blind to the predictors.",
  "How and when each predictor was measured, and why these were the candidates.",
  "Why data are missing, and how the size of the study was arrived at.",
  "Fairness: which groups could be served worse, and how the model does for each.",
  "Ethical approval, consent, funding, conflicts of interest, the protocol and its registration.",
  "Whether the data and code are available, and how patients and the public were involved.",
  "The limitations, what users must do about poor or missing inputs, and the next steps.",
];

export function tripodSection(): Content {
  return section(
    "What TRIPOD+AI still asks of you",
    note("This report covers the analysis and its results. A paper must also state:"),
    list(STILL_NEEDED),
  );
}
