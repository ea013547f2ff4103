import { namerFor } from "@islet/core/schema";
import { brief, decimal, modelText, outcomeText, percent, withInterval } from "@islet/pages";
import type { Audit } from "@islet/recipes";
import {
  document,
  figure,
  figures,
  inSummary,
  lead,
  list,
  note,
  section,
  strong,
  styled,
  table,
} from "../blocks.ts";
import type { Document } from "../document.ts";
import { outcomeKindOf } from "../outcomes/index.ts";
import { findingsList, noticeLines, warnings } from "../sections/findings.ts";
import { flowSection } from "../sections/flow.ts";

const PROTOCOL_WORDS =
  "The split parts the patients that a model learns from and those that test it. SMOTE makes up patients between real ones. A stacker is a second model that combines the risks of others.";

export function auditDocument(audit: Audit): Document {
  const { protocols, findings, model, outcome } = audit;
  const namer = namerFor(audit.labels);
  const notices = audit.notices.map(namer.text);
  const kind = outcomeKindOf(audit);
  const beside = kind.audit(audit);
  const [right] = protocols;
  const worst = protocols
    .filter(({ name }) => !name.includes(" among the features"))
    .reduce((most, next) => (next.added > most.added ? next : most));
  const rows = protocols.map(({ name, wrong, metrics, added }) => [
    name,
    withInterval(metrics.auc),
    wrong ? `${added < 0 ? "" : "+"}${decimal(added)}` : "",
    percent(metrics[beside.metric].value),
  ]);
  return document(
    "audit",
    `Leakage in predicting ${outcomeText(outcome, namer)}`,
    [
      warnings(findings, namer),
      lead([
        "Leakage is when a model sees, while it learns, something of the patients that it is later tested on. ",
        styled`${right.name === "leak-free" ? "Tested fairly" : "Without the columns that are in doubt"}, ${modelText({ name: model, summary: audit.modelSummary })} has an AUC of ${strong(withInterval(right.metrics.auc, brief))} here, where 0.5 is a coin toss and 1 is perfect. `,
        `A single mistake of that kind could report ${brief(worst.metrics.auc.value)}, even with the outcome kept out of the predictors. `,
        "Distrust a published score for this table that lies above the range in brackets.",
      ]),
      list(notices),
      noticeLines(notices),
    ],
    flowSection(audit, namer),
    kind.sections(audit),
    section("Checks for leakage", inSummary(findingsList(findings, namer))),
    section(
      "What each wrong protocol would report",
      inSummary(
        table([`${model} under each protocol`, "AUC", "Added", beside.heading], rows),
        note(
          `Only the first row is a true score. The others show what each mistake would have reported. ${beside.note}`,
        ),
      ),
      note(PROTOCOL_WORDS),
      figures(
        figure(
          "AUC under each protocol.",
          "Triangles are wrong protocols, and the grey line is the true score.",
          {
            type: "dots",
            x: "AUC",
            rule: right.metrics.auc.value,
            rows: protocols.map(({ name, wrong, metrics }) => ({
              label: name,
              ...metrics.auc,
              flagged: wrong,
            })),
          },
        ),
        "wide",
      ),
    ),
  );
}
