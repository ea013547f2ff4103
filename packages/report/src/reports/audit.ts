import { namerFor } from "@islet/core/schema";
import { brief, html, modelText, outcomeText, withInterval } from "@islet/pages";
import type { Audit } from "@islet/recipes";
import { figure, list, note, section, table } from "../parts.ts";
import { protocolHeader, protocolRows, protocolsNote } from "../rows.ts";
import { flowSection } from "../sections/flow.ts";
import { followUpSection } from "../sections/follow-up.ts";
import { findingsSection } from "../sections/methods.ts";
import { warnings } from "../sections/summary.ts";
import { report } from "./report.ts";

const PROTOCOL_WORDS =
  "The split parts the patients that a model learns from and those that test it. SMOTE makes up patients between real ones. A stacker is a second model that combines the risks of others.";

export function auditReport(audit: Audit): string {
  const { protocols, findings, model, outcome, notices } = audit;
  const namer = namerFor(audit.labels);
  const [right] = protocols;
  const worst = protocols
    .filter(({ name }) => !name.includes(" among the features"))
    .reduce((most, next) => (next.added > most.added ? next : most));
  return report(
    "audit",
    `Leakage in predicting ${outcomeText(outcome, namer)}`,
    warnings(findings, namer),
    html`<p class="lead">Leakage is when a model sees, while it learns, something of the patients that it is later tested on. Tested fairly,
    ${modelText({ name: model, summary: audit.modelSummary })} has an AUC of <b>${withInterval(right.metrics.auc, brief)}</b> here, where 0.5 is a coin toss and 1 is perfect.
    A single mistake of that kind could report ${brief(worst.metrics.auc.value)}, even with the outcome kept out of the predictors. Distrust a published score for this table
    that lies above the range in brackets.</p>`,
    list(notices.map(namer.text)),
    flowSection(audit, namer),
    followUpSection(audit),
    findingsSection(findings, namer),
    section(
      "What each wrong protocol would report",
      table(["Protocol", ...protocolHeader(audit)], protocolRows(audit)),
      note(protocolsNote(audit) ?? PROTOCOL_WORDS),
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
