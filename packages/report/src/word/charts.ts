// Figures as Word's own charts, which stay sharp and can be edited, and hold only the points that are drawn.

import {
  type ChartLine,
  type ChartPoint,
  ChartRun,
  type ChartRunOptions,
  type ChartValueAxis,
  type ScatterChartSeries,
} from "docx/charts";
import type { Captioned } from "../document.ts";
import type { Lines, Point, Ranking } from "../figure.ts";
import { GREY_PENS, PENS, type Pen, withPens } from "../pens.ts";

const FONT = { size: 8 };
const DASHES = ["solid", "dash", "shortDot", "dashDot"] as const;

const OTHER_EDGE = "Limit of an interval";

const colourOf = ({ stroke }: Pen): string => stroke.slice(1);
const rounded = (value: number): number => Number(value.toPrecision(5));

function axis(title: string, domain?: readonly number[]): ChartValueAxis {
  const [minimum, maximum, interval] = domain ?? [];
  return {
    title: title ? { text: title, font: FONT } : undefined,
    font: FONT,
    gridlines: false,
    crossesAt: "minimum",
    minimum,
    maximum,
    interval,
  };
}

/** Round ends and a step, since Word counts its ticks from the lower end. */
function niceDomain(values: readonly number[]): [number, number, number] {
  const finite = values.filter(Number.isFinite);
  const [low, high] = [Math.min(...finite), Math.max(...finite)];
  const rough = (high - low || Math.abs(high) || 1) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  return [
    rounded(Math.floor(low / step) * step),
    rounded(Math.max(Math.ceil(high / step), Math.floor(low / step) + 1) * step),
    rounded(step),
  ];
}

/** For ratios: ends that are powers of its base. */
function logarithmicAxis(title: string, values: readonly number[]): ChartValueAxis {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const base = high / low > 200 ? 10 : 2;
  const [least, most] = [low, high].map((value) => Math.log(value) / Math.log(base));
  const ends = [Math.floor(least), Math.max(Math.ceil(most), Math.floor(least) + 1)];
  return {
    ...axis(
      title,
      ends.map((power) => base ** power),
    ),
    logarithmicBase: base,
    numberFormat: "[<0.99]0.######;0",
    interval: base,
  };
}

/** LibreOffice loses a series that is shorter than a later one, so each repeats its last point. */
function ofOneLength(series: readonly ScatterChartSeries[]): ScatterChartSeries[] {
  const length = Math.max(...series.map(({ points }) => points.length));
  return series.map((own) => ({
    ...own,
    points: Array.from({ length }, (_, at) => own.points[Math.min(at, own.points.length - 1)]),
  }));
}

function linesChart({ x, y, xDomain, yDomain, series, band, logarithmic }: Lines): ChartRunOptions {
  const along = (points: readonly Point[], key: "y" | "low" | "high") =>
    points.flatMap((point) =>
      Number.isFinite(point.x + (point[key] ?? Number.NaN))
        ? { x: rounded(point.x), y: rounded(point[key] ?? 0) }
        : [],
    );
  const penned = withPens(series);
  const lines = penned.map(({ name, points, pen, reference }) => ({
    name: name || y || x,
    points: along(points, "y"),
    line: {
      color: colourOf(pen),
      width: reference ? 0.75 : 1.5,
      dash: reference ? DASHES[pen === GREY_PENS[0] ? 1 : 0] : DASHES[PENS.indexOf(pen)],
    },
  }));
  const edges = penned.flatMap(({ points, pen }, at) =>
    (["low", "high"] as const).map((edge) => ({
      name: edge === "low" && at === 0 ? (band ?? "95% interval") : OTHER_EDGE,
      points: along(points, edge),
      line: { color: colourOf(pen), width: 0.5, dash: "shortDot" as const },
    })),
  );
  const [drawn, bands] = [lines, edges].map((all): ScatterChartSeries[] =>
    all.filter(({ points }) => points.length > 0),
  );
  const points = [...drawn, ...bands].flatMap((own) => own.points);
  const ratios = points.map((point) => point.y).filter((value) => value > 0);
  return {
    type: "scatter",
    lines: "straight",
    markers: false,
    series: ofOneLength([...drawn, ...bands]),
    xAxis: axis(x, niceDomain(xDomain ?? points.map((point) => point.x))),
    yAxis:
      logarithmic && ratios.length > 0
        ? logarithmicAxis(y, ratios)
        : axis(y, niceDomain(yDomain ?? points.map((point) => point.y))),
    // One entry stands for all the edges of bands.
    legend: series.some(({ name }) => name) && {
      position: "bottom",
      font: FONT,
      hiddenEntries: bands.some(({ name }) => name === OTHER_EDGE) ? [OTHER_EDGE] : [],
    },
  };
}

const reach = (from: number, to?: number): number | null =>
  Number.isFinite(to) ? rounded(Math.abs((to ?? 0) - from)) : null;

/** In pixels. */
const LETTER_WIDTH = 6;

function rankingChart({ type, x, rows, rule }: Ranking, width: number): ChartRunOptions {
  const errorBars = {
    type: "custom" as const,
    minus: rows.map(({ value, low }) => reach(value, low)),
    plus: rows.map(({ value, high }) => reach(value, high)),
  };
  // Pale, so that the lower half of an interval shows on its bar.
  const color = "9ECAE1";
  const ends = rows.flatMap(({ value, low = value, high = value }) => [value, low, high]);
  if (type === "bars")
    return {
      type: "bar",
      categories: rows.map(({ label }) => label),
      series: [
        {
          name: x,
          values: rows.map(({ value }) => rounded(value)),
          color,
          ...(errorBars.plus.some(Boolean) && { errorBars }),
        },
      ],
      categoryAxis: { reverseOrder: true, font: FONT },
      valueAxis: { ...axis(x, niceDomain([0, ...ends])), crossesAt: "maximum" },
      gapWidth: 50,
      legend: false,
    };
  // A scatter chart has no axis of names, so they are the labels of unmarked points, in a margin with no ticks. Intervals are lines, since LibreOffice drops horizontal error bars.
  const height = [0.4, rows.length + 0.6];
  const [least, most, step] = niceDomain([...ends, rule ?? ends[0]]);
  const letters = Math.max(...rows.map(({ label }) => label.length));
  const margin = Math.min(0.5, (LETTER_WIDTH * (letters + 3)) / width);
  const start = rounded(least - step * Math.ceil(((most - least) / step) * (margin / (1 - margin))));
  const segment = (name: string, points: ChartPoint[], line: ChartLine): ScatterChartSeries => ({
    name,
    points,
    line,
    markers: false,
  });
  const series = rows.flatMap(
    ({ label, value, low = Number.NaN, high = Number.NaN, flagged }, at): ScatterChartSeries[] => {
      const [y, own] = [rows.length - at, colourOf(PENS[Number(flagged ?? false)])];
      const interval = segment(
        `${label}, interval`,
        [low, high].map((end) => ({ x: rounded(end), y })),
        { color: own, width: 1.25 },
      );
      const dot: ScatterChartSeries = {
        name: label,
        points: [{ x: rounded(value), y }],
        color: own,
        markers: { shape: flagged ? "triangle" : "circle", size: 6 },
      };
      const name: ScatterChartSeries = {
        name: `${label}, name`,
        points: [{ x: start, y }],
        markers: false,
        pointLabels: [{ text: label, position: "right", font: FONT }],
      };
      return Number.isFinite(low + high) ? [name, interval, dot] : [name, dot];
    },
  );
  if (rule !== undefined && Number.isFinite(rule))
    series.push(
      segment(
        "Reference",
        height.map((y) => ({ x: rounded(rule), y })),
        { color: colourOf(GREY_PENS[0]), width: 0.75, dash: "dash" },
      ),
    );
  return {
    type: "scatter",
    lines: "straight",
    series: ofOneLength(series),
    xAxis: {
      ...axis(x, [start, most, step]),
      numberFormat: `[<${rounded(least - step / 2)}]"";[<0]-General;General`,
    },
    yAxis: { minimum: height[0], maximum: height[1], visible: false, gridlines: false },
    legend: false,
  };
}

/** A page holds no more rows than this. */
const MOST_HEIGHT = 820;

/** `width` is in pixels. There is none for a heat map, or for a figure with nothing to draw. */
export function chartOf(
  { title, figure }: Captioned,
  heading: string | undefined,
  width: number,
): ChartRun | undefined {
  if (figure.type === "heatmap") return undefined;
  const drawable =
    figure.type === "lines"
      ? figure
      : { ...figure, rows: figure.rows.filter(({ value }) => Number.isFinite(value)) };
  const options =
    drawable.type === "lines"
      ? linesChart(drawable)
      : drawable.rows.length > 0 && rankingChart(drawable, width);
  if (!options || ("series" in options && options.series.length === 0)) return undefined;
  const height =
    drawable.type === "lines"
      ? Math.min((options.legend ? 1.05 : 0.7) * width, 380)
      : Math.min(MOST_HEIGHT, 110 + 18 * drawable.rows.length);
  return new ChartRun({
    ...options,
    title: heading && { text: heading, font: { size: 9, bold: true } },
    chartArea: { border: "none" },
    transformation: { width, height },
    altText: { name: title, description: title },
  });
}
