// How figures are written, in pages and in the terminal alike.
import type { Estimate } from "@islet/numeric";

export type Format = (value: number) => string;

/** In place of a figure of too few patients. */
export const NOT_SHOWN = "not shown";

/** With no sign on a zero. */
export function fixed(digits: number): Format {
  return (value) => value.toFixed(digits).replace(/^-(?=[0.]+$)/, "");
}

export const percent: Format = (share) => `${(100 * share).toFixed(1)}%`;

/** Only all is 100%, and only none is 0%: a share near either keeps a decimal. */
export const whole: Format = (share) => {
  const rounded = Math.round(100 * share);
  return rounded % 100 === 0 && share % 1 !== 0 ? percent(share) : `${rounded}%`;
};

export const decimal = fixed(3);

export const brief = fixed(2);

export const significant: Format = (value) => String(Number(value.toPrecision(4)));

/** A weighted count is rounded. */
export const count: Format = (value) => Math.round(value).toLocaleString("en-US");

/** Days from 1970-01-01, as 2024-01-31. */
export const dateText: Format = (days) => new Date(days * 86_400_000).toISOString().slice(0, 10);

/** A threshold as it was typed, or to three digits of its distance from 0 or 1. */
function thresholdDigits(threshold: number): number {
  const typed = [3, 4, 5, 6].find((digits) => Number(threshold.toFixed(digits)) === threshold);
  return typed ?? Math.min(12, 2 - Math.floor(Math.log10(Math.min(threshold, 1 - threshold))));
}

export const thresholdText: Format = (threshold) => threshold.toFixed(thresholdDigits(threshold));

export const thresholdPercent: Format = (threshold) =>
  `${(100 * threshold).toFixed(thresholdDigits(threshold) - 2)}%`;

/** "240 rows", or "40 patients in 240 rows". */
export function sizeText({ rows, patients = rows }: { rows: number; patients?: number }): string {
  return patients < rows ? `${count(patients)} patients in ${count(rows)} rows` : `${count(rows)} rows`;
}

export function withInterval({ value, low, high }: Estimate, format: Format = decimal): string {
  if (!Number.isFinite(value)) return "undefined";
  return Number.isFinite(low) ? `${format(value)} (${format(low)} to ${format(high)})` : format(value);
}

export const pText: Format = (p) => `p ${p < 0.001 ? "< 0.001" : `= ${decimal(p)}`}`;

export function withP(difference: Estimate & { readonly p: number }): string {
  return `${withInterval(difference)}, ${pText(difference.p)}`;
}

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
