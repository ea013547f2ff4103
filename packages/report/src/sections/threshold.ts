import { count, percent, thresholdPercent, withInterval } from "@islet/pages";
import type { ModelResult } from "@islet/recipes";
import { note, type Sections, section } from "../blocks.ts";
import type { SliderStop } from "../document.ts";
import type { View } from "../outcomes/outcome-kind.ts";

export type ThresholdPoint = NonNullable<ModelResult["thresholds"]>[number];

/** `kind` ends the headings of counts. */
function figuresAt(point: ThresholdPoint, kind: string): SliderStop["figures"] {
  const { truePositives, falsePositives, falseNegatives, trueNegatives } = point;
  return {
    [`Found, of those with the outcome${kind}`]: `${count(truePositives)} of ${count(truePositives + falseNegatives)}`,
    [`Wrongly flagged, of the others${kind}`]: `${count(falsePositives)} of ${count(falsePositives + trueNegatives)}`,
    Sensitivity: withInterval(point.sensitivity, percent),
    Specificity: withInterval(point.specificity, percent),
    PPV: withInterval(point.ppv, percent),
    NPV: withInterval(point.npv, percent),
    "Net benefit": withInterval(point.netBenefit),
  };
}

export function thresholdSection({ models, threshold, by, weighting }: View): Sections {
  const [{ name, thresholds }] = models;
  if (!thresholds) return false;
  const stops = thresholds.map(
    (point): SliderStop => ({
      threshold:
        point.threshold === threshold
          ? thresholdPercent(threshold)
          : `${Number((100 * point.threshold).toPrecision(10))}%`,
      figures: figuresAt(point, weighting ? ` (${weighting})` : ""),
    }),
  );
  const start = thresholds.findLastIndex((point) => point.threshold <= threshold);

  return section(
    `Choosing a threshold${by && ` for the risk${by}`}`,
    { type: "slider", label: "Flag a risk from", header: ["", name], stops, start },
    note(
      "Choose by the costs of a missed case and of a false alarm. A threshold picked for its looks here will do a little worse on new patients.",
    ),
  );
}
