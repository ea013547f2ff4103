import { CALIBRATION_METRICS } from "@islet/evaluation";
import type { Format } from "@islet/pages";
import { count, decimal, percent, thresholdText, withInterval } from "@islet/pages";
import type { MetricName, ModelResult, Validation } from "@islet/recipes";

interface MetricRow {
  readonly name: MetricName;
  readonly label: string;
  readonly format: Format;
}

/** Patients of different folds are never ranked against each other, and in a split by site a fold is a site. */
export function aucLabel(validation?: Validation): string {
  return validation?.split === "site" ? "AUC within sites" : "AUC";
}

export function calibrationLabel(part: "intercept" | "slope", validation?: Validation): string {
  return `Calibration ${part}${validation?.split === "site" ? ", mean of sites" : ""}`;
}

/** Each metric that depends on the threshold names it. */
function metricRows(threshold: number, validation?: Validation, atHorizon = false): MetricRow[] {
  const free = {
    auc: aucLabel(validation),
    averagePrecision: "Average precision",
    brier: "Brier score",
    ...(atHorizon && { ipa: "IPA" }),
    logLoss: "Log loss",
    observedExpected: "Observed / expected (O/E)",
    calibrationIntercept: calibrationLabel("intercept", validation),
    calibrationSlope: calibrationLabel("slope", validation),
  };
  const bound = {
    accuracy: "Accuracy",
    sensitivity: "Sensitivity",
    specificity: "Specificity",
    ppv: "PPV",
    npv: "NPV",
    f1: "F1, positives",
    f1Negative: "F1, negatives",
    netBenefit: "Net benefit",
  };
  return [
    ...Object.entries(free).map(([name, label]) => ({ name, label, format: decimal })),
    ...Object.entries(bound).map(([name, label]) => ({
      name,
      label: `${label} at ${thresholdText(threshold)}`,
      format: name === "netBenefit" ? decimal : percent,
    })),
  ] as MetricRow[];
}

export interface Scored extends Pick<ModelResult, "name" | "metrics" | "confusion" | "isScore"> {
  readonly horizon?: number;
  readonly seconds?: number;
  /** At a horizon. */
  readonly meanRisk?: number;
}

/** A row for each metric: its name, its label, and each model's figure. */
export function metricCells(
  models: readonly Scored[],
  threshold: number,
  validation?: Validation,
): { name: string; cells: string[] }[] {
  const atHorizon = models.some(({ horizon }) => horizon !== undefined);
  const row = ({ name, label, format }: MetricRow): { name: string; cells: string[] } => ({
    name,
    // A model file may have been saved without some metric.
    cells: [
      label,
      ...models.map(({ metrics, isScore }) =>
        metrics?.[name] && !(isScore && CALIBRATION_METRICS.includes(name))
          ? withInterval(metrics[name], format)
          : "",
      ),
    ],
  });
  const isFilled = ({ cells }: { cells: string[] }): boolean => cells.slice(1).some(Boolean);
  const rows = metricRows(threshold, validation, atHorizon).map(row).filter(isFilled);
  if (!atHorizon) return rows;
  const predicted = models.map(({ meanRisk }) => (meanRisk === undefined ? "" : percent(meanRisk)));
  return [
    row({ name: "observed", label: "Observed risk", format: percent }),
    { name: "meanRisk", cells: ["Mean predicted risk", ...predicted] },
    ...rows,
  ].filter(isFilled);
}

const OVER_SITES =
  "The calibration intercept and slope are found at each site, and pooled by random effects. ";

export function methodOf({ split, folds, repeats, tested, intervals }: Validation): string {
  const methods = {
    kfold: `${folds}-fold cross-validation`,
    holdout: `A random test set of ${count(tested)} rows`,
    site: `Each of ${folds} sites left out in turn`,
    time: `The latest ${count(tested)} rows, tested by a model of the earlier ones`,
  };
  return `${methods[split]}${repeats > 1 ? `, repeated ${repeats} times` : ""}, with the whole fit made anew on each training set. ${split === "site" ? OVER_SITES : ""}${intervals}`;
}

/** A paper's figure, or nothing where there is none. */
export function paperFigure(value: number | null, metric: string): string {
  if (value === null || Number.isNaN(value)) return "";
  return metric === "selected" ? String(value) : decimal(value);
}
