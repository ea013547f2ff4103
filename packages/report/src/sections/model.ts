import type { Equation, LossCurve, ModelResult } from "@islet/recipes";
import { significant } from "../format.ts";
import type { Content } from "../html.ts";
import { figure, figures, note, section, table } from "../parts.ts";
import { EQUATION_HEADER, equationRows } from "../rows.ts";

const MOST_BARS = 20;

export function lossFigure({ label, training, validation }: LossCurve): Content {
  const pointsOf = (losses: readonly number[]): { x: number; y: number }[] =>
    losses.map((y, epoch) => ({ x: epoch + 1, y }));
  const series = [
    { name: "training", points: pointsOf(training) },
    ...(validation.length > 0 ? [{ name: "held out", points: pointsOf(validation) }] : []),
  ];
  return figure(`Loss of ${label}.`, "", {
    type: "lines",
    x: "Epoch",
    y: "Log loss",
    series,
    legend: "top-right",
  });
}

export function driversSection(
  { importance, selection, blend, tuned, lossCurves = [] }: ModelResult,
  labelOf: (name: string) => string,
): Content {
  const shap = importance?.slice(0, MOST_BARS).map(({ feature, value, direction }) => ({
    label: `${labelOf(feature)}${direction ? ` (${direction > 0 ? "+" : "−"})` : ""}`,
    value,
  }));
  const chosen = selection?.frequencies
    .slice(0, MOST_BARS)
    .map(({ name, frequency }) => ({ label: labelOf(name), value: frequency }));
  return section(
    "What drives the model",
    figures([
      shap &&
        figure(
          "SHAP.",
          "How far each predictor moves a patient's risk, on average. A sign shows where higher values clearly raise or lower it. This describes the model, and not causes.",
          { type: "bars", x: "Mean absolute SHAP value", rows: shap },
        ),
      chosen &&
        figure(
          "Selection stability.",
          `How often each feature was selected in the folds, whose training rows overlap.${selection?.stability == null ? "" : ` Their Jaccard stability is ${selection.stability.toFixed(2)}.`}`,
          { type: "bars", x: "Share of folds", rows: chosen },
        ),
      blend &&
        figure("The blend.", "Each member's weight in the model's log odds.", {
          type: "bars",
          x: "Weight",
          rows: blend.map(({ name, weight }) => ({ label: name, value: weight })),
        }),
      ...lossCurves.map(lossFigure),
    ]),
    tuned &&
      note(
        `On all rows, tuning chose ${Object.entries(tuned)
          .map(([key, value]) => `${key} = ${value}`)
          .join(", ")}.`,
      ),
  );
}

export function equationSection(name: string, equation: Equation | undefined): Content {
  if (!equation) return false;
  return section(
    `The equation of ${name}`,
    table(EQUATION_HEADER, equationRows(equation)),
    equationNotes(equation).map(note),
    equation.strength > 0 && note("The fit is penalised, so its coefficients have no intervals."),
  );
}

/** What else is needed to work an equation by hand. */
export function equationNotes({ references, fills, knots, bounds }: Equation): string[] {
  const spans = (all: Equation["knots"]): string[] =>
    all.map(({ column, values }) => `${column} ${values.map(significant).join(" / ")}`);
  const lists = {
    References: references,
    "Gaps become": fills.map(
      ({ column, value }) => `${column} ${value === null ? "by MICE" : significant(value)}`,
    ),
    Knots: spans(knots),
    "Values are kept within": spans(bounds),
  };
  return Object.entries(lists).flatMap(([label, items]) =>
    items.length > 0 ? `${label}: ${items.join(", ")}.` : [],
  );
}
