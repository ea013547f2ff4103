// The words that go with a Cox model's equation.

import type { OutcomeCoding } from "@islet/core/schema";
import { pText, timeText } from "@islet/pages";
import type { Equation } from "@islet/recipes";
import type { OutcomeKind } from "../outcome-kind.ts";

/** So many terms are named as changing with time. */
const MOST_DRIFTING = 5;

function checks({ cox }: Equation, terms: readonly string[]): string[] {
  if (!cox?.proportional) return [];
  const { p, terms: each } = cox.proportional;
  const test = `Schoenfeld residuals, ${pText(p)}`;
  if (!(p < 0.05)) return [`There is no clear sign that the hazards are not proportional (${test}).`];
  const drifting = [...terms.keys()]
    .filter((at) => each[at] < 0.05 / terms.length)
    .sort((a, b) => each[a] - each[b])
    .slice(0, MOST_DRIFTING);
  const named = drifting.length > 0 ? `, most clearly for ${drifting.map((at) => terms[at]).join(", ")}` : "";
  return [
    `The hazards are not proportional (${test})${named}. Each ratio is then an average over time; auto lets effects change with time.`,
  ];
}

function riskNote({ cox }: Equation, outcome: OutcomeCoding): string {
  const risks = cox?.baseline
    .map(({ horizon, risk }) => `${Number(risk.toPrecision(5))} by ${timeText(horizon, outcome)}`)
    .join(", and ");
  return cox?.competing
    ? `These are cause-specific hazard ratios. An average patient's risk is ${risks}. A patient's own risk also depends on a second Cox model, for the competing event, so take it from predict or the calculator.`
    : `The baseline risk, which is an average patient's, is ${risks}. To get a risk, multiply each value by its coefficient, and add the intercept. The risk is 1 - (1 - baseline) ^ exp(sum).`;
}

export const coxRegression: OutcomeKind["regression"] = {
  model: "cox",
  header: ["Log hazard ratio, in raw units", "Coefficient", "Hazard ratio"],
  ratio: "hazardRatio",
  riskNote,
  checks,
};
