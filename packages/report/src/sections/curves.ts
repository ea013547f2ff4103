import type { Estimate, ModelResult } from "@islet/recipes";
import { figure, figures, note, type Sections, section } from "../blocks.ts";
import type { Captioned } from "../document.ts";
import type { Lines, Point, Series } from "../figure.ts";
import type { View } from "../outcomes/outcome-kind.ts";
import type { ThresholdPoint } from "./threshold.ts";

/** More lines than this cannot be told apart. */
const MOST_LINES = 4;

const pointOf = (x: number, { value, low, high }: Estimate): Point => ({ x, y: value, low, high });

export function curvesSection({ models: all, by }: View, bySite = false): Sections {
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
    seriesOf(({ thresholds = [] }) => thresholds.filter(keep).map((point) => pointOf(x(point), point[y])));
  const straight = (name: string, ...ends: [number, number][]): Series => ({
    name,
    reference: true,
    points: ends.map(([x, y]) => ({ x, y })),
  });
  const unit = [0, 1] as const;
  const prevalence = grid[0].treatAll;
  // The axes follow the risks, which may all be tiny or all near 1.
  const risks = calibration.flatMap(({ risk, observed }) => [risk, observed.value]);
  const [least, greatest] = [Math.min(1, ...risks), Math.max(prevalence, ...risks)];
  const reach = [least > 0.5 ? least - (1 - least) / 10 : 0, Math.min(1, 1.15 * greatest)] as const;
  const lastThreshold = Math.min(0.99, Math.max(2 * prevalence, calibration.at(-1)?.risk ?? 0));
  // A dashed line that runs far off the chart is still printed, dash by dash.
  const inView = (series: Series): Series => {
    const beyond = series.points.findIndex(({ x }) => x > lastThreshold);
    return beyond < 0 ? series : { ...series, points: series.points.slice(0, beyond + 1) };
  };

  const chart = (title: string, caption: string, lines: Omit<Lines, "type">): Captioned =>
    figure(`${title} curve${by}.`, caption, {
      type: "lines",
      band: "95% interval",
      xDomain: unit,
      yDomain: unit,
      ...lines,
    });
  const roc = along(({ specificity }) => 1 - specificity.value, "sensitivity").map((series) => ({
    ...series,
    points: [...series.points, { x: 0, y: 0 }],
  }));
  const calibrated = seriesOf(({ calibration: curve = [] }) =>
    curve.map(({ risk, observed }) => pointOf(risk, observed)),
  );
  const treatAll = grid.map((point) => ({ x: point.threshold, y: point.treatAll }));
  const flagsEnough = (point: ThresholdPoint): boolean => point.truePositives + point.falsePositives >= 10;

  return section(
    `Curves${by}`,
    figures([
      chart(
        "ROC",
        `The nearer the top left, the better the ranking.${bySite ? " It ranks the patients of all sites together, unlike the AUC within sites." : ""}`,
        { x: "1 − specificity", y: "Sensitivity", series: [...roc, straight("chance", [0, 0], [1, 1])] },
      ),
      calibration.length > 0 &&
        chart(
          "Calibration",
          `On the diagonal, a risk means what it says.${bySite ? " It pools all sites, so differences between them flatten it, unlike the calibration slope." : ""}`,
          {
            x: "Predicted risk",
            y: "Observed share",
            xDomain: reach,
            yDomain: reach,
            series: [
              ...calibrated.filter(({ points }) => points.length > 0),
              straight("perfect calibration", [reach[0], reach[0]], [reach[1], reach[1]]),
            ],
          },
        ),
      chart("Decision", "The model helps at the thresholds where it is above both grey lines.", {
        x: "Threshold",
        y: "Net benefit",
        xDomain: [0, lastThreshold],
        yDomain: [-prevalence / 5, prevalence * 1.1],
        series: [
          ...along(({ threshold }) => threshold, "netBenefit").map(inView),
          inView({ name: "treat all", reference: true, points: treatAll }),
          straight("treat none", [0, 0], [lastThreshold, 0]),
        ],
      }),
      chart("Precision-recall", "The grey line is the prevalence.", {
        x: "Sensitivity",
        y: "PPV",
        series: [
          ...along(({ sensitivity }) => sensitivity.value, "ppv", flagsEnough),
          straight("prevalence", [0, prevalence], [1, prevalence]),
        ],
      }),
    ]),
    note(
      `Bands are pointwise 95% intervals for ${models[0].name}.${all.length > MOST_LINES ? ` These are the first ${MOST_LINES} models.` : ""}`,
    ),
  );
}
