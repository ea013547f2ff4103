import { countOf } from "@islet/core/errors";
import { type Validated, type ValidateOptions, validate } from "@islet/recipes";
import { percent, significant, validationReport } from "@islet/report";
import { notesOf, paragraphs } from "../describe/format.ts";
import { metricsTables, subgroupsTable } from "../describe/metrics.ts";
import { present, type ResultFlags } from "../results.ts";
import { textTable } from "../text-table.ts";

function shiftsTable({ shifts }: Validated): string {
  const rows = shifts
    .filter(({ shifted }) => shifted)
    .map(({ column, of, development, now, size }) => {
      const format = of === "mean" ? significant : percent;
      return [column, of, format(development), format(now), size.toFixed(2)];
    });
  if (rows.length === 0) return "No column has clearly shifted since development.";
  return textTable([
    ["Shifted column", "What moved", "In development", "Now", "Standardised difference"],
    ...rows,
  ]);
}

function describeValidation(result: Validated): string {
  const { rows, positives, unlabelled, threshold, development, notices } = result;
  const [model] = result.models;
  const counts = (own: { rows: number; positives: number }): string =>
    `${countOf(own.rows, "row")}, ${percent(own.positives / own.rows)} with the outcome`;
  const columns = [
    { ...model, name: "These patients" },
    ...(development?.metrics ? [{ name: "In development", metrics: development.metrics }] : []),
  ];
  return paragraphs([
    `${model.name} on ${counts({ rows, positives })}${unlabelled > 0 ? `; ${countOf(unlabelled, "row")} had none and were left out` : ""}.` +
      (development ? `\nIt was developed on ${counts(development)}.` : ""),
    ...metricsTables(columns, threshold),
    subgroupsTable(model),
    shiftsTable(result),
    ...notesOf(notices),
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
