// How figures are written, in pages and in the terminal alike.
import type { Counts, Estimate, MetricName, Validation } from "@islet/recipes";

export type Format = (value: number) => string;

/** With no sign on a zero. */
export function fixed(digits: number): Format {
  return (value) => value.toFixed(digits).replace(/^-(?=[0.]+$)/, "");
}

export const percent: Format = (share) => `${(100 * share).toFixed(1)}%`;
export const whole: Format = (share) => `${Math.round(100 * share)}%`;
export const decimal = fixed(3);
export const brief = fixed(2);
export const significant: Format = (value) => String(Number(value.toPrecision(4)));
export const count: Format = (value) => value.toLocaleString("en-US");

/** A threshold as it was typed, or to three digits of its distance from 0 or 1. */
function thresholdDigits(threshold: number): number {
  const typed = [3, 4, 5, 6].find((digits) => Number(threshold.toFixed(digits)) === threshold);
  return typed ?? Math.min(12, 2 - Math.floor(Math.log10(Math.min(threshold, 1 - threshold))));
}

export const thresholdText: Format = (threshold) => threshold.toFixed(thresholdDigits(threshold));
export const thresholdPercent: Format = (threshold) =>
  `${(100 * threshold).toFixed(thresholdDigits(threshold) - 2)}%`;

/** "240 rows", or "40 patients in 240 rows". */
export function sizeOf({ rows, patients = rows }: Pick<Counts, "rows"> & Partial<Counts>): string {
  return patients < rows ? `${count(patients)} patients in ${count(rows)} rows` : `${count(rows)} rows`;
}

export function withInterval({ value, low, high }: Estimate, format: Format = decimal): string {
  if (!Number.isFinite(value)) return "undefined";
  return Number.isFinite(low) ? `${format(value)} (${format(low)} to ${format(high)})` : format(value);
}

export function withP(difference: Estimate & { readonly p: number }): string {
  return `${withInterval(difference)}, p ${difference.p < 0.001 ? "< 0.001" : `= ${decimal(difference.p)}`}`;
}

export interface MetricRow {
  readonly name: MetricName;
  readonly label: string;
  readonly format: Format;
}

/** Patients of different folds are never ranked against each other, and in a split by site a fold is a site. */
export function aucLabel(validation?: Validation): string {
  return validation?.split === "site" ? "AUC within sites" : "AUC";
}

/** Each metric that depends on the threshold names it. */
export function metricRows(threshold: number, validation?: Validation): MetricRow[] {
  const free = {
    auc: aucLabel(validation),
    averagePrecision: "Average precision",
    brier: "Brier score",
    logLoss: "Log loss",
    calibrationIntercept: "Calibration intercept",
    calibrationSlope: "Calibration slope",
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

export function methodOf({ split, folds, repeats, tested, intervals }: Validation): string {
  const methods = {
    kfold: `${folds}-fold cross-validation`,
    holdout: `A random test set of ${count(tested)} rows`,
    site: `Each of ${folds} sites left out in turn`,
    time: `The latest ${count(tested)} rows, tested by a model of the earlier ones`,
  };
  return `${methods[split]}${repeats > 1 ? `, repeated ${repeats} times` : ""}, with the whole fit made anew on each training set. ${intervals}`;
}

/** A paper's figure, or nothing where there is none. */
export function paperFigure(value: number | null, metric: string): string {
  if (value === null || Number.isNaN(value)) return "";
  return metric === "selected" ? String(value) : decimal(value);
}
