import { type Content, count, html, percent, thresholdPercent, withInterval } from "@islet/pages";
import type { ModelResult } from "@islet/recipes";
import type { HorizonView } from "../horizons.ts";
import { note, section, table } from "../parts.ts";

export type ThresholdPoint = NonNullable<ModelResult["thresholds"]>[number];

const AT_THRESHOLD: readonly [label: string, text: (point: ThresholdPoint) => string][] = [
  [
    "Found, of those with the outcome",
    (point) => `${count(point.truePositives)} of ${count(point.truePositives + point.falseNegatives)}`,
  ],
  [
    "Wrongly flagged, of the others",
    (point) => `${count(point.falsePositives)} of ${count(point.falsePositives + point.trueNegatives)}`,
  ],
  ["Sensitivity", (point) => withInterval(point.sensitivity, percent)],
  ["Specificity", (point) => withInterval(point.specificity, percent)],
  ["PPV", (point) => withInterval(point.ppv, percent)],
  ["NPV", (point) => withInterval(point.npv, percent)],
  ["Net benefit", (point) => withInterval(point.netBenefit)],
];

export function thresholdSection({ models: [{ name, thresholds }], threshold, by }: HorizonView): Content {
  if (!thresholds) return false;
  const texts = thresholds.map((point) => [
    point.threshold === threshold
      ? thresholdPercent(threshold)
      : `${Number((100 * point.threshold).toPrecision(10))}%`,
    ...AT_THRESHOLD.map(([, text]) => text(point)),
  ]);
  const start = thresholds.findLastIndex((point) => point.threshold <= threshold);
  const [shown, ...cells] = texts[start];
  return section(
    `Choosing a threshold${by && ` for the risk${by}`}`,
    html`<p><label>Flag a risk from <input type="range" autocomplete="off" min="0" max="${thresholds.length - 1}" value="${start}" aria-valuetext="${shown}" data-rows="${JSON.stringify(texts)}"></label> <b><output>${shown}</output></b></p>`,
    table(
      ["", name],
      AT_THRESHOLD.map(([label], at) => [label, cells[at]]),
      "live",
    ),
    note(
      "Choose by the costs of a missed case and of a false alarm. A threshold picked for its looks here will do a little worse on new patients.",
    ),
  );
}
