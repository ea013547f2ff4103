// The words that go with a Cox model's equation.

import type { Namer, OutcomeCoding } from "@islet/core/schema";
import { pText, timeText } from "@islet/pages";
import type { Equation } from "@islet/recipes";
import { type Blocks, note, table } from "../../blocks.ts";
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
    `The hazards are not proportional (${test})${named}. Each ratio is then an average over time. With --model auto, effects may change with time.`,
  ];
}

function riskNote({ cox }: Equation, outcome: OutcomeCoding): string {
  const risks = cox?.baseline
    .map(({ horizon, risk }) => `${figure(risk)} by ${timeText(horizon, outcome)}`)
    .join(", and ");
  const sum = "multiply each value by its coefficient, and add the intercept";
  if (cox?.periods)
    return `These are cause-specific hazard ratios. An average patient's risk is ${risks}. A patient's own risk also needs the competing event's model, which the full results give. For each model's sum, ${sum}.`;
  const kind = cox?.subdistribution
    ? "These are Fine and Gray's subdistribution hazard ratios, which act on the cumulative incidence, and not on the rate among those still at risk. "
    : "";
  return `${kind}The baseline risk, which is an average patient's, is ${risks}. To get a risk, ${sum}. The risk is 1 - (1 - baseline) ^ exp(sum).`;
}

const figure = (value: number): string => String(Number(value.toPrecision(5)));

const PERIODS_NOTE =
  "Start with risk = 0 and free = 1. For each period up to the horizon, let a = the outcome's hazard × exp(its sum), and b = the competing event's hazard × exp(its sum). " +
  "Add free × (1 - exp(-a - b)) × a / (a + b) to the risk, and then multiply free by exp(-a - b). Skip a period in which both are 0.";

function workedNote({ worked, cox }: Equation, outcome: OutcomeCoding, namer: Namer): Blocks {
  if (!worked) return false;
  const { sum, competingSum } = worked;
  const values = worked.values.map(
    ({ column, value }) => `${namer.column(column)} = ${namer.value(column, value)}`,
  );
  const risks = worked.risks
    .filter(({ time }) => cox?.baseline.some(({ horizon }) => horizon === time))
    .map(({ time, risk }) => `${risk.toFixed(4)} by ${timeText(time, outcome)}`);
  const other =
    competingSum === undefined
      ? ""
      : ` for the outcome, and ${competingSum.toFixed(4)} for the competing event`;
  return note(
    `Worked example, for a made-up patient with ${values.join(", ")}. The sum is ${sum.toFixed(4)}${other}. The risk is ${risks.join(", and ")}, as the model file gives it.`,
  );
}

function rest(equation: Equation, outcome: OutcomeCoding, namer: Namer): Blocks {
  const { cox, worked } = equation;
  const example = (cell: string): string[] => (worked ? [cell] : []);
  return [
    cox?.periods && [
      table(
        [
          "Baseline hazards, by the end of each period",
          "Of the outcome",
          "Of the competing event",
          ...example("Worked example's risk"),
        ],
        cox.periods.map(({ end, event, competing }, at) => [
          timeText(end, outcome),
          figure(event),
          figure(competing),
          ...example(worked?.risks[at].risk.toFixed(4) ?? ""),
        ]),
      ),
      note(PERIODS_NOTE),
    ],
    workedNote(equation, outcome, namer),
  ];
}

export const coxRegression: OutcomeKind["regression"] = {
  model: "cox",
  headerOf: (equation, { models }) => [
    `${models.some((model) => model.equation?.competingEvent === equation) ? "The competing event's log" : "Log"} hazard ratio, in raw units`,
    "Coefficient",
    equation.cox?.subdistribution ? "Subdistribution hazard ratio" : "Hazard ratio",
  ],
  ratio: "hazardRatio",
  riskNote,
  checks,
  rest,
};
