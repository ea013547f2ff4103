import type { Evaluation, ModelResult } from "@islet/recipes";
import type { Point, Series } from "../figure.ts";
import { brief, count, metricRows, percent, withInterval, withP } from "../format.ts";
import { type Content, html } from "../html.ts";
import { figure, figures, note, section, table } from "../parts.ts";

type Scored = Pick<ModelResult, "name" | "metrics">;
type ThresholdPoint = NonNullable<ModelResult["thresholds"]>[number];

/** More models than this get a row each, and only the main metrics. */
const MOST_COLUMNS = 3;
/** More lines than this cannot be told apart. */
const MOST_LINES = 4;

export function metricsTable(models: readonly Scored[], threshold: number): Content {
  const rows = metricRows(threshold);
  const cell = ({ metrics }: Scored, { name, format }: (typeof rows)[number]): string =>
    metrics ? withInterval(metrics[name], format) : "";
  if (models.length <= MOST_COLUMNS)
    return table(
      ["", ...models.map(({ name }) => name)],
      rows.map((row) => [row.label, ...models.map((model) => cell(model, row))]),
    );
  const main = rows.filter(({ name }) => ["auc", "brier", "logLoss", "calibrationSlope"].includes(name));
  return table(
    ["Model", ...main.map(({ label }) => label)],
    models.map((model) => [model.name, ...main.map((row) => cell(model, row))]),
  );
}

export function comparisonsTable({ comparisons }: Evaluation): Content {
  const rows = comparisons.map(({ model, against, auc, logLoss }) => [
    `${model} less ${against}`,
    withP(auc),
    withP(logLoss),
  ]);
  return table(["Paired difference", "AUC (higher is better)", "Log loss (lower is better)"], rows);
}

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

export function thresholdSection({ name, thresholds }: ModelResult, threshold: number): Content {
  if (!thresholds) return false;
  const texts = thresholds.map((point) => [
    `${Math.round(100 * point.threshold)}%`,
    ...AT_THRESHOLD.map(([, text]) => text(point)),
  ]);
  const start = Math.min(thresholds.length - 1, Math.round(threshold * thresholds.length));
  const [shown, ...cells] = texts[start];
  return section(
    "Choosing a threshold",
    html`<p><label>Flag a risk from <input type="range" autocomplete="off" min="0" max="${thresholds.length - 1}" value="${start}" data-rows="${JSON.stringify(texts)}"></label> <b><output>${shown}</output></b></p>`,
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

export function subgroupsSection({ subgroups = [], metrics }: ModelResult): Content {
  if (subgroups.length === 0) return false;
  const rows = subgroups.map((group) => ({ ...group, label: `${group.column}: ${group.value}` }));
  const columns = ["auc", "calibrationIntercept", "calibrationSlope"] as const;
  return section(
    "Subgroups",
    table(
      ["Subgroup", "Rows", "Events", "AUC", "Calibration intercept", "Calibration slope"],
      rows.map((row) => [
        row.label,
        count(row.rows),
        count(row.positives),
        ...columns.map((name) => withInterval(row.metrics[name], brief)),
      ]),
    ),
    figures([
      figure("AUC by subgroup.", "The grey line is everyone's.", {
        type: "dots",
        x: "AUC",
        rule: metrics?.auc.value,
        rows: rows.map(({ label, metrics: own }) => ({ label, ...own.auc })),
      }),
    ]),
  );
}
