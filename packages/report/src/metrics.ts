// The metrics' names, and their table.

import { CALIBRATION_METRICS } from "@islet/evaluation";
import { decimal, type Format, percent, thresholdText, withInterval } from "@islet/pages";
import type { MetricName, Metrics, Validation } from "@islet/recipes";
import { type Blocks, inSummary, onlyInSummary, table } from "./blocks.ts";
import type { View, ViewModel } from "./outcomes/outcome-kind.ts";

/** A column of the table. */
export type Column = Pick<ViewModel, "name" | "metrics" | "confusion" | "isScore" | "meanRisk">;

interface Row {
  readonly label: string;
  /** Whether it is shown even for many models. */
  readonly isMain?: boolean;
  cell(model: Column): string | false | undefined;
}

/** Patients of different folds are never ranked against each other, and in a split by site a fold is a site. */
export function aucLabel(validation?: Validation): string {
  return validation?.split === "site" ? "AUC within sites" : "AUC";
}

export function calibrationLabel(part: "intercept" | "slope", validation?: Validation): string {
  return `Calibration ${part}${validation?.split === "site" ? ", mean of sites" : ""}`;
}

const MAIN: readonly MetricName[] = ["auc", "brier", "ipa", "logLoss", "calibrationSlope"];

function metric(name: MetricName, label: string, format: Format = decimal): Row {
  return {
    label,
    isMain: MAIN.includes(name),
    // A model file may have been saved without some metric.
    cell: ({ metrics, isScore }) =>
      metrics?.[name] &&
      !(isScore && CALIBRATION_METRICS.includes(name)) &&
      withInterval(metrics[name], format),
  };
}

/** Each row that depends on the threshold names it. */
function rowsOf({ metrics, threshold, weighting }: View, validation?: Validation): Row[] {
  const at = `at ${thresholdText(threshold)}`;
  const counts = (calls: "Positives" | "Negatives"): Row => ({
    label: `True, false ${calls.toLowerCase()} ${at}${weighting ? ", weighted" : ""}`,
    cell: ({ confusion }) =>
      confusion && `${Math.round(confusion[`true${calls}`])}, ${Math.round(confusion[`false${calls}`])}`,
  });
  const meanRisk: Row = {
    label: "Mean predicted risk",
    cell: (model) => model.meanRisk !== undefined && percent(model.meanRisk),
  };
  const distances: Row = {
    label: "E50, E90, Emax",
    cell(model) {
      const { e50, e90, eMax }: Partial<Metrics["ici"]> = model.metrics?.ici ?? {};
      return e50 !== undefined && [e50, e90, eMax].map((distance) => decimal(Number(distance))).join(", ");
    },
  };
  return [
    metrics.includes("observed") && metric("observed", "Observed risk", percent),
    metrics.includes("meanRisk") && meanRisk,
    metric("auc", aucLabel(validation)),
    metric("averagePrecision", "Average precision"),
    metric("brier", "Brier score"),
    metrics.includes("ipa") && metric("ipa", "IPA"),
    metric("logLoss", "Log loss"),
    metric("observedExpected", "Observed / expected (O/E)"),
    metric("calibrationIntercept", calibrationLabel("intercept", validation)),
    metric("calibrationSlope", calibrationLabel("slope", validation)),
    metric("ici", "Integrated calibration index (ICI)"),
    distances,
    metric("accuracy", `Accuracy ${at}`, percent),
    metric("sensitivity", `Sensitivity ${at}`, percent),
    metric("specificity", `Specificity ${at}`, percent),
    metric("ppv", `PPV ${at}`, percent),
    metric("npv", `NPV ${at}`, percent),
    metric("f1", `F1, positives ${at}`, percent),
    metric("f1Negative", `F1, negatives ${at}`, percent),
    metric("netBenefit", `Net benefit ${at}`),
    counts("Positives"),
    counts("Negatives"),
  ].filter((row) => row !== false);
}

/** More models than this do not fit side by side. */
const MOST_COLUMNS = 3;

/** Of many models, the report gives each a row of the main metrics, and the summary has several tables. */
export function metricsTable(view: View, models: readonly Column[], validation?: Validation): Blocks {
  const filledFor = (some: readonly Column[]): Row[] =>
    rowsOf(view, validation).filter(({ cell }) => some.some(cell));
  const sideBySide = (some: readonly Column[]): Blocks =>
    table(
      [view.by && `Risk${view.by}`, ...some.map(({ name }) => name)],
      filledFor(some).map(({ label, cell }) => [label, ...some.map((model) => cell(model) || "")]),
    );
  if (models.length <= MOST_COLUMNS) return inSummary(sideBySide(models));
  const main = filledFor(models).filter(({ isMain }) => isMain);
  return [
    table(
      ["Model", ...main.map(({ label }) => label)],
      models.map((model) => [model.name, ...main.map(({ cell }) => cell(model) || "")]),
    ),
    onlyInSummary(
      models.map((_, at) => at % MOST_COLUMNS === 0 && sideBySide(models.slice(at, at + MOST_COLUMNS))),
    ),
  ];
}
