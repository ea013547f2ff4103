import type { Audit } from "@islet/recipes";
import { brief, withInterval } from "../format.ts";
import { html } from "../html.ts";
import { figure, list, section, table } from "../parts.ts";
import { PROTOCOL_HEADER, protocolRows } from "../rows.ts";
import { flowSection } from "../sections/cohort.ts";
import { findingsSection } from "../sections/methods.ts";
import { warnings } from "../sections/summary.ts";
import { report } from "./report.ts";

export function auditReport(audit: Audit): string {
  const { protocols, findings, model, outcome, notices } = audit;
  const [right] = protocols;
  const worst = protocols
    .filter(({ name }) => !name.includes("outcome among"))
    .reduce((most, next) => (next.added > most.added ? next : most));
  return report(
    "audit",
    `Leakage in predicting ${outcome.name}`,
    warnings(findings),
    html`<p class="lead">Scored with no mistake of protocol, <b>${model}</b> has an AUC of <b>${withInterval(right.metrics.auc, brief)}</b>. A single mistake could report
    ${brief(worst.metrics.auc.value)}, even with the outcome kept out of the features. Distrust a published score for this table that lies above that interval.</p>`,
    list(notices),
    flowSection(audit),
    findingsSection(findings),
    section(
      "What each wrong protocol would report",
      table(["Protocol", ...PROTOCOL_HEADER], protocolRows(audit)),
      html`${figure(
        "AUC under each protocol.",
        "Triangles are wrong protocols, and the grey line is the true score.",
        {
          ...{ type: "dots", x: "AUC", rule: right.metrics.auc.value },
          rows: protocols.map(({ name, wrong, metrics }) => ({
            label: name,
            ...metrics.auc,
            flagged: wrong,
          })),
        },
      )}`,
    ),
  );
}
