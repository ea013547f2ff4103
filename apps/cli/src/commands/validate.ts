import { InputError, printable, quote } from "@islet/core/errors";
import { namerFor } from "@islet/core/schema";
import { percent, sizeText } from "@islet/pages";
import type { ValidateRiskOptions } from "@islet/recipes";
import { type Validated, validate } from "@islet/recipes";
import {
  atEachHorizon,
  besideDevelopment,
  comparisonSentences,
  exclusionSentences,
  followUpText,
  validationReport,
} from "@islet/report";
import { notesOf, paragraphs } from "../describe/format.ts";
import {
  comparisonsTable,
  concordanceTable,
  describeCalibration,
  metricsTables,
  shiftsTable,
  subgroupsTable,
} from "../describe/metrics.ts";
import { present, type ResultFlags } from "../results.ts";
import { wrap } from "../text-table.ts";

function describeValidation(result: Validated): string {
  const { groupColumn, weightColumn, followUp, outcome, development, notices } = result;
  const [model] = result.models;
  const counts = (own: { rows: number; positives: number }): string =>
    `${sizeText(own)}, ${percent(own.positives / own.rows)} with the outcome`;
  const namer = namerFor(result.labels);
  return paragraphs([
    `${printable(model.name)} on ${counts(result)}.` +
      exclusionSentences(result)
        .map((sentence) => `\n${wrap(printable(sentence))}`)
        .join("") +
      (groupColumn === undefined
        ? ""
        : `\nThe intervals allow for rows with the same ${quote(namer.column(groupColumn))}.`) +
      (weightColumn === undefined ? "" : `\nRows are weighted by ${quote(namer.column(weightColumn))}.`) +
      (followUp ? `\n${wrap(`${followUpText(followUp, outcome)}.`)}` : "") +
      (development ? `\nIt was developed on ${counts(development)}.` : ""),
    ...atEachHorizon(result).flatMap((view) => [
      ...besideDevelopment(result, view).flatMap((own) => metricsTables(own, view)),
      comparisonsTable(result, view.horizon),
      subgroupsTable(view, namer),
    ]),
    concordanceTable(result.models),
    describeCalibration(result),
    comparisonSentences(result).map(wrap).join("\n"),
    development && shiftsTable(result, namer),
    ...notesOf(notices, namer),
  ]);
}

export async function runValidate(
  first: string,
  second: string | undefined,
  flags: Partial<ValidateRiskOptions> & ResultFlags,
): Promise<void> {
  const { out, force, json, ...options } = flags;
  const { risk, target } = options;
  if (second === undefined ? risk === undefined || target === undefined : risk !== undefined)
    throw new InputError("Give a model and a table, or a table alone with --risk and --target.");
  const presentation = {
    name: "validation",
    inputs: [first, second ?? first],
    describe: describeValidation,
    report: validationReport,
  };
  await present(flags, presentation, () =>
    second === undefined ? validate(first, options as ValidateRiskOptions) : validate(first, second, options),
  );
}
