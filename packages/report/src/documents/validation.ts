import { namerFor } from "@islet/core/schema";
import { count, outcomeText } from "@islet/pages";
import type { Validated } from "@islet/recipes";
import { about, type Blocks, document, inSummary, note, onlyInSummary, section, table } from "../blocks.ts";
import type { Document } from "../document.ts";
import { metricsTable } from "../metrics.ts";
import { outcomeKindOf } from "../outcomes/index.ts";
import type { View } from "../outcomes/outcome-kind.ts";
import { cohortSections } from "../sections/cohort.ts";
import { formulasSection } from "../sections/derived.ts";
import { designSentences } from "../sections/design.ts";
import { noticeLines } from "../sections/findings.ts";
import { countWithShare, exclusionSentences, weightsText } from "../sections/flow.ts";
import { tripodSection } from "../sections/methods.ts";
import { verdicts, whatToDistrust } from "../sections/opening.ts";
import { performanceSections } from "../sections/performance.ts";
import { shiftsSection } from "../sections/shifts.ts";

/** Development's figures stand beside the new ones only if they were found in the same way. */
function besideDevelopment(validated: Validated, view: View): Blocks {
  const { metrics, threshold = view.threshold } = view.inDevelopment(validated);
  if (!metrics) return metricsTable(view, view.models);
  const validation = validated.development?.validation;
  const isAlone = view.models.length === 1;
  const now = isAlone ? [{ ...view.models[0], name: "These patients" }] : view.models;
  const before = { name: "In development", metrics };
  return isAlone && threshold === view.threshold && validation?.split !== "site"
    ? metricsTable(view, [...now, before])
    : [metricsTable(view, now), metricsTable({ ...view, threshold }, [before], validation)];
}

function countsRow(
  name: string,
  { rows, positives, patients = rows }: { rows: number; positives: number; patients?: number },
  hasShare = true,
): string[] {
  return [name, count(patients), count(rows), hasShare ? countWithShare(positives, rows) : ""];
}

export function validationDocument(validated: Validated): Document {
  const { models, outcome, development, shifts, groupColumn, weightColumn } = validated;
  const namer = namerFor(validated.labels);
  const kind = outcomeKindOf(validated);
  const notices = validated.notices.map(namer.text);
  const isSameOutcome = development?.cut === outcome.levels?.names[outcome.levels.cut];
  const moved = shifts.filter(({ shifted }) => shifted).map(({ column }) => namer.column(column));
  return document(
    "validation report",
    `Risk of ${outcomeText(outcome, namer)}, on new patients`,
    [
      verdicts(validated),
      whatToDistrust(validated, [
        ...notices,
        moved.length > 0 && `These patients differ from the development table in ${moved.join(", ")}.`,
      ]),
      noticeLines(notices),
    ],
    about(
      "flow",
      section(
        "Flow of rows",
        inSummary(
          table(
            [models[0].name, "Patients", "Rows", "Rows with the outcome"],
            [
              countsRow("These patients", validated),
              development && countsRow("In development", development, isSameOutcome),
            ],
          ),
          groupColumn !== undefined &&
            note(`The intervals allow for rows with the same ${namer.column(groupColumn)}.`),
          weightColumn !== undefined && note(weightsText(weightColumn, namer)),
          designSentences(validated, namer.column).map(note),
          exclusionSentences(validated).map(note),
        ),
        onlyInSummary(note(kind.endings(validated))),
      ),
    ),
    cohortSections({ ...validated, weights: weightColumn !== undefined }, validated.tableOne, namer),
    kind.sections(validated),
    performanceSections(validated, namer, {
      title: development ? "Beside development" : "Scores",
      tables: (view) => besideDevelopment(validated, view),
    }),
    development && about("shifts", shiftsSection(validated, namer)),
    about("model", formulasSection(validated, namer, development !== undefined)),
    about("report", tripodSection()),
  );
}
