import { countOf } from "@islet/core/errors";
import { namerFor } from "@islet/core/schema";
import { sizeText } from "@islet/pages";
import type { Evaluation } from "@islet/recipes";
import { atEachHorizon, comparisonSentences, methodOf } from "@islet/report";
import { wrap } from "../text-table.ts";
import { describeFindings } from "./cohort.ts";
import { notesOf, paragraphs } from "./format.ts";
import {
  comparisonsTable,
  concordanceTable,
  describeCalibration,
  metricsTables,
  shiftsTable,
  subgroupsTable,
} from "./metrics.ts";
import { describeFit } from "./model.ts";

export function describeEvaluation(evaluation: Evaluation): string {
  const { models, validation, notices, findings, sampleSize, patients } = evaluation;
  const [first] = models;
  const namer = namerFor(evaluation.labels);
  const needed = `Riley's minimum for ${countOf(sampleSize.parameters, "parameter")} is ${countOf(sampleSize.minimum, "patient")}`;
  return paragraphs([
    // The others were printed before the fits began.
    describeFindings(
      findings.filter(({ kind }) => kind === "no-signal"),
      namer,
    ),
    ...(validation
      ? atEachHorizon(evaluation).flatMap((view) => [
          ...metricsTables({ ...view, validation }, view),
          comparisonsTable(evaluation, view.horizon),
          ...view.models.map((model) => subgroupsTable({ ...view, models: [model] }, namer)),
        ])
      : [`Fitted ${first.name} in ${first.seconds.toFixed(1)} s. It was not scored.`]),
    concordanceTable(models),
    describeCalibration(evaluation, validation),
    comparisonSentences(evaluation).map(wrap).join("\n"),
    validation && wrap(methodOf(validation)),
    !first.update &&
      wrap(
        `${needed}, and the table has ${patients < evaluation.rows ? sizeText(evaluation) : patients.toLocaleString("en-US")}${patients < sampleSize.minimum ? ": expect some overfitting" : ""}. Flexible models need more.`,
      ),
    ...describeFit(evaluation, namer),
    evaluation.shifts && shiftsTable(evaluation, namer),
    ...notesOf(notices, namer),
  ]);
}
