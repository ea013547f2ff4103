import {
  areaY,
  barX,
  cell,
  dot,
  gridX,
  gridY,
  line,
  type Markish,
  type PlotOptions,
  plot,
  ruleX,
  ruleY,
  text,
} from "@observablehq/plot";
import type { Figure, Heatmap, Lines, Ranking } from "../figure.ts";
import { BAND_OPACITY, GREY_PENS, PENS, withPens } from "../pens.ts";
import { sideLabels } from "./labels.ts";

function linesOptions(
  { x, y, xDomain, yDomain, series, steps, logarithmic }: Lines,
  width: number,
): PlotOptions {
  const curve = steps ? "step-after" : "linear";
  const marks: Markish[] = withPens(series)
    .toReversed()
    .flatMap(({ points, reference, pen: { stroke, strokeDasharray } }) => [
      areaY(points, {
        x: "x",
        y1: steps ? 0 : "low",
        y2: steps ? "y" : "high",
        fill: stroke,
        fillOpacity: BAND_OPACITY,
        curve,
        clip: true,
      }),
      line(points, {
        x: "x",
        y: "y",
        stroke,
        strokeDasharray,
        strokeWidth: reference || steps ? 1.2 : 2,
        curve,
        clip: true,
      }),
    ]);
  const arrowless = { labelArrow: "none", labelAnchor: "center" } as const;
  if (steps)
    return {
      height: 115,
      marginLeft: 24,
      marginRight: 24,
      marginBottom: 22,
      marginTop: 6,
      x: { label: null, ticks: 4 },
      y: { axis: null },
      marks: [...marks, ruleY([0])],
    };
  return {
    height: Math.round(width * 0.78),
    marginLeft: 62,
    marginBottom: 42,
    marginTop: 12,
    x: { label: x, domain: xDomain, ticks: 6, ...arrowless },
    y: {
      label: y,
      domain: yDomain,
      ticks: 6,
      ...(logarithmic && { type: "log", tickFormat: "~g" }),
      ...arrowless,
    },
    marks: [gridX({ ticks: 6 }), gridY({ ticks: 6 }), ...marks],
  };
}

function rankingOptions({ type, x, rows, rule }: Ranking, width: number): PlotOptions {
  const labels = sideLabels(
    rows.map(({ label }) => label),
    width * 0.52,
  );
  const y = (_: unknown, at: number): number => at;
  const colour = ({ flagged }: Ranking["rows"][number]): string => PENS[Number(flagged ?? false)].stroke;
  const marks =
    type === "bars"
      ? [barX(rows, { y, x: "value", fill: colour }), ruleY(rows, { y, x1: "low", x2: "high" }), ruleX([0])]
      : [
          ruleY(rows, { y, x1: "low", x2: "high", stroke: colour, strokeWidth: 2 }),
          dot(rows, {
            y,
            x: "value",
            fill: colour,
            r: 4.5,
            symbol: ({ flagged }: { flagged: boolean }) => (flagged ? "triangle" : "circle"),
          }),
        ];
  return {
    height: 54 + (labels.height + 10) * rows.length,
    marginLeft: labels.margin,
    marginBottom: 42,
    marginTop: 8,
    x: { label: x, ticks: 3, grid: true, nice: true, labelArrow: "none", labelAnchor: "right" },
    y: {
      type: type === "bars" ? "band" : "point",
      domain: [...rows.keys()],
      label: null,
      tickSize: 0,
      tickFormat: (at: number) => labels.texts[at],
    },
    marks: [
      rule === undefined ? null : ruleX([rule], { stroke: GREY_PENS[0].stroke, strokeDasharray: "3 3" }),
      ...marks,
    ],
  };
}

function heatmapOptions({ names, values }: Heatmap, width: number): PlotOptions {
  // Columns go by the numbers of the rows, since there is no room to name them twice.
  const { margin, texts, height } = sideLabels(
    names.map((name, at) => `${name} ${at + 1}`),
    width * 0.42,
  );
  const side = (width - margin) / names.length;
  const cells = values.flatMap((row, y) => row.map((value, x) => ({ x, y, value })));
  const axis = { domain: [...names.keys()], label: null, tickSize: 0 };
  const short = ({ value }: { value: number }): string =>
    value
      .toFixed(1)
      .replace("0.", ".")
      .replace(/^-?\.0$/, "");
  return {
    height: 22 + names.length * Math.max(side, height),
    marginLeft: margin,
    marginBottom: 22,
    marginRight: 0,
    marginTop: 0,
    padding: 0.04,
    x: { ...axis, tickFormat: (at: number) => (side > 15 || at % 2 === 0 ? `${at + 1}` : "") },
    y: { ...axis, tickFormat: (at: number) => texts[at] },
    color: { scheme: "BuRd", domain: [-1, 1] },
    marks: [
      cell(cells, { x: "x", y: "y", fill: "value" }),
      text(cells, {
        x: "x",
        y: "y",
        text: short,
        fontSize: Math.min(11, side / 2),
        fill: ({ value }) => (Math.abs(value) > 0.6 ? "white" : "black"),
      }),
    ],
  };
}

export function draw(figure: Figure, width: number): Element {
  if (figure.type === "lines") return plot({ ...linesOptions(figure, width), width });
  if (figure.type === "heatmap") return plot({ ...heatmapOptions(figure, width), width });
  return plot({ ...rankingOptions(figure, width), width });
}
