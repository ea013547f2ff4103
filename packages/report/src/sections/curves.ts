import type { ModelResult } from "@islet/recipes";
import type { Point, Series } from "../figure.ts";
import type { Content } from "../html.ts";
import { figure, figures, note, section } from "../parts.ts";
import type { ThresholdPoint } from "./threshold.ts";

/** More lines than this cannot be told apart. */
const MOST_LINES = 4;

export function curvesSection(all: readonly ModelResult[]): Content {
  const models = all.slice(0, MOST_LINES);
  const [{ thresholds: grid, calibration = [] }] = models;
  if (!grid) return false;
  // Only the first model has a band, since several would hide each other.
  const seriesOf = (points: (model: ModelResult) => Point[]): Series[] =>
    models.map((model, at) => ({
      name: model.name,
      points: points(model).map((point) => (at === 0 ? point : { x: point.x, y: point.y })),
    }));
  const along = (
    x: (point: ThresholdPoint) => number,
    y: "sensitivity" | "ppv" | "netBenefit",
    keep = (_: ThresholdPoint): boolean => true,
  ): Series[] =>
    seriesOf(({ thresholds = [] }) =>
      thresholds
        .filter(keep)
        .map((point) => ({ x: x(point), y: point[y].value, low: point[y].low, high: point[y].high })),
    );
  const straight = (name: string, ...ends: [number, number][]): Series => ({
    name,
    reference: true,
    points: ends.map(([x, y]) => ({ x, y })),
  });
  const unit = [0, 1] as const;
  const prevalence = grid[0].treatAll;
  const reach = Math.min(
    1,
    Math.ceil(10 * Math.max(0.1, ...calibration.map(({ risk, observed }) => Math.max(risk, observed.high)))) /
      10,
  );
  const lastThreshold = Math.min(0.95, Math.max(0.3, 3 * prevalence));

  return section(
    "Curves",
    figures([
      figure("ROC curve.", "The nearer the top left, the better the ranking.", {
        ...{
          type: "lines",
          x: "1 − specificity",
          y: "Sensitivity",
          xDomain: unit,
          yDomain: unit,
          legend: "bottom-right",
        },
        series: [
          ...along(({ specificity }) => 1 - specificity.value, "sensitivity"),
          straight("", [0, 0], [1, 1]),
        ],
      }),
      calibration.length > 0 &&
        figure("Calibration curve.", "On the diagonal, a risk means what it says.", {
          ...{
            type: "lines",
            x: "Predicted risk",
            y: "Observed share",
            xDomain: [0, reach],
            yDomain: [0, reach],
            legend: "top-left",
          },
          series: [
            ...seriesOf((model) =>
              (model.calibration ?? []).map(({ risk, observed }) => ({
                x: risk,
                y: observed.value,
                low: observed.low,
                high: observed.high,
              })),
            ),
            straight("", [0, 0], [1, 1]),
          ],
        }),
      figure("Decision curve.", "The model helps at the thresholds where it is above both grey lines.", {
        ...{
          type: "lines",
          x: "Threshold",
          y: "Net benefit",
          xDomain: [0, lastThreshold],
          yDomain: [-prevalence / 5, prevalence * 1.1],
          legend: "top-right",
        },
        series: [
          ...along(({ threshold }) => threshold, "netBenefit"),
          {
            name: "treat all",
            reference: true,
            points: grid.map(({ threshold, treatAll }) => ({ x: threshold, y: treatAll })),
          },
          straight("treat none", [0, 0], [1, 0]),
        ],
      }),
      figure("Precision-recall curve.", "The grey line is the prevalence.", {
        ...{
          type: "lines",
          x: "Sensitivity",
          y: "PPV",
          xDomain: unit,
          yDomain: unit,
          legend: prevalence > 0.4 ? "bottom-right" : "top-right",
        },
        series: [
          ...along(
            ({ sensitivity }) => sensitivity.value,
            "ppv",
            (point) => point.truePositives + point.falsePositives >= 10,
          ),
          straight("", [0, prevalence], [1, prevalence]),
        ],
      }),
    ]),
    note(
      `Bands are pointwise 95% intervals for ${models[0].name}.${all.length > MOST_LINES ? ` These are the first ${MOST_LINES} models.` : ""}`,
    ),
  );
}
