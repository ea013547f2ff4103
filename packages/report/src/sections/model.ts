import type { Namer } from "@islet/core/schema";
import { type Content, html, modelText, plainName } from "@islet/pages";
import type { Evaluation, LossCurve, ModelResult } from "@islet/recipes";
import { equationHeader, equationNotes, equationRows } from "../equation.ts";
import { figure, figures, note, section, table } from "../parts.ts";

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
  });
}

export function driversSection(
  { importance, selection, blend, tuned, lossCurves = [] }: ModelResult,
  namer: Namer,
): Content {
  const shap = importance?.slice(0, MOST_BARS).map(({ feature, direction, ...estimate }) => ({
    label: `${namer.column(feature)}${direction ? ` (${direction > 0 ? "+" : "−"})` : ""}`,
    ...estimate,
  }));
  const chosen = selection?.frequencies
    .slice(0, MOST_BARS)
    .map(({ name, frequency }) => ({ label: namer.column(name), value: frequency }));
  return section(
    "What drives the model",
    figures([
      shap &&
        figure(
          "SHAP.",
          "How far each predictor moves a patient's risk, on average. It is estimated from a sample, and the lines are 95% intervals for that. A sign shows where higher values clearly raise or lower it. This describes the model, and not causes.",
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

/** The first model's equation or, failing that, a comparator's. */
export function equationSection({ models, outcome }: Evaluation, namer: Namer): Content {
  const own = models.find(({ equation }) => equation);
  if (!own?.equation) return false;
  const isComparator = own !== models[0];
  return section(
    `The equation of ${isComparator ? "the comparator" : "the model"}, ${plainName(own.name)}`,
    isComparator &&
      html`<p class="warning">This is not the model that was saved, and does not give its risks. That is ${modelText(models[0])}, which has no equation.
      To save this one, train with <code>--model ${own.name}</code>.</p>`,
    table(equationHeader(own.equation), equationRows(own.equation, namer)),
    equationNotes(own.equation, namer, outcome).map(note),
  );
}
