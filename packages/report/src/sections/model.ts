import { listOf } from "@islet/core/errors";
import type { Namer } from "@islet/core/schema";
import type { LossCurve, ModelResult } from "@islet/recipes";
import { figure, figures, inSummary, paragraph, type Sections, section } from "../blocks.ts";
import type { Captioned } from "../document.ts";
import type { Point } from "../figure.ts";

const MOST_BARS = 20;

export function lossFigure({ label, training, validation }: LossCurve): Captioned {
  const pointsOf = (losses: readonly number[]): Point[] => losses.map((y, epoch) => ({ x: epoch + 1, y }));
  const series = [
    { name: "training", points: pointsOf(training) },
    ...(validation.length > 0 ? [{ name: "held out", points: pointsOf(validation) }] : []),
  ];
  return figure(`Loss of ${label}.`, "", { type: "lines", x: "Epoch", y: "Log loss", series });
}

export function driversSection(
  { importance, selected, selection, blend, tuned, lossCurves = [] }: ModelResult,
  namer: Namer,
): Sections {
  const shap = importance?.slice(0, MOST_BARS).map(({ feature, direction, ...estimate }) => ({
    label: `${namer.column(feature)}${direction ? ` (${direction > 0 ? "+" : "−"})` : ""}`,
    ...estimate,
  }));
  const chosen = selection?.frequencies
    .slice(0, MOST_BARS)
    .map(({ name, frequency }) => ({ label: namer.column(name), value: frequency }));
  const settings = Object.entries(tuned ?? {}).map(([key, value]) => `${key}=${value}`);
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
    inSummary(
      selected &&
        paragraph(`On all rows, selection kept ${listOf(selected.map(namer.column), 30) || "nothing"}.`),
      tuned && paragraph(`On all rows, tuning chose ${settings.join(", ")}.`),
    ),
  );
}
