import { countOf, quote } from "@islet/core/errors";
import { type Namer, namerFor } from "@islet/core/schema";
import { percent, sizeText } from "@islet/pages";
import { type Validated, type ValidateOptions, validate } from "@islet/recipes";
import {
  atEachHorizon,
  besideDevelopment,
  followUpText,
  NO_SHIFT,
  SHIFT_HEADER,
  shiftRows,
  validationReport,
} from "@islet/report";
import { notesOf, paragraphs } from "../describe/format.ts";
import { concordanceTable, metricsTables, subgroupsTable } from "../describe/metrics.ts";
import { present, type ResultFlags } from "../results.ts";
import { textTable, wrap } from "../text-table.ts";

function shiftsTable(result: Validated, namer: Namer): string {
  const rows = shiftRows(result, namer);
  return rows.length > 0 ? textTable([SHIFT_HEADER, ...rows]) : NO_SHIFT;
}

function describeValidation(result: Validated): string {
  const { groupColumn, weightColumn, unlabelled, followUp, outcome, development, notices } = result;
  const [model] = result.models;
  const counts = (own: { rows: number; positives: number }): string =>
    `${sizeText(own)}, ${percent(own.positives / own.rows)} with the outcome`;
  const namer = namerFor(result.labels);
  return paragraphs([
    `${model.name} on ${counts(result)}${unlabelled > 0 ? `; ${countOf(unlabelled, "row")} had none and were left out` : ""}.` +
      (groupColumn === undefined
        ? ""
        : `\nThe intervals allow for rows with the same ${quote(namer.column(groupColumn))}.`) +
      (weightColumn === undefined ? "" : `\nRows are weighted by ${quote(namer.column(weightColumn))}.`) +
      (followUp ? `\n${wrap(`${followUpText(followUp, outcome)}.`)}` : "") +
      (development ? `\nIt was developed on ${counts(development)}.` : ""),
    ...atEachHorizon(result).flatMap((view) => [
      ...besideDevelopment(result, view).flatMap((own) => metricsTables(own, view.by)),
      subgroupsTable(view, namer),
    ]),
    concordanceTable([model]),
    shiftsTable(result, namer),
    ...notesOf(notices, namer),
  ]);
}

export async function runValidate(
  model: string,
  data: string,
  flags: ValidateOptions & ResultFlags,
): Promise<void> {
  const { out, force, json, ...options } = flags;
  const presentation = {
    name: "validation",
    inputs: [model, data],
    describe: describeValidation,
    report: validationReport,
  };
  await present(flags, presentation, () => validate(model, data, options));
}
