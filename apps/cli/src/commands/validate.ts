import { countOf, quote } from "@islet/core/errors";
import { type Namer, namerFor } from "@islet/core/schema";
import { percent, sizeText } from "@islet/pages";
import { type Validated, type ValidateOptions, validate } from "@islet/recipes";
import { besideDevelopment, NO_SHIFT, SHIFT_HEADER, shiftRows, validationReport } from "@islet/report";
import { notesOf, paragraphs } from "../describe/format.ts";
import { metricsTables, subgroupsTable } from "../describe/metrics.ts";
import { present, type ResultFlags } from "../results.ts";
import { textTable } from "../text-table.ts";

function shiftsTable(result: Validated, namer: Namer): string {
  const rows = shiftRows(result, namer);
  return rows.length > 0 ? textTable([SHIFT_HEADER, ...rows]) : NO_SHIFT;
}

function describeValidation(result: Validated): string {
  const { groupColumn, unlabelled, threshold, development, notices } = result;
  const [model] = result.models;
  const counts = (own: { rows: number; positives: number }): string =>
    `${sizeText(own)}, ${percent(own.positives / own.rows)} with the outcome`;
  const namer = namerFor(result.labels);
  return paragraphs([
    `${model.name} on ${counts(result)}${unlabelled > 0 ? `; ${countOf(unlabelled, "row")} had none and were left out` : ""}.` +
      (groupColumn === undefined
        ? ""
        : `\nThe intervals allow for rows with the same ${quote(namer.column(groupColumn))}.`) +
      (development ? `\nIt was developed on ${counts(development)}.` : ""),
    ...besideDevelopment(result).flatMap((own) => metricsTables(own.models, own.threshold, own.validation)),
    subgroupsTable(model, threshold, namer),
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
