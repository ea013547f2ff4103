// Apparent scores, and the same corrected by Harrell's bootstrap.

import type { Corrected, ViewOptimism } from "@islet/evaluation";
import { brief, decimal, periodText, withInterval } from "@islet/pages";
import type { Evaluation } from "@islet/recipes";
import { figure, figures, inSummary, note, type Sections, section, table, warning } from "../blocks.ts";
import type { Captioned } from "../document.ts";

function rowOf(label: string, found?: Corrected): string[] | undefined {
  const plain = (value: number): string => (Number.isFinite(value) ? decimal(value) : "undefined");
  return found && [label, plain(found.apparent), plain(found.optimism), withInterval(found.corrected)];
}

function curveOf({ calibration, by }: ViewOptimism & { by: string }): Captioned | false {
  const top = Math.min(
    1,
    1.05 * Math.max(...calibration.flatMap(({ risk, corrected }) => [risk, corrected.value])),
  );
  return (
    calibration.length > 0 &&
    figure(`Calibration${by}, corrected for optimism.`, "Both curves are smoothed by a spline.", {
      type: "lines",
      band: "95% interval",
      x: "Predicted risk",
      y: "Observed risk",
      xDomain: [0, top],
      yDomain: [0, top],
      series: [
        {
          name: "corrected",
          points: calibration.map(({ risk, corrected: { value, low, high } }) => ({
            x: risk,
            y: value,
            low,
            high,
          })),
        },
        { name: "apparent", points: calibration.map(({ risk, apparent }) => ({ x: risk, y: apparent })) },
        { name: "ideal", reference: true, points: [0, top].map((risk) => ({ x: risk, y: risk })) },
      ],
    })
  );
}

export function optimismSection({
  models: [{ optimism, metrics }],
  outcome,
  followUp,
  validation,
}: Evaluation): Sections {
  if (!optimism) return false;
  const { refits, resampled, shrinkage, horizons } = optimism;
  const views = horizons?.map((view) => ({
    ...view,
    by: ` ${periodText(view.horizon, outcome, followUp?.lateEntry?.origin)}`,
  })) ?? [{ ...optimism, by: "" }];
  const rows = views.flatMap((view) => [
    rowOf(`AUC${view.by}`, view.auc),
    rowOf(`Brier score${view.by}`, view.brier),
    rowOf(`Calibration intercept${view.by}`, view.calibrationIntercept),
    rowOf(`Calibration slope${view.by}`, view.calibrationSlope),
  ]);
  const isFlattered =
    validation?.split === "kfold" && optimism.auc.corrected.value > (metrics?.auc.high ?? 1);
  return section(
    "Optimism",
    inSummary(
      table(
        ["By the bootstrap", "Apparent", "Optimism", "Corrected"],
        [
          rowOf("Harrell's C, over all follow-up", optimism.harrell),
          rowOf("Calibration slope, over all follow-up", optimism.coxSlope),
          ...rows,
        ],
      ),
      note(
        `The whole fit was repeated on ${refits} bootstrap samples of the ${resampled}. Optimism is a refit's score on its own sample less that on the whole table, on average.`,
      ),
      Number.isFinite(shrinkage) &&
        !isFlattered &&
        note(
          `The corrected slope implies a shrinkage factor of ${brief(shrinkage)}${shrinkage < 1 ? "" : ", so no more shrinkage is called for"}. It has not been applied to the model.`,
        ),
      isFlattered &&
        warning(
          "The corrected AUC is above the whole interval from cross-validation. The bootstrap corrects too little for a model that nearly memorises its patients, so report the cross-validated figures.",
        ),
    ),
    figures(views.map(curveOf)),
  );
}
